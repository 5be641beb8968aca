package pct.executor.page;

import static pct.executor.page.Html.tag;
import static pct.executor.page.Html.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pct.executor.isolated.Decisions;
import pct.executor.page.FileDiff.Line;
import pct.executor.report.Placement;
import pct.rules.error.PctException;
import pct.rules.message.Language;
import pct.workspace.change.DiffStat;

/** The files that each task has changed: with their diffs, or by name with the reason why there is no diff. */
final class ChangeSection {
    /** A longer diff starts folded. */
    private static final int OPEN_FILE_LINES = 150;

    private static final int OPEN_TASK_LINES = 600;
    private static final String LINK = "120000";
    private static final String SUBMODULE = "160000";
    private static final String EXECUTABLE = "100755";

    private final Decisions saved;
    private final PageRedactor redactor;
    private final Language language;
    private final DiffBudget budget = new DiffBudget();
    private boolean isCut;

    /** {@code size} is absent if it is not known. */
    record Shown(Html html, Optional<DiffStat> size) {}

    ChangeSection(Decisions saved, PageRedactor redactor, Language language) {
        this.saved = saved;
        this.redactor = redactor;
        this.language = language;
    }

    /** {@code names} are the changed files as the task's report has them. */
    Shown of(int task, Optional<Placement> placement, List<String> names) {
        if (placement.isEmpty()) {
            return new Shown(
                    names.isEmpty() ? Html.NONE : listed(names, language.say("page.inPlaceNoDiff")), Optional.empty());
        }
        Optional<DiffStat> size = placement.map(Placement::size).filter(it -> it.files() > 0);
        if (size.isEmpty()) {
            return new Shown(Html.NONE, size);
        }
        if (budget.isSpent()) {
            isCut = true;
            return new Shown(listed(names, language.say("page.full")), size);
        }
        try {
            return saved.changeOf(task)
                    .map(change -> diffs(PatchReader.read(change.patch())))
                    .orElseGet(() -> new Shown(listed(names, language.say("page.noDiff")), size));
        } catch (PctException problem) {
            String why = redactor.prose(problem.message().in(language));
            return new Shown(listed(names, language.say("page.unreadableDiff", why)), size);
        }
    }

    /** Whether a limit has kept something off the page so far. */
    boolean isCut() {
        return isCut;
    }

    static Html counts(long added, long removed) {
        return tag(
                "span.counts",
                added == 0 ? Html.NONE : tag("span.added", "+" + added),
                removed == 0 ? Html.NONE : tag("span.removed", "−" + removed));
    }

    private Html listed(List<String> names, String why) {
        return Html.join(List.of(
                tag("p.note", Prose.inline(why)), files(names, name -> tag("div.file", tag("div.head", path(name))))));
    }

    private Shown diffs(List<FileDiff> files) {
        boolean fewLines = files.stream()
                        .filter(ChangeSection::isShort)
                        .mapToLong(FileDiff::lineCount)
                        .sum()
                <= OPEN_TASK_LINES;
        return new Shown(
                files(files, file -> file(file, fewLines && isShort(file))),
                Optional.of(new DiffStat(
                        files.size(),
                        files.stream().mapToLong(FileDiff::added).sum(),
                        files.stream().mapToLong(FileDiff::removed).sum())));
    }

    private static boolean isShort(FileDiff file) {
        return !file.isDeleted()
                && file.lineCount() <= OPEN_FILE_LINES
                && file.lines().stream().allMatch(line -> line.text().length() <= DiffBudget.LINE_CHARS);
    }

    private <T> Html files(List<T> files, Function<T, Html> show) {
        List<Html> shown = new ArrayList<>(
                files.stream().limit(DiffBudget.TASK_FILES).map(show).toList());
        if (files.size() > shown.size()) {
            shown.add(cut(language.say("page.moreFiles", files.size() - shown.size())));
        }
        return tag("div.files", shown);
    }

    private Html file(FileDiff file, boolean open) {
        Html head = Html.join(List.of(
                tag("span.name", path(file.path()), tag("small", String.join(" · ", remarks(file)))),
                counts(file.added(), file.removed())));
        if (file.lines().isEmpty()) {
            return tag("div.file", tag("div.head", head));
        }
        List<Line> lines = redactor.diff(budget.take(file.lines()));
        long leftOut = file.lineCount()
                - lines.stream().filter(line -> line.kind().isText()).count();
        long shortened = lines.stream()
                .map(Line::text)
                .filter(line -> line.codePointCount(0, line.length()) > DiffBudget.LINE_CHARS)
                .count();
        return Html.fold(
                "details.file",
                open,
                head,
                Html.join(List.of(
                        DiffRows.of(lines, language),
                        shortened == 0 ? Html.NONE : cut(language.say("page.longLines", shortened)),
                        leftOut == 0 ? Html.NONE : cut(language.say("page.moreLines", leftOut)))));
    }

    private Html cut(String what) {
        isCut = true;
        return tag("p.cut", what);
    }

    private Html path(String path) {
        String shown = oneLine(path);
        int name = shown.lastIndexOf('/') + 1;
        return tag("code.path", text(shown.substring(0, name)), tag("b", shown.substring(name)));
    }

    private String oneLine(String path) {
        return redactor.name(path).replace("\n", "\\n").replace("\t", "\\t");
    }

    private List<String> remarks(FileDiff file) {
        List<String> remarks = new ArrayList<>();
        file.renamedFrom().ifPresent(old -> remarks.add(language.say("page.renamed", oneLine(old))));
        if (file.isNew() || file.isDeleted()) {
            remarks.add(language.say(file.isNew() ? "page.newFile" : "page.deletedFile"));
        }
        String mode = file.newMode().or(file::oldMode).orElse("");
        if (mode.equals(LINK) || mode.equals(SUBMODULE)) {
            remarks.add(language.say(mode.equals(LINK) ? "page.link" : "page.submodule"));
        } else if (!file.isDeleted()
                && mode.equals(EXECUTABLE) != file.oldMode().orElse("").equals(EXECUTABLE)) {
            remarks.add(language.say(mode.equals(EXECUTABLE) ? "page.executable" : "page.notExecutable"));
        }
        if (file.binary()) {
            remarks.add(language.say("page.binary"));
        }
        if (file.lines().stream().anyMatch(line -> line.text().contains("\uFFFD"))) {
            remarks.add(language.say("page.notUtf8"));
        }
        return remarks;
    }
}
