package pct.executor.interactive;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.executor.output.Lines;
import pct.executor.process.ShellWords;
import pct.executor.secret.Redactor;
import pct.executor.store.Json;
import pct.executor.terminal.Screen;
import pct.rules.Rules;
import pct.rules.error.PctException;

/** The calls that start a terminal, or act on one. */
public record Actions(Terms terms, Hints hints) {
    private static final String AFTER_INPUT = "view_output send_more check_status";

    /** {@code prepared} runs once the terminal's files exist, and may give a warning. */
    public Response run(String command, Function<Store, Optional<String>> prepared) {
        if (command.isBlank()) {
            return Response.error("No command provided.", hints.of("", "example interactive usage"));
        }
        Terms.Made made = terms.create(requireText(command));
        Term term = made.term();
        Optional<String> warning = prepared.apply(terms.store());
        Sight sight = new Watch(term).afterInput(made.command());
        Reply reply = news(term, sight);
        warning.ifPresent(reply::warn);
        reply.json().put("command", command).put("cwd", term.facts().path("cwd").asText());
        if (sight.status() == Status.RUNNING) {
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
    public Response input(Term term, List<String> words, Delivery delivery) {
        words.forEach(Actions::requireText);
        return whenLive(term, before -> {
            String text = words.size() == 1 || before.probed(term.shell()).isWaiting()
                    ? String.join(" ", words)
                    : ShellWords.join(words);
            Watch watch = new Watch(term);
            Term.Queued queued = term.queue(text, delivery);
            boolean restored = term.restore();
            Sight sight = watch.afterInput(queued.input());
            if (!queued.input().isSent() && term.restore()) {
                sight = new Watch(term).afterInput(queued.input());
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
            Reply reply = news(term, sight);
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

    public Response key(Term term, List<String> names) {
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
                new Watch(term).afterKeys();
            }
            Watch watch = new Watch(term);
            term.press(names.stream().flatMap(name -> Keys.parse(name).stream()).toList());
            Reply reply = news(term, watch.afterKeys());
            reply.json().set("keys_sent", Json.strings(names));
            if (restored) {
                reply.json().put("restored", true);
            }
            return reply.with("send_more_keys send_text view_output available_keys", Optional.empty());
        });
    }

    public Response choose(Term term, List<String> labels) {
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
            Reply reply = news(term, chooser.choose(chosen));
            reply.json().set("chosen", Json.strings(chosen));
            return reply.with("view_output send_more_keys", Optional.empty());
        });
    }

    public Response kill(Term term) {
        Status status = term.status();
        if (status == Status.EXITED || status == Status.KILLED) {
            // What it started with nohup may have outlived it.
            term.shell().kill();
            return Response.error(
                    "Session already terminated (status: " + status.label() + ")",
                    hints.of(term.id(), "read_output start_new check_status"));
        }
        term.kill();
        return new Reply(term, Sight.of(term), hints, rules()).with("check_status new_session", Optional.empty());
    }

    private Response whenLive(Term term, Function<Sight, Response> action) {
        Sight before = Sight.glance(term);
        if (!before.status().takesInput()) {
            return notRunning(term, before.status());
        }
        if (before.status() == Status.RUNNING
                && before.view().screen().isEmpty()
                && term.shell().isAlive()) {
            throw PctException.badInput(
                    "This terminal is on another tmux server. Use the TMUX_TMPDIR and PCT_TMUX_SOCKET with which it was started.");
        }
        term.transcript().mark(Transcript.Bookmark.ACTED, before.view());
        return action.apply(before);
    }

    private Response notRunning(Term term, Status status) {
        return Response.error(
                "Session is not running (status: " + status.label() + ")",
                hints.of(term.id(), "check_status read_output start_new")
                        .put("note", "Nothing was sent. Its output can still be read."));
    }

    private Reply news(Term term, Sight sight) {
        return new Reply(term, sight, hints, rules()).showingSince(Transcript.Bookmark.READ, Reply.MAX_NEW_LINES);
    }

    private static String requireText(String text) {
        if (text.contains("\0")) {
            throw PctException.badInput("The text holds a NUL character. To send one, use the key ctrl-@.");
        }
        return text;
    }

    private Rules rules() {
        return terms.tools().rules();
    }
}
