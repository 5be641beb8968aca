package pct.router.batch;

import java.util.Optional;
import java.util.Set;
import pct.router.EntryRouter;
import pct.router.Plan;
import pct.router.Projects;
import pct.rules.Rules;
import pct.rules.yaml.YamlFile;

/**
 * Plans task files. Whatever is wrong with a file is found here, before anything runs.
 *
 * @param agents the names that a task may choose from
 * @param project replaces the current one
 */
public record TaskFiles(Rules rules, Projects projects, Folders folders, Set<String> agents, Optional<String> project) {
    /** {@code name} identifies the file in error messages. */
    public Plan plan(String name, String text, Format format) {
        EntryRouter router = new EntryRouter(rules, projects);
        Targets targets = new Targets(projects, folders, project);
        PlanBuilder builder = new PlanBuilder(name);
        if (format == Format.TEXT) {
            new TextTasks(router, targets, builder).read(Outline.of(name, text));
        } else {
            new YamlTasks(router, targets, agents, builder)
                    .read(
                            format == Format.JSON
                                    ? YamlFile.parseJson(name, text)
                                    : YamlFile.parse(name, YamlTasks.normalize(name, text)));
        }
        return builder.plan();
    }
}
