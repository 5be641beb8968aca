package pct.openclaw.conversation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.log.LineFollower;
import pct.system.process.Ending;
import pct.system.state.Json;
import pct.system.waiting.FolderWatch;
import pct.terminal.engine.ResidentProgram;

/** One live, interactive Claude Code. */
final class ClaudeWindow {
    private static final String ESCAPE = "\u001b";
    private static final String CTRL_C = "\u0003";
    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration GLANCE = Duration.ofMillis(50);
    private static final Duration SPIN = Duration.ofMillis(1_200);
    private static final int GLANCES_PER_KEY = 20;
    private static final int ENTERS = 10;
    private static final int CHARS_PER_FURTHER_ENTER = 2_000;

    private final ResidentProgram resident;
    private final String model;
    private final StoredConversation memory;
    private final FolderWatch watch = new FolderWatch();
    private final LineFollower hooks = new LineFollower();
    private Path currentFolder;
    private boolean started;
    private boolean turnIsOpen;
    private JsonNode lastStop = MissingNode.getInstance();
    private volatile Instant touched = Instant.now();

    private ClaudeWindow(ResidentProgram resident, String model, StoredConversation memory, Path folder) {
        this.resident = resident;
        this.model = model;
        this.memory = memory;
        this.currentFolder = folder;
        watch.wakeOnWrites(resident.folder());
    }

    static ClaudeWindow open(ConversationContext household, String key, String model, StoredConversation memory) {
        ResidentProgram resident =
                household.session().open("cc-" + key, new ClaudeLaunch(household, model, memory.session())::in);
        return new ClaudeWindow(resident, model, memory, household.workingDirectory());
    }

    String model() {
        return model;
    }

    /** Where it would look for a file that a message mentions. */
    Path currentFolder() {
        return currentFolder;
    }

    FolderWatch watch() {
        return watch;
    }

    boolean isAlive() {
        return resident.ending().isEmpty();
    }

    /** Whether a person has ended it, with /exit or by closing its window. */
    boolean wasClosed() {
        return resident.ending()
                .filter(end -> end instanceof Ending.Lost || end.exitCode() == 0)
                .isPresent();
    }

    boolean isBusy() {
        return screen().filter(this::isBusy).isPresent();
    }

    /** The footer does not say so while someone types. A turn with no end in the hooks then shows by its spinner. */
    private boolean isBusy(ClaudeScreen screen) {
        newHooks();
        if (turnIsOpen && !screen.isBusy()) {
            LockSupport.parkNanos(SPIN.toNanos());
            turnIsOpen = !screen().equals(Optional.of(screen));
            return turnIsOpen;
        }
        return screen.isBusy();
    }

    Optional<ClaudeScreen> screen() {
        return resident.screen().map(ClaudeScreen::new);
    }

    void touch() {
        touched = Instant.now();
    }

    /** The end of its last turn, be it ours or that of someone who has attached. */
    Instant lastActive() {
        Instant hooked = Instant.ofEpochMilli(hookFile().toFile().lastModified());
        return hooked.isAfter(touched) ? hooked : touched;
    }

    /** The last block of a prompt's reply, once the hook at that turn's end has fired. */
    Optional<String> lastWordsOf(String prompt) {
        newHooks();
        return Optional.of(lastStop)
                .filter(hook -> hook.path("prompt_id").asText().equals(prompt))
                .map(hook -> hook.path("last_assistant_message").asText());
    }

    /** The hooks that have fired since the last call. */
    private List<JsonNode> newHooks() {
        List<JsonNode> fired = new ArrayList<>();
        hooks.readNew(hookFile(), line -> fired.add(Json.parse(line)));
        for (JsonNode hook : fired) {
            started = true;
            currentFolder = Path.of(hook.path("cwd").asText(currentFolder.toString()));
            if (isPrompt(hook)) {
                memory.note(hook);
                turnIsOpen = true;
            } else if (hook.path("hook_event_name").asText().startsWith("Stop")) {
                lastStop = hook;
                turnIsOpen = false;
            }
        }
        return fired;
    }

