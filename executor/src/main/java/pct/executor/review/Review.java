package pct.executor.review;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * Compares the tests and the check's definition before and after a task. It matches patterns, and does not parse the
 * tests.
 */
public final class Review {
    private final Rules rules;
    private final Set<String> scripts;

    /** A file's text before and after; absent where there is no such file. */
    public record Edit(String file, Optional<String> before, Optional<String> after) {}

    public Review(Rules rules, Optional<String> check) {
        this.rules = rules;
        this.scripts = check.stream()
                .flatMap(command -> texts(Section.CHECK_SCRIPTS, command).stream())
                .collect(toSet());
    }

    /** Whether a change to this file can matter. */
    public boolean concerns(String file) {
        return holdsTests(file)
                || scripts.contains(file)
                || rules.finds(Section.TEST_SETTINGS, file)
                || rules.finds(Section.BUILD_FILES, file);
    }

    public List<Weakening> of(List<Edit> edits) {
        List<Edit> tests =
                edits.stream().filter(edit -> holdsTests(edit.file())).toList();
        Set<String> added = new HashSet<>();
        tests.forEach(edit -> added.addAll(without(testsIn(edit, edit.after()), testsIn(edit, edit.before()))));
        // Summed over all files, because a moved file takes its existing skip markers with it.
        boolean moreSkips = tests.stream().mapToInt(this::addedSkips).sum() > 0;

        List<Weakening> found = new ArrayList<>();
        for (Edit edit : edits) {
            if (holdsTests(edit.file()) && moreSkips && addedSkips(edit) > 0) {
                found.add(new Weakening(Weakening.Kind.TESTS_SKIPPED, edit.file()));
            } else if (holdsTests(edit.file()) && losesTests(edit, added)) {
                found.add(new Weakening(Weakening.Kind.TESTS_REMOVED, edit.file()));
            } else if (changesCheck(edit)) {
                found.add(new Weakening(Weakening.Kind.CHECK_CHANGED, edit.file()));
            }
        }
        return found;
    }

    /** A renamed test leaves the count unchanged, and a moved test is among those added to another file. */
    private boolean losesTests(Edit edit, Set<String> added) {
        List<String> before = testsIn(edit, edit.before());
        List<String> after = testsIn(edit, edit.after());
        return after.size() < before.size() && !added.containsAll(without(before, after));
    }

    /** If a file has no named tests, its assertions count as tests. If it never had either, its lines do. */
    private List<String> testsIn(Edit edit, Optional<String> version) {
        String text = version.orElse("");
        String reference = edit.before().or(edit::after).orElse("");
        for (Section section : List.of(Section.TEST_CASES, Section.ASSERTIONS)) {
            if (rules.finds(section, reference)
                    && (section == Section.TEST_CASES || !edit.file().endsWith(".rs"))) {
                return texts(section, text);
            }
        }
        return rules.finds(Section.TEST_FILES, edit.file()) ? lines(text) : List.of();
    }

    private int addedSkips(Edit edit) {
        return texts(Section.SKIP_MARKS, edit.after().orElse("")).size()
                - texts(Section.SKIP_MARKS, edit.before().orElse("")).size();
    }

    private boolean changesCheck(Edit edit) {
        String before = edit.before().orElse("");
        String after = edit.after().orElse("");
        if (scripts.contains(edit.file())) {
            // If the script itself holds the tests, adding lines is allowed.
            return edit.before().isPresent()
                    && (!holdsTests(edit.file()) || !lines(after).containsAll(lines(before)));
        }
        if (rules.finds(Section.BUILD_FILES, edit.file())) {
            return edit.before().isPresent()
                    && !texts(Section.CHECK_DEFINITIONS, before).equals(texts(Section.CHECK_DEFINITIONS, after));
        }
        return rules.finds(Section.TEST_SETTINGS, edit.file());
    }

    private boolean holdsTests(String file) {
        return rules.finds(Section.TEST_FILES, file) || rules.finds(Section.TEST_FOLDERS, file);
    }

    /** Without white space, which a formatter may change. */
    private List<String> texts(Section section, String text) {
        return rules.all(text, section).stream()
                .map(hit -> text.substring(hit.groupStart(), hit.groupEnd()).replaceAll("\\s+", ""))
                .toList();
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    private static Set<String> without(List<String> all, List<String> others) {
        Set<String> rest = new HashSet<>(all);
        others.forEach(rest::remove);
        return rest;
    }
}
