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
public record Actions(InteractiveTerminals terms, Hints hints) {
    private static final String AFTER_INPUT = "view_output send_more check_status";

    /** {@code prepared} runs once the terminal's files exist, and may give a warning. */
    public Response run(String command, Function<TerminalFiles, Optional<String>> prepared) {
        if (command.isBlank()) {
            return Response.error("No command provided.", hints.of("", "example interactive usage"));
        }
        InteractiveTerminals.Made made = terms.create(requireText(command));
        InteractiveTerminal term = made.term();
        Optional<String> warning = prepared.apply(terms.store());
        TerminalState sight = new TerminalWaiter(term).afterInput(made.command());
        ResponseBuilder reply = news(term, sight);
        warning.ifPresent(reply::warn);
        reply.json().put("command", command).put("cwd", term.facts().path("cwd").asText());
        if (sight.status() == Lifecycle.RUNNING) {
            return reply.with(
                    "view_output send_input send_with_priority override_queue kill_session check_status",
                    Optional.of(
                            "The shell outlives the command, and takes more commands as input. Quote text in single quotes."));
        }
        return sight.lastExitCode().equals(Optional.of(0))
                ? reply.with("", Optional.empty())
                : reply.with(
                        "read_full_output start_new", Optional.of("The shell has ended, and takes no more input."));
    }

    /** Several words are an answer if a program is asking, and otherwise a program and its arguments. */
    public Response input(InteractiveTerminal term, List<String> words, InputOptions delivery) {
        words.forEach(Actions::requireText);
        return whenLive(term, before -> {
            String text = words.size() == 1 || before.probed(term.shell()).isWaiting()
                    ? String.join(" ", words)
                    : ShellWords.join(words);
            TerminalWaiter watch = new TerminalWaiter(term);
            InteractiveTerminal.Queued queued = term.queue(text, delivery);
            boolean restored = term.restore();
            TerminalState sight = watch.afterInput(queued.input());
            if (!queued.input().isSent() && term.restore()) {
                sight = new TerminalWaiter(term).afterInput(queued.input());
            }
            boolean sent = queued.input().isSent();
            if (!sent && !sight.status().takesInput()) {
                queued.input().cancel();
                return notRunning(term, sight.status());
            }
            Optional<Screen> asked = before.view()
                    .screen()
                    .filter(screen -> queued.input().typedInto().isPresent());
            boolean secret = asked.flatMap(screen -> new PromptReader(rules())
                            .read(screen, queued.input().typedInto().orElseThrow()))
                    .filter(prompt -> prompt.kind() == Prompt.Kind.PASSWORD)
                    .isPresent();
            asked.filter(screen -> !secret)
                    .ifPresent(screen -> term.transcript()
                            .expectEcho(Row.of(screen.rows()).get(screen.row()).text() + text));
            ResponseBuilder reply = news(term, sight);
            reply.json()
                    .put("input", secret ? Redactor.MARK : text)
                    .put("mode", delivery.mode())
                    .put("delivered", sent);
            if (delivery.override()) {
                reply.json().put("cancelled_count", queued.cancelled());
            } else {
                reply.json()
                        .put("priority", delivery.priority())
                        .put("queue_pending", term.shell().pending().size());
            }
            if (restored) {
                reply.json().put("restored", true);
            }
            if (text.strip().matches("echo|printf")) {
                reply.warn(
                        "`" + text.strip()
                                + "` has no argument. If a $variable was meant, your own shell has expanded it: use single quotes.");
            }
            return reply.with(
                    delivery.override() ? AFTER_INPUT : AFTER_INPUT + " override",
                    Optional.of(
                                    "Nothing is reading yet, so this waits for the program or the shell. --override cancels it and types at once.")
                            .filter(note -> !sent));
        });
    }

    public Response key(InteractiveTerminal term, List<String> names) {
        List<String> unknown =
                names.stream().filter(name -> Keys.parse(name).isEmpty()).toList();
        if (!unknown.isEmpty()) {
            return Response.error(
                    "Unknown key name(s): " + Lines.oneLine(String.join(", ", unknown)),
                    hints.of(term.id(), "available_keys")
                            .put("example", hints.program() + " key " + term.id() + " down enter")
                            .put("note", "No key was sent. For text, use `input`."));
        }
        return whenLive(term, before -> {
            boolean restored = term.restore();
            if (restored) {
                new TerminalWaiter(term).afterKeys();
            }
            TerminalWaiter watch = new TerminalWaiter(term);
            term.press(names.stream().flatMap(name -> Keys.parse(name).stream()).toList());
            ResponseBuilder reply = news(term, watch.afterKeys());
            reply.json().set("keys_sent", Json.strings(names));
            if (restored) {
                reply.json().put("restored", true);
            }
            return reply.with("send_more_keys send_text view_output available_keys", Optional.empty());
        });
    }

    public Response choose(InteractiveTerminal term, List<String> labels) {
        return whenLive(term, before -> {
            Optional<Prompt> prompt = before.probed(term.shell())
                    .prompt(rules())
                    .filter(shown -> !shown.options().isEmpty());
            if (prompt.isEmpty()) {
                return Response.error(
                        "No list or yes/no question is showing.",
                        hints.of(term.id(), "view_output send_text send_more_keys wait"));
            }
            Chooser chooser = new Chooser(term, rules(), prompt.get());
            List<String> chosen = chooser.resolve(labels);
            ResponseBuilder reply = news(term, chooser.choose(chosen));
            reply.json().set("chosen", Json.strings(chosen));
            return reply.with("view_output send_more_keys", Optional.empty());
        });
    }

    public Response kill(InteractiveTerminal term) {
        Lifecycle status = term.status();
        if (status == Lifecycle.EXITED || status == Lifecycle.KILLED) {
            // What it started with nohup may have outlived it.
            term.shell().kill();
            return Response.error(
                    "Session already terminated (status: " + status.label() + ")",
                    hints.of(term.id(), "read_output start_new check_status"));
        }
        term.kill();
        return new ResponseBuilder(term, TerminalState.of(term), hints, rules())
                .with("check_status new_session", Optional.empty());
    }

    private Response whenLive(InteractiveTerminal term, Function<TerminalState, Response> action) {
        TerminalState before = TerminalState.glance(term);
        if (!before.status().takesInput()) {
            return notRunning(term, before.status());
        }
        if (before.status() == Lifecycle.RUNNING
                && before.view().screen().isEmpty()
                && term.shell().isAlive()) {
            throw PctException.of(ErrorKind.REFUSED, "term.otherServer");
        }
        term.transcript().mark(Transcript.Bookmark.ACTED, before.view());
        return action.apply(before);
    }

    private Response notRunning(InteractiveTerminal term, Lifecycle status) {
        return Response.error(
                "Session is not running (status: " + status.label() + ")",
                hints.of(term.id(), "check_status read_output start_new")
                        .put("note", "Nothing was sent. Its output can still be read."));
    }

    private ResponseBuilder news(InteractiveTerminal term, TerminalState sight) {
        return new ResponseBuilder(term, sight, hints, rules())
                .showingSince(Transcript.Bookmark.READ, ResponseBuilder.MAX_NEW_LINES);
    }

    private static String requireText(String text) {
        if (text.contains("\0")) {
            throw PctException.badInput("term.nulCharacter");
        }
        return text;
    }

    private Rules rules() {
        return terms.tools().rules();
    }
}
