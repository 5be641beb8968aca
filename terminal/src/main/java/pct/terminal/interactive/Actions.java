package pct.terminal.interactive;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.rules.Rules;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.process.ShellWords;
import pct.system.secret.Redactor;
import pct.system.state.Json;
import pct.terminal.engine.Screen;

/** The calls that start a terminal, or act on one. */
public record Actions(InteractiveTerminals terminals, Hints hints) {
    private static final String AFTER_INPUT = "view_output send_more check_status";

    /** {@code prepared} runs once the terminal's files exist, and may give a warning. */
    public Response run(String command, Function<TerminalFiles, Optional<String>> prepared) {
        if (command.isBlank()) {
            return Response.error("No command provided.", hints.of("", "example interactive usage"));
        }
        InteractiveTerminals.Created created = terminals.create(requireText(command));
        InteractiveTerminal terminal = created.terminal();
        Optional<String> warning = prepared.apply(terminals.files());
        TerminalState state = new TerminalWaiter(terminal).afterInput(created.command());
        ResponseBuilder response = withNewOutput(terminal, state);
        warning.ifPresent(response::warn);
        response.json()
                .put("command", command)
                .put("cwd", terminal.metadata().path("cwd").asText());
        if (state.status() == Lifecycle.RUNNING) {
            return response.with(
                    "view_output send_input send_with_priority override_queue kill_session check_status",
                    Optional.of(
                            "The shell outlives the command, and takes more commands as input. Quote text in single quotes."));
        }
        return state.lastExitCode().equals(Optional.of(0))
                ? response.with("", Optional.empty())
                : response.with(
                        "read_full_output start_new", Optional.of("The shell has ended, and takes no more input."));
    }

    /** Several words are an answer if a program is asking, and otherwise a program and its arguments. */
    public Response input(InteractiveTerminal terminal, List<String> words, InputOptions options) {
        words.forEach(Actions::requireText);
        return whenLive(terminal, before -> {
            String text = words.size() == 1 || before.probed(terminal.shell()).isWaiting()
                    ? String.join(" ", words)
                    : ShellWords.join(words);
            boolean hasProgram = terminal.shell().isRunningCommand();
            TerminalWaiter waiter = new TerminalWaiter(terminal);
            InteractiveTerminal.Queued queued = terminal.queue(text, options);
            boolean restored = terminal.restore();
            TerminalState state = waiter.afterInput(queued.input());
            if (!queued.input().isSent() && terminal.restore()) {
                state = new TerminalWaiter(terminal).afterInput(queued.input());
            }
            boolean sent = queued.input().isSent();
            if (!sent && !state.status().takesInput()) {
                queued.input().cancel();
                return notRunning(terminal, state.status());
            }
            Optional<Screen> asked = before.view()
                    .screen()
                    .filter(screen -> queued.input().typedInto().isPresent());
            boolean secret = asked.flatMap(screen -> new PromptReader(rules())
                            .read(screen, queued.input().typedInto().orElseThrow()))
                    .filter(prompt -> prompt.kind() == Prompt.Kind.PASSWORD)
                    .isPresent();
            asked.filter(screen -> !secret)
                    .ifPresent(screen -> terminal.transcript()
                            .expectEcho(Row.of(screen.rows()).get(screen.row()).text() + text));
            ResponseBuilder response = withNewOutput(terminal, state);
            response.json()
                    .put("input", secret ? Redactor.MARK : text)
                    .put("mode", options.mode())
                    .put("delivered", sent);
            if (options.override()) {
                response.json().put("cancelled_count", queued.cancelled());
            } else {
                response.json()
                        .put("priority", options.priority())
                        .put("queue_pending", terminal.shell().pending().size());
            }
            if (restored) {
                response.json().put("restored", true);
            }
            lostArgument(text, options, hasProgram && sent)
                    .ifPresent(what -> response.warn(
                            what + " If a $variable was meant, your own shell has expanded it: use single quotes."));
            return response.with(
                    options.override() ? AFTER_INPUT : AFTER_INPUT + " override",
                    Optional.of(
                                    "Nothing is reading yet, so this waits for the program or the shell. --override cancels it and types at once.")
                            .filter(note -> !sent));
        });
    }

