package pct.executor.interactive;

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
import pct.executor.secret.Redactor;
import pct.executor.store.StateHome;
import pct.executor.terminal.Sessions;
import pct.rules.Rules;
import pct.rules.config.Environment;

/** Finds, makes and removes interactive terminals, from within one project. */
public record Terms(Tools tools, Store store) {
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
    record Made(Term term, Input command) {}

    Made create(String command) {
        tools.home().create();
        store.create();
        Term term = new Term(tools, store, UUID.randomUUID().toString());
        return new Made(term, term.create(command, tools.environment().workingDirectory()));
    }

    /** The project's, oldest first. */
    List<Term> all() {
        return store.ids().stream()
                .map(id -> new Term(tools, store, id))
                .map(term -> Map.entry(term.facts().path("created_at").asText(), term))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Those whose ids start so: in this project or else, as a scaffolder may have run `git init` here, in any. */
    public List<Term> startingWith(String prefix) {
        List<Term> here = in(store, prefix).toList();
        return here.isEmpty() && prefix.length() >= 4
                ? Store.all(tools.home()).stream()
                        .flatMap(other -> in(other, prefix))
                        .toList()
                : here;
    }

    /** Removes the project's terminals that have ended, and returns how many. */
    int clean() {
        List<Term> ended =
                all().stream().filter(term -> !term.status().takesInput()).toList();
        ended.forEach(term -> store.remove(term.id()));
        return ended.size();
    }

    /** Removes, in every project, the terminals that ended or were suspended before a time. */
    public static void forgetOlderThan(Instant time, StateHome home) {
        Store.all(home)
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

    private Stream<Term> in(Store place, String prefix) {
        return place.ids().stream()
                .filter(id -> !prefix.isEmpty() && id.startsWith(prefix.toLowerCase(Locale.ROOT)))
                .map(id -> new Term(tools, place, id));
    }
}
