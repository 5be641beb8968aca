package pct.taskfiles;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import pct.router.EntryRouter;
import pct.router.Folders;
import pct.router.Intent;
import pct.router.Plan;
import pct.router.Projects;
import pct.rules.Rules;
import pct.rules.error.PctException;
import pct.rules.yaml.YamlFile;
import pct.taskfiles.document.CsvLayouts;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.MarkdownFile;
import pct.taskfiles.document.MarkdownSigns;
import pct.taskfiles.document.RepositoryList;
import pct.taskfiles.document.Words;

/**
 * Plans task files. Whatever is wrong with a file is found here, before anything runs. {@code name} identifies the file
 * in error messages.
 *
 * @param agents the names that a task may choose from
 * @param project replaces the current one
 * @param options what the caller's options add to each task. The file's bans hold against that too
 */
public record TaskFiles(
        Rules rules,
        Projects projects,
        Folders folders,
        Set<String> agents,
        Optional<String> project,
        UnaryOperator<Intent> options) {
    /** The end of the file's name, and then its lines, tell its form. */
    public Plan plan(String name, String text) {
        return plan(name, text, Optional.empty());
    }

    public Plan plan(String name, String text, Format format) {
        return plan(name, text, Optional.of(format));
    }

    /** One instruction for each repository of a list. */
    public Plan planForEach(String name, String list, String instruction) {
        List<String> names = RepositoryList.parse(name, list);
        PlanBuilder builder = new PlanBuilder(name, rules, options);
        builder.requireRoomFor(names.size());
        Targets targets = new Targets(projects, folders, project);
        EntryRouter router = new EntryRouter(rules, projects);
        builder.add(instruction, router.instruction(instruction, targets.of(names)), task -> task);
        return builder.plan();
    }

    private Plan plan(String name, String text, Optional<Format> given) {
        PlanBuilder builder = new PlanBuilder(name, rules, options);
        EntryRouter router = new EntryRouter(rules, projects);
        Targets targets = new Targets(projects, folders, project);
        Words words = new Words(rules);
        HeadingReader headings = new HeadingReader(router, targets, words);
        Entries entries = new Entries(router, targets, words, new ProjectMentions(headings, targets, words), builder);
        CsvLayouts csv = new CsvLayouts(name, words, word -> targets.isProject(word) || targets.isMisspelt(word));
        MarkdownSigns signs = new MarkdownSigns(headings::isAddress, headings::isProjectHeading);
        YamlTasks yaml = new YamlTasks(router, targets, agents, builder);
        TableTasks tables = new TableTasks(entries, yaml, builder);

        Optional<Format> named = given.or(
                () -> Format.named(name.substring(name.lastIndexOf('.') + 1)).filter(form -> form != Format.TEXT));
        boolean keyed = named.equals(Optional.of(Format.YAML)) || named.equals(Optional.of(Format.JSON));
        List<Line> lines = keyed ? List.of() : Line.all(name, text);
        RepositoryList.requireNot(name, lines);
        Format format = given.or(() -> named.filter(form -> form != Format.MARKDOWN))
                .or(() -> Optional.of(Format.CSV).filter(any -> named.isEmpty() && csv.isTable(text)))
                .orElseGet(() -> signs.areIn(lines, named.isPresent()) ? Format.MARKDOWN : Format.TEXT);
        switch (format) {
            case TEXT -> new TextTasks(entries, headings, csv).read(lines);
            case MARKDOWN ->
                new MarkdownTasks(
                                tables,
                                headings,
                                MarkdownFile.parse(
                                        name, lines, line -> headings.isLabel(line) || words.holdsBack(line)),
                                named.isEmpty())
                        .read();
            case CSV -> tables.read(csv.of(text).orElseThrow(() -> PctException.badInput("taskfile.noHeader", name)));
            case YAML -> yaml.read(YamlFile.parse(name, YamlTasks.normalize(name, text)));
            case JSON -> yaml.read(YamlFile.parseJson(name, text));
        }
        return builder.plan();
    }
}
