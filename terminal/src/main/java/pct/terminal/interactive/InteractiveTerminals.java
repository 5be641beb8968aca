package pct.terminal.interactive;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.system.secret.Redactor;
import pct.system.state.StateHome;
import pct.terminal.engine.Sessions;

/** Finds, makes and removes interactive terminals, from within one project. */
public record InteractiveTerminals(Tools tools, TerminalFiles files) {
    /** The dependencies that all terminals share. */
    public record Tools(
            Environment environment,
            StateHome home,
            Sessions sessions,
            Redactor redactor,
            Rules rules,
            Supplier<Duration> suspendAfter,
            Clock clock) {}

    /** A terminal that has just been made, and its first command. */
    record Created(InteractiveTerminal terminal, Input command) {}

    Created create(String command) {
        tools.home().create();
        files.create();
        InteractiveTerminal terminal =
                new InteractiveTerminal(tools, files, UUID.randomUUID().toString());
        return new Created(
                terminal, terminal.create(command, tools.environment().workingDirectory()));
    }

    /** The project's terminals, oldest first. */
    List<InteractiveTerminal> all() {
        return files.ids().stream()
                .map(id -> new InteractiveTerminal(tools, files, id))
                .map(terminal ->
                        Map.entry(terminal.metadata().path("created_at").asText(), terminal))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /**
     * The terminals whose ids start with the prefix. If this project has none, all projects are searched, because a
     * scaffolding tool may have run {@code git init} here.
     */
    public List<InteractiveTerminal> startingWith(String prefix) {
        List<InteractiveTerminal> here = in(files, prefix).toList();
        return here.isEmpty() && prefix.length() >= 4
                ? TerminalFiles.all(tools.home()).stream()
                        .flatMap(other -> in(other, prefix))
                        .toList()
                : here;
    }

    /** Removes the project's terminals that have ended, and returns how many. */
    int clean() {
        List<InteractiveTerminal> ended = all().stream()
                .filter(terminal -> !terminal.status().takesInput())
                .toList();
        ended.forEach(terminal -> files.remove(terminal.id()));
        return ended.size();
    }

    /** Removes, in every project, the terminals that ended or were suspended before a time. */
    public static void forgetOlderThan(Instant time, StateHome home) {
        TerminalFiles.all(home)
                .forEach(files -> files.ids().stream()
                        .filter(id -> {
                            long ended =
                                    files.record(id).resolve("ended").toFile().lastModified();
                            return ended > 0 && ended <= time.toEpochMilli();
                        })
                        .forEach(files::remove));
    }

    static String time(Instant time) {
        return time.truncatedTo(ChronoUnit.MILLIS).toString();
    }

    private Stream<InteractiveTerminal> in(TerminalFiles projectFiles, String prefix) {
        return projectFiles.ids().stream()
                .filter(id -> !prefix.isEmpty() && id.startsWith(prefix.toLowerCase(Locale.ROOT)))
                .map(id -> new InteractiveTerminal(tools, projectFiles, id));
    }
}
