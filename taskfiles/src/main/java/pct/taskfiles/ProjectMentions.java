package pct.taskfiles;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pct.rules.Section;
import pct.rules.text.Folding;
import pct.taskfiles.document.Line;
import pct.taskfiles.document.Words;

/**
 * Reads what names a project outside headings and addresses. A line such as {@code Repository: web} and a tag such as
 * {@code [web]} say where tasks run. A sentence, or {@code (web)}, only raises a doubt.
 */
record ProjectMentions(HeadingReader headings, Targets targets, Words words) {
    private static final int MAX_LINE_CHARS = 2_000;
    private static final Pattern FIELD =
            Pattern.compile("(?:^|\\|)[>*_\\h]*+([^:：=|]{1,30}?)[*_\\h]*[:：=]([^|(（#—;；]*+)([(（]([^)）]*)[)）])?");
    private static final Pattern NAME = Pattern.compile("(?=.*\\p{L})[\\p{L}\\d._/:@~*\\\\-]+");
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[,，、]| and ");
    private static final Pattern TAG =
            Pattern.compile("(?<!\\w)(?:[\\[【(（]([^\\[\\]【】()（）]{1,100})[\\]】)）](?!\\()|(?<!\\S)[@#]([\\w.-]+)$)");

    /** Whether a word is a project's name in any case, or a slip for one in lower case. */
    boolean isName(String word) {
        return targets.isKnown(word)
                || (word.matches("[a-z][\\w.-]*")
                        && headings.isProject(word)
                        && !words.is(word, Section.ORDINARY_WORDS));
    }

    /** Whether it is a line such as {@code Repository: web}. */
    boolean isField(Line line) {
        return !field(line.text()).isEmpty();
    }

    /** Whether it is a line such as {@code Tasks for the web repo}. */
    boolean isTitle(Line line) {
        return words.rules().finds(Section.PROJECT_TITLES, Words.plain(line.text()))
                && !stated(line).isEmpty();
    }

    /** The scope after these lines. {@code justNamed} is whether its projects were named right before them. */
    Scope inProse(List<Line> lines, Scope before, boolean justNamed) {
        Scope scope = before;
        boolean named = justNamed;
        for (int at = 0; at < lines.size(); at++) {
            List<String> names = fieldAt(lines, at);
            if (areProjects(names) && (!named || targets.areSame(names, scope.names()))) {
                scope = scope.in(names);
                named = true;
            } else if (differ(names, scope) || (!named && differ(stated(lines.get(at)), scope))) {
                scope = doubt(scope, lines.get(at), "taskfile.projectInProse");
            }
        }
        return scope;
    }

    /** The scope of tasks that these lines are about but do not stand above, and that nothing else has placed. */
    Scope besideTasks(List<Line> lines) {
        return IntStream.range(0, lines.size())
                .filter(at -> differ(fieldAt(lines, at), Scope.TOP) || differ(stated(lines.get(at)), Scope.TOP))
                .mapToObj(at -> doubt(Scope.TOP, lines.get(at), "taskfile.projectInProse"))
                .findFirst()
                .orElse(Scope.TOP);
    }

    /** The scope of one task, by the tags in its first line and the fields below that. */
    Scope inTask(int number, String text, Scope outer) {
        Scope scope = outer;
        String first = text.lines()
                .findFirst()
                .filter(line -> line.length() <= MAX_LINE_CHARS)
                .orElse("");
        for (Matcher tag = TAG.matcher(first.replaceAll("`([\\w.-]+)`(?=[\\])])|`[^`]*`", "$1")); tag.find(); ) {
            String inside = requireNonNullElse(tag.group(1), tag.group(2));
            List<String> names = field(inside).isEmpty() ? names(inside) : field(inside);
            boolean sure = !field(inside).isEmpty()
                    || (tag.group().matches("[\\[【].*")
                            && first.endsWith(tag.group())
                            && names.stream().allMatch(targets::isExactly));
            if (sure && areProjects(names)) {
                return outer.in(names);
            }
            if ((sure || names.stream().allMatch(name -> isName(name) && !name.matches("[A-Z]+")))
                    && differ(names, outer)) {
                scope = doubt(scope, Line.of(number, tag.group()), "taskfile.unclearProject");
            }
        }
        return fieldBelow(text).map(outer::in).orElse(scope);
    }

    /** The projects that a field names below a task's first line. */
    Optional<List<String>> fieldBelow(String task) {
        return Line.all("", task).stream()
                .skip(1)
                .filter(not(Line::isCode))
                .map(line -> field(line.text()))
                .filter(names ->
                        !names.isEmpty() && names.stream().allMatch(name -> targets.isProject(name) || isName(name)))
                .findFirst();
    }

    /** {@code --project} settles a doubt about tasks that no heading has placed. */
    Scope doubt(Scope scope, Line line, String complaint) {
        return scope.names().isEmpty() && targets.hasDefault() ? scope : scope.doubting(line, complaint);
    }

    private boolean areProjects(List<String> names) {
        return !names.isEmpty() && names.stream().allMatch(targets::isProject);
    }

    private boolean differ(List<String> names, Scope scope) {
        return names.stream()
                .anyMatch(name ->
                        !targets.isCalled(name, scope.names()) && !targets.areSame(List.of(name), scope.names()));
    }

    /** A field's values may also be a list below it. */
    private List<String> fieldAt(List<Line> lines, int at) {
        Line line = lines.get(at);
        String list = lines.subList(at + 1, lines.size()).stream()
                .takeWhile(item -> line.introduces() && item.is(Line.Kind.ITEM))
                .limit(100)
                .map(Line::text)
                .collect(joining(","));
        return line.isCode() ? List.of() : field(line.text() + list);
    }

    /** A value of several words is a title, unless one of them is a project. So is the value in {@code Shop (web)}. */
    private List<String> field(String text) {
        for (Matcher field = FIELD.matcher(Words.bare(text)); field.find(); ) {
            if (words.is(field.group(1), Section.PROJECT_COLUMNS)) {
                List<String> names = names(field.group(2)).stream()
                        .filter(name -> NAME.matcher(name).matches()
                                || targets.isKnown(name)
                                || Stream.of(name.split(" ")).anyMatch(targets::isKnown))
                        .toList();
                // With its brackets, the name raises a doubt and places nothing.
                return !areProjects(names) && field.group(4) != null && targets.isKnown(field.group(4))
                        ? List.of(field.group(3))
                        : names;
            }
        }
        return List.of();
    }

    private static List<String> names(String list) {
        return BETWEEN_NAMES
                .splitAsStream(list)
                .map(name -> name.replaceAll("^[\\h\"'*_]+|(?<=\\p{L}|\\d)[\\h\"'*_.。]+$", "")
                        .strip())
                .filter(not(String::isEmpty))
                .toList();
    }

    /** The projects of a sentence such as "This plan is for the web repository". */
    private List<String> stated(Line line) {
        String text = line.isCode() ? "" : Words.plain(line.text()).replaceAll("]\\([^)]{0,500}\\)|[`\\[\\]\"]", "");
        return targets.names().stream()
                .filter(name -> text.contains(Folding.fold(name)))
                .filter(name -> words.rules()
                        .finds(
                                Section.PROJECT_STATEMENTS,
                                text.replaceAll(
                                        "(?<![\\w-])" + Pattern.quote(Folding.fold(name)) + "(?![\\w/-]|\\.\\w)", "◇")))
                .toList();
    }
}
