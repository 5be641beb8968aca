package pct.cli;

import java.time.Clock;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pct.executor.store.Ids;
import pct.executor.store.Json;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.yaml.YamlText;

/** While the main thread parses the arguments, a second one loads what the command is about to need. It has no other effect. */
final class HeadStart {
    private static final Set<String> ROUTING = Set.of("run", "route", "auto", "batch");

    private HeadStart() {}

    static void begin(List<String> args) {
        String command = args.isEmpty() ? "" : args.get(0);
        Thread thread = new Thread(() -> {
            if (ROUTING.contains(command)) {
                Rules.preload(
                        EnumSet.range(Section.OPEN_PREFIXES, Section.EDIT_TESTS).toArray(Section[]::new));
            }
            Ids.of("");
            Rules.preload(Section.SECRETS, Section.SECRET_NAMES, Section.NOT_SECRET_NAMES);
            Json.line(Json.parse("{\"a\": [1]}"));
            Clock unused = Clock.system(ZoneId.systemDefault());
            if (command.equals("summary")) {
                Rules.preload(Section.ERROR_LINES, Section.NOT_ERROR_LINES);
            } else if (command.equals("term")) {
                YamlText.of(Map.of("a", List.of(1)));
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
