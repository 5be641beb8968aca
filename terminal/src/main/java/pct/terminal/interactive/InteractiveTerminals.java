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
public record InteractiveTerminals(Tools tools, TerminalFiles store) {
    /** What every terminal works with. */
    public record Tools(
            Environment environment,
            StateHome home,
            Sessions sessions,
            Redactor redactor,
            Rules rules,
            Supplier<Duration> suspendAfter,
            Clock clock) {}

    /** A terminal that has just been made, and its first command. */
    record Made(InteractiveTerminal term, Input command) {}

    Made create(String command) {
        tools.home().create();
        store.create();
        InteractiveTerminal term =
                new InteractiveTerminal(tools, store, UUID.randomUUID().toString());
        return new Made(term, term.create(command, tools.environment().workingDirectory()));
    }

    /** The project's, oldest first. */
    List<InteractiveTerminal> all() {
        return store.ids().stream()
                .map(id -> new InteractiveTerminal(tools, store, id))
                .map(term -> Map.entry(term.facts().path("created_at").asText(), term))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Those whose ids start so: in this project or else, as a scaffolder may have run `git init` here, in any. */
    public List<InteractiveTerminal> startingWith(String prefix) {
        List<InteractiveTerminal> here = in(store, prefix).toList();
        return here.isEmpty() && prefix.length() >= 4
                ? TerminalFiles.all(tools.home()).stream()
                        .flatMap(other -> in(other, prefix))
                        .toList()
                : here;
    }

    /** Removes the project's terminals that have ended, and returns how many. */
    int clean() {
        List<InteractiveTerminal> ended =
                all().stream().filter(term -> !term.status().takesInput()).toList();
        ended.forEach(term -> store.remove(term.id()));
        return ended.size();
    }

    /** Removes, in every project, the terminals that ended or were suspended before a time. */
    public static void forgetOlderThan(Instant time, StateHome home) {
        TerminalFiles.all(home)
                .forEach(store -> store.ids().stream()
                        .filter(id -> {
                            long ended =
                                    store.record(id).resolve("ended").toFile().lastModified();
                            return ended > 0 && ended <= time.toEpochMilli();
                        })
                        .forEach(store::remove));
    }

    static String time(Instant time) {
        return time.truncatedTo(ChronoUnit.MILLIS).toString();
    }

    private Stream<InteractiveTerminal> in(TerminalFiles place, String prefix) {
        return place.ids().stream()
                .filter(id -> !prefix.isEmpty() && id.startsWith(prefix.toLowerCase(Locale.ROOT)))
                .map(id -> new InteractiveTerminal(tools, place, id));
    }
}
