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
import java.util.stream.IntStream;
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
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final Duration SPINNER_FRAME = Duration.ofMillis(310);
    /** Closer together, two Escapes are read as one key. */
    private static final Duration BETWEEN_KEYS = Duration.ofMillis(200);

    private static final int FRAMES_UNTIL_STILL = 12;
    private static final int POLLS_PER_KEY = 20;
    private static final int MAX_ENTER_PRESSES = 10;
    private static final int CHARS_PER_EXTRA_PRESS = 2_000;

    private final ResidentProgram program;
    private final String model;
    private final StoredConversation stored;
    private final FolderWatch watch = new FolderWatch();
    private final LineFollower hooks = new LineFollower();
    private Path currentFolder;
    private boolean started;
    private boolean turnIsOpen;
    private JsonNode lastStop = MissingNode.getInstance();
    private volatile Instant touched = Instant.now();

    private ClaudeWindow(ResidentProgram program, String model, StoredConversation stored, Path folder) {
        this.program = program;
        this.model = model;
        this.stored = stored;
        this.currentFolder = folder;
        watch.wakeOnWrites(program.folder());
    }

    static ClaudeWindow open(
            ConversationContext context, String key, Path folder, String model, StoredConversation stored) {
        ResidentProgram program =
                context.session().open("cc-" + key, new ClaudeLaunch(context, folder, model, stored.session())::in);
        return new ClaudeWindow(program, model, stored, folder);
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
        return program.ending().isEmpty();
    }

    /** Whether a person has ended it, with /exit or by closing its window. */
    boolean wasClosed() {
        return program.ending()
                .filter(end -> end instanceof Ending.Lost || end.exitCode() == 0)
                .isPresent();
    }

    boolean isBusy() {
        return screen().filter(this::isBusy).isPresent();
    }

    /**
     * The footer hides its busy hint while someone types. An unfinished turn is then detected by its moving spinner.
     */
    private boolean isBusy(ClaudeScreen screen) {
        newHooks();
        if (turnIsOpen && !screen.isBusy()) {
            // On a busy machine the spinner stalls, and two looks may also fall on the same frame.
            turnIsOpen = IntStream.range(0, FRAMES_UNTIL_STILL).anyMatch(frame -> {
                LockSupport.parkNanos(SPINNER_FRAME.toNanos());
                return !screen().equals(Optional.of(screen));
            });
            return turnIsOpen;
        }
        return screen.isBusy();
    }

    Optional<ClaudeScreen> screen() {
        return program.screen().map(ClaudeScreen::new);
    }

    void touch() {
        touched = Instant.now();
    }

    /** The end of its last turn, whether pct or an attached user started it. */
    Instant lastActive() {
        Instant hooked = Instant.ofEpochMilli(hookFile().toFile().lastModified());
        return hooked.isAfter(touched) ? hooked : touched;
    }

    /** The last block of a prompt's reply, once the hook at that turn's end has fired. */
    Optional<String> finalReplyOf(String prompt) {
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
                stored.note(hook);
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
                        ErrorKind.REFUSED, "conversation.waitingForOwner", shown(), program.attachCommand());
            }
            watch.pause(Conversations.PULSE);
        }
        return started;
    }

    /** Waits for the end of a turn that someone started at the terminal. */
    Optional<ClaudeScreen> awaitIdle(Duration limit, BooleanSupplier cancelled) {
        Instant deadline = Instant.now().plus(limit);
        Optional<ClaudeScreen> screen = screen();
        for (; screen.filter(this::isBusy).isPresent(); screen = screen()) {
            if (cancelled.getAsBoolean() || Instant.now().isAfter(deadline)) {
                throw PctException.of(ErrorKind.REFUSED, "conversation.stillBusy", program.attachCommand());
            }
            watch.pause(Conversations.PULSE);
        }
        return screen;
    }

    /**
     * Clears the input box. Leftover text would become part of the message, and after a ! the message would run as a
     * command.
     */
    boolean awaitEmptyBox(Duration limit, BooleanSupplier cancelled) {
        // Two Escapes move the text to Claude Code's history. Ctrl-C closes most dialogs, and one Escape leaves the
        // shell mode.
        Deque<List<String>> clearingKeys =
                new ArrayDeque<>(List.of(List.of(ESCAPE, ESCAPE), List.of(CTRL_C), List.of(ESCAPE), List.of(CTRL_C)));
        for (int polls = 1; isAlive(); polls++) {
            if (awaitIdle(limit, cancelled).filter(ClaudeScreen::hasEmptyBox).isPresent()) {
                newHooks();
                return true;
            }
            if (polls % POLLS_PER_KEY == 0) {
                if (clearingKeys.isEmpty()) {
                    return false;
                }
                for (String key : clearingKeys.remove()) {
                    program.type(key);
                    LockSupport.parkNanos(BETWEEN_KEYS.toNanos());
                }
            }
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
        return false;
    }

    /** Types a message once, presses Enter until it is taken, and returns the hook that confirms it. */
    Optional<JsonNode> submit(String keys, BooleanSupplier cancelled) {
        int enters = MAX_ENTER_PRESSES + keys.length() / CHARS_PER_EXTRA_PRESS;
        for (int pressed = 0; pressed < enters && isAlive() && !cancelled.getAsBoolean(); pressed++) {
            program.type((pressed == 0 ? keys : "") + "\r");
            Instant again = Instant.now().plusSeconds(1);
            while (isAlive() && Instant.now().isBefore(again)) {
                Optional<JsonNode> taken = newPrompt();
                if (taken.isPresent()) {
                    return taken;
                }
                watch.pause(POLL_INTERVAL);
            }
        }
        // It may have taken the message just before it ended.
        return newPrompt();
    }

    private Optional<JsonNode> newPrompt() {
        return newHooks().stream().filter(ClaudeWindow::isPrompt).findFirst();
    }

    void interrupt() {
        program.type(ESCAPE);
    }

    /** Why it gave no answer. */
    Message failureReason() {
        return program.ending()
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
        return started ? "" : ClaudeScreen.excerpt(program.lastWords());
    }

    private String shown() {
        return program.screen()
                .map(screen -> ClaudeScreen.excerpt(screen.text()))
                .orElse("");
    }

    void close() {
        newHooks();
        watch.close();
        program.close();
    }

    private static boolean isPrompt(JsonNode hook) {
        return hook.path("hook_event_name").asText().equals("UserPromptSubmit");
    }

    private Path hookFile() {
        return program.folder().resolve(ClaudeLaunch.HOOKS);
    }
}