    public Response key(InteractiveTerminal terminal, List<String> names) {
        List<String> unknown =
                names.stream().filter(name -> Keys.parse(name).isEmpty()).toList();
        if (!unknown.isEmpty()) {
            return Response.error(
                    "Unknown key name(s): " + Lines.oneLine(String.join(", ", unknown)),
                    hints.of(terminal.id(), "available_keys")
                            .put("example", hints.program() + " key " + terminal.id() + " down enter")
                            .put("note", "No key was sent. For text, use `input`."));
        }
        return whenLive(terminal, before -> {
            boolean restored = terminal.restore();
            if (restored) {
                new TerminalWaiter(terminal).afterKeys();
            }
            TerminalWaiter waiter = new TerminalWaiter(terminal);
            terminal.press(
                    names.stream().flatMap(name -> Keys.parse(name).stream()).toList());
            ResponseBuilder response = withNewOutput(terminal, waiter.afterKeys());
            response.json().set("keys_sent", Json.strings(names));
            if (restored) {
                response.json().put("restored", true);
            }
            return response.with("send_more_keys send_text view_output available_keys", Optional.empty());
        });
    }

    public Response choose(InteractiveTerminal terminal, List<String> labels) {
        return whenLive(terminal, before -> {
            Optional<Prompt> prompt = before.probed(terminal.shell())
                    .prompt(rules())
                    .filter(shown -> !shown.options().isEmpty());
            if (prompt.isEmpty()) {
                return Response.error(
                        "No list or yes/no question is showing.",
                        hints.of(terminal.id(), "view_output send_text send_more_keys wait"));
            }
            Chooser chooser = new Chooser(terminal, rules(), prompt.get());
            List<String> chosen = chooser.resolve(labels);
            ResponseBuilder response = withNewOutput(terminal, chooser.choose(chosen));
            response.json().set("chosen", Json.strings(chosen));
            return response.with("view_output send_more_keys", Optional.empty());
        });
    }

    public Response kill(InteractiveTerminal terminal) {
        Lifecycle status = terminal.status();
        if (status == Lifecycle.EXITED || status == Lifecycle.KILLED) {
            // What it started with nohup may have outlived it.
            terminal.shell().kill();
            return Response.error(
                    "Session already terminated (status: " + status.label() + ")",
                    hints.of(terminal.id(), "read_output start_new check_status"));
        }
        terminal.kill();
        return new ResponseBuilder(terminal, TerminalState.of(terminal), hints, rules())
                .with("check_status new_session", Optional.empty());
    }

    /** An empty line is how one accepts a program's default, and makes no sense at the shell. */
    private static Optional<String> lostArgument(String text, InputOptions options, boolean isAnswer) {
        if (text.isBlank() && options.enter() && !isAnswer) {
            return Optional.of("The input is empty, and no program was asking for any.");
        }
        return Optional.of(text.strip())
                .filter(command -> command.matches("echo|printf|cat"))
                .map(command -> "`" + command + "` has no argument.");
    }

    private Response whenLive(InteractiveTerminal terminal, Function<TerminalState, Response> action) {
        TerminalState before = TerminalState.withoutProbe(terminal);
        if (!before.status().takesInput()) {
            return notRunning(terminal, before.status());
        }
        if (before.status() == Lifecycle.RUNNING
                && before.view().screen().isEmpty()
                && terminal.shell().isAlive()) {
            throw PctException.of(ErrorKind.REFUSED, "term.otherServer");
        }
        terminal.transcript().mark(Transcript.Bookmark.ACTED, before.view());
        return action.apply(before);
    }

    private Response notRunning(InteractiveTerminal terminal, Lifecycle status) {
        return Response.error(
                "Session is not running (status: " + status.label() + ")",
                hints.of(terminal.id(), "check_status read_output start_new")
                        .put("note", "Nothing was sent. Its output can still be read."));
    }

    private ResponseBuilder withNewOutput(InteractiveTerminal terminal, TerminalState state) {
        return new ResponseBuilder(terminal, state, hints, rules())
                .showingSince(Transcript.Bookmark.READ, ResponseBuilder.MAX_NEW_LINES);
    }

    private static String requireText(String text) {
        if (text.contains("\0")) {
            throw PctException.badInput("term.nulCharacter");
        }
        return text;
    }

    private Rules rules() {
        return terminals.tools().rules();
    }
}
