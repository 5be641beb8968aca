package pct.rules;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pct.rules.yaml.YamlNode;

/**
 * Recognises a kind of project and names its test command.
 *
 * @param files names in the project's root, all of which must exist
 * @param contains what the first of those files must hold
 */
public record CheckRule(String id, List<String> files, Optional<Pattern> contains, String command) {
    private static final List<String> KEYS = List.of("id", "files", "contains", "command");

    static CheckRule read(YamlNode node) {
        String id = node.withKeys(KEYS).get("id").text();
        List<String> files = node.get("files").texts();
        if (files.isEmpty()) {
            throw node.problem("rules.needsFiles", id);
        }
        return new CheckRule(
                id,
                files,
                node.get("contains").optional(pattern -> Rule.compile(id, pattern)),
                node.get("command").text());
    }
}