    /** Returns false if it has ended instead. A dialog is left open, for the user to answer. */
    boolean awaitStart() {
        Instant deadline = Instant.now().plus(START_LIMIT);
        Optional<Instant> asking = Optional.empty();
        for (newHooks(); !started && isAlive(); newHooks()) {
            // A resumed conversation may show the words of a question a moment before its hook comes.
            asking = screen().filter(ClaudeScreen::isAsking).isPresent()
                    ? asking.or(() -> Optional.of(Instant.now()))
                    : Optional.empty();
            if (Instant.now().isAfter(asking.map(since -> since.plusSeconds(2)).orElse(deadline))) {
                throw PctException.of(
                        ErrorKind.REFUSED, "conversation.waitingForOwner", shown(), resident.attachCommand());
            }
            watch.pause(Conversations.PULSE);
        }
        return started;
    }

    /** Lets a turn end that someone has begun at the terminal. */
    Optional<ClaudeScreen> awaitRest(Duration limit, BooleanSupplier unwanted) {
        Instant deadline = Instant.now().plus(limit);
        Optional<ClaudeScreen> screen = screen();
        for (; screen.filter(this::isBusy).isPresent(); screen = screen()) {
            if (unwanted.getAsBoolean() || Instant.now().isAfter(deadline)) {
                throw PctException.of(ErrorKind.REFUSED, "conversation.stillBusy", resident.attachCommand());
            }
            watch.pause(Conversations.PULSE);
        }
        return screen;
    }

    /** Whatever is left in the box would become part of the message, and after a ! it would be run. */
    boolean awaitEmptyBox(Duration limit, BooleanSupplier unwanted) {
        // Ctrl-C empties the box and closes most dialogs; Escape leaves the shell mode.
        Deque<String> remedies = new ArrayDeque<>(List.of(CTRL_C, ESCAPE, CTRL_C));
        for (int glances = 1; isAlive(); glances++) {
            if (awaitRest(limit, unwanted).filter(ClaudeScreen::hasEmptyBox).isPresent()) {
                newHooks();
                return true;
            }
            if (glances % GLANCES_PER_KEY == 0) {
                if (remedies.isEmpty()) {
                    return false;
                }
                resident.type(remedies.remove());
            }
            LockSupport.parkNanos(GLANCE.toNanos());
        }
        return false;
    }

    /** Types a message once, presses Enter until it is taken, and returns the hook that confirms it. */
    Optional<JsonNode> submit(String keys, BooleanSupplier unwanted) {
        int enters = ENTERS + keys.length() / CHARS_PER_FURTHER_ENTER;
        for (int pressed = 0; pressed < enters && isAlive() && !unwanted.getAsBoolean(); pressed++) {
            resident.type((pressed == 0 ? keys : "") + "\r");
            Instant again = Instant.now().plusSeconds(1);
            while (isAlive() && Instant.now().isBefore(again)) {
                Optional<JsonNode> taken = newPrompt();
                if (taken.isPresent()) {
                    return taken;
                }
                watch.pause(GLANCE);
            }
        }
        // It may have taken the message just before it ended.
        return newPrompt();
    }

    private Optional<JsonNode> newPrompt() {
        return newHooks().stream().filter(ClaudeWindow::isPrompt).findFirst();
    }

    void interrupt() {
        resident.type(ESCAPE);
    }

    /** Why it gave no answer. */
    Message trouble() {
        return resident.ending()
                .map(end -> wasClosed()
                        ? Message.of("conversation.closed", startupOutput())
                        : Message.of("conversation.exited", end.exitCode(), startupOutput()))
                .orElseGet(() -> Message.of("conversation.messageNotAccepted"));
    }

    /** Whether it ended at startup because the session to resume no longer exists. */
    boolean failedToResume() {
        return !isAlive() && startupOutput().contains("No conversation found");
    }

    /** Empty once it has started, because the screen may then show the owner's own turns. */
    private String startupOutput() {
        return started ? "" : ClaudeScreen.excerpt(resident.lastWords());
    }

    private String shown() {
        return resident.screen()
                .map(screen -> ClaudeScreen.excerpt(screen.text()))
                .orElse("");
    }

    void close() {
        newHooks();
        watch.close();
        resident.close();
    }

    private static boolean isPrompt(JsonNode hook) {
        return hook.path("hook_event_name").asText().equals("UserPromptSubmit");
    }

    private Path hookFile() {
        return resident.folder().resolve(ClaudeLaunch.HOOKS);
    }
}
