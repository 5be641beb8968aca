package pct.cli;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pct.cli.print.ErrorPrinter;
import pct.executor.journal.StoredValues;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.yaml.YamlText;
import pct.system.state.Ids;
import pct.system.state.Json;

/** While the main thread parses the arguments, others load what the command is about to need. It has no other effect. */
final class Preloader {
    private static final Set<String> RUNNING = Set.of("run", "route", "auto", "batch", "reply", "resume", "accept");

    private Preloader() {}

    static void begin(List<String> args) {
        String command = args.isEmpty() ? "" : args.get(0);
        inBackground(() -> {
            if (ErrorPrinter.PLANNING.contains(command)) {
                Rules.preload(Section.forRouting());
            }
            Ids.of("");
            Rules.preload(Section.SECRETS, Section.SECRET_NAMES, Section.NOT_SECRET_NAMES);
            Json.line(Json.parse("{\"a\": [1]}"));

            if (command.equals("summary")) {
                Rules.preload(Section.ERROR_LINES, Section.NOT_ERROR_LINES);
            } else if (command.equals("term")) {
                YamlText.of(Map.of("a", List.of(1)));
            }
        });
        if (RUNNING.contains(command) && !args.contains("--dry-run") && !args.contains("--parse-only")) {
            inBackground(() -> {
                StoredValues.preload();
                ZoneId unused = ZoneId.systemDefault();
            });
        }
    }

    private static void inBackground(Runnable loading) {
        Thread thread = new Thread(loading);
        // If the command needs what failed to load, the main thread will hit the same failure.
        thread.setUncaughtExceptionHandler((failed, failure) -> {});
        thread.setDaemon(true);
        thread.start();
    }
}
