package pct.executor.onboarding;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import pct.router.Lookup;
import pct.router.Projects;
import pct.router.Target;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.state.Json;

/** The projects that a message can name from where the caller is. */
public record ProjectList(List<Entry> entries) {
    /**
     * One folder.
     *
     * @param names those that lead to this folder
     * @param preview its {@code problem} also tells of a name that two folders have
     */
    public record Entry(List<String> names, Path root, Preview preview) {}

    public static ProjectList of(Projects projects, Previews previews) {
        Map<Path, List<String>> names = new LinkedHashMap<>();
        List<Entry> unusable = new ArrayList<>();
        for (String name : new TreeSet<>(projects.names())) {
            Lookup lookup = projects.find(name);
            if (lookup instanceof Lookup.Found found) {
                names.computeIfAbsent(found.root(), root -> new ArrayList<>()).add(name);
            } else {
                Preview blocked = Preview.blocked(Target.whyNotFound(name, lookup, projects));
                foldersOf(lookup).forEach(folder -> unusable.add(new Entry(List.of(name), folder, blocked)));
            }
        }
        return new ProjectList(Stream.concat(
                        names.entrySet().stream()
                                .map(each -> new Entry(each.getValue(), each.getKey(), previews.of(each.getKey()))),
                        unusable.stream())
                .toList());
    }

    public ArrayNode json() {
        ArrayNode list = Json.array();
        for (Entry entry : entries) {
            ObjectNode json = list.addObject()
                    .put("project", entry.names().get(0))
                    .put("projectDir", entry.root().toString());
            json.set("names", Json.strings(entry.names()));
            json.setAll(entry.preview().json());
        }
        return list;
    }

    public String text(Language language) {
        return entries.isEmpty()
                ? language.say("onboarding.noProject") + " " + language.say("onboarding.noProjectFix")
                : entries.stream()
                        .map(entry -> Lines.oneLine(String.join(", ", entry.names()) + ": " + entry.root()) + "\n  "
                                + String.join("\n  ", entry.preview().lines(language)))
                        .collect(joining("\n"));
    }

    private static List<Path> foldersOf(Lookup lookup) {
        if (lookup instanceof Lookup.Ambiguous ambiguous) {
            return ambiguous.roots();
        }
        if (lookup instanceof Lookup.Missing missing) {
            return List.of(missing.folder());
        }
        return lookup instanceof Lookup.NotRepository plain ? List.of(plain.folder()) : List.of();
    }
}
