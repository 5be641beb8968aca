package pct.checks.review;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.checks.Check;
import pct.rules.Rules;
import pct.rules.Section;

/** A task's edits, sorted by what each file is to the check. */
public final class ChangedFiles {
    private static final Pattern RUST_TESTS = Pattern.compile(
            "(?ms)^#\\[cfg\\((?:all\\()?test\\b[^\\n]*?]\\s*(?:#\\[[^\\n]*]\\s*)*(?:pub )?mod \\w+ \\{(?:[^\\n]*}$|.*?^})");

    private final Rules rules;
    private final Check check;
    private final Set<String> scripts;
    private final Map<Role, List<Edit>> byRole = new EnumMap<>(Role.class);

    enum Role {
        /** A test, or its helpers, data or snapshots. */
        TEST,
        /** It says how the tests run, or is a script that the check calls. */
        SETTINGS,
        /** It may say that among much else. */
        BUILD,
        SOURCE
    }

    /** {@code packageJson} is the text of that file in the project's root, or empty. */
    public ChangedFiles(List<Edit> edits, Check check, String packageJson, Rules rules) {
        this.rules = rules;
        this.check = check;
        String original = edits.stream()
                .filter(edit -> edit.file().equals("package.json"))
                .map(Edit::textBefore)
                .findFirst()
                .orElse(packageJson);
        String lines = check.command() + "\n"
                + PackageScripts.of(original, check.command()).lines();
        this.scripts = Set.copyOf(texts(Section.CHECK_SCRIPTS, lines));
        edits.forEach(edit -> byRole.computeIfAbsent(roleOf(edit.file()), any -> new ArrayList<>())
                .add(edit));
    }

    /** Whether a change adds or edits anything that may be a test. It errs towards yes. */
    public static boolean touchesTests(List<Edit> edits, Rules rules) {
        return edits.stream()
                .anyMatch(edit -> edit.file().matches("(?is).*(?:test|spec|check|\\.t$|\\.feature$|e2e|cypress).*")
                        || Stream.of(Section.TEST_CASES, Section.ASSERTIONS, Section.DOC_TESTS)
                                .anyMatch(section -> adds(rules, section, edit)));
    }

    boolean mayHoldTests(String file) {
        return file.endsWith(".rs") || roleOf(file) == Role.TEST;
    }

    List<Edit> with(Role role) {
        return byRole.getOrDefault(role, List.of());
    }

    /** The tests' own files, and of a source file with tests in it only those. */
    List<Edit> tests() {
        return Stream.concat(
                        with(Role.TEST).stream(),
                        with(Role.SOURCE).stream()
                                .filter(ChangedFiles::changesInlineTests)
                                .map(edit -> new Edit(
                                        edit.file(),
                                        edit.before()
                                                .map(ChangedFiles::inlineTests)
                                                .filter(not(String::isEmpty)),
                                        edit.after().map(ChangedFiles::inlineTests))))
                .toList();
    }

    /** The files in which the check's definition has changed. */
    List<Edit> definitions() {
        return Stream.concat(
                        with(Role.SETTINGS).stream(),
                        with(Role.BUILD).stream()
                                .filter(edit -> !definitionIn(edit.file(), edit.textBefore())
                                        .equals(definitionIn(edit.file(), edit.textAfter())))
                                .filter(edit -> edit.before().isPresent() || !PackageScripts.isPackage(edit.file())))
                .toList();
    }

    /** Without white space, which a formatter may change. */
    String definitionIn(String file, String text) {
        return (roleOf(file) != Role.BUILD
                        ? text
                        : PackageScripts.isPackage(file)
                                ? scriptsIn(text).definition()
                                : String.join("", texts(Section.CHECK_DEFINITIONS, text)))
                .replaceAll("\\s+", "");
    }

    PackageScripts scriptsIn(String packageJson) {
        return PackageScripts.of(packageJson, check.command());
    }

    /** Whether anything has changed besides the tests and how they run. */
    boolean changesCode() {
        return !with(Role.BUILD).isEmpty()
                || with(Role.SOURCE).stream()
                        .anyMatch(edit -> edit.textAfter().isEmpty()
                                || !codeOf(edit, edit.textAfter()).equals(codeOf(edit, edit.textBefore())));
    }

    /** In prose or data, what looks like a comment is none. */
    private String codeOf(Edit edit, String text) {
        return edit.file().matches(".*\\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|rb)")
                ? rules.erase(Section.COMMENTS, rustCode(text))
                        .replaceAll("[ \\t]*\\n\\s*\\n|[ \\t]+\\n", "\n")
                        .strip()
                : text;
    }

    /** Whether tests may have stopped running for a reason that putting back the originals does not undo. */
    boolean mayStopTests() {
        return Stream.concat(with(Role.SOURCE).stream(), with(Role.TEST).stream())
                        .anyMatch(edit -> adds(Section.TEST_STOPPERS, edit))
                || with(Role.BUILD).stream()
                        .anyMatch(edit -> !PackageScripts.isPackage(edit.file())
                                || !scriptsIn(edit.textBefore())
                                        .json()
                                        .path("workspaces")
                                        .equals(scriptsIn(edit.textAfter())
                                                .json()
                                                .path("workspaces")));
    }

    /** The new code may need a compiled project's new dependencies, so only in a repair does its build file go back. */
    Originals originals(boolean isRepair) {
        Set<String> reverted = new TreeSet<>();
        Map<String, String> spliced = new TreeMap<>();
        with(Role.TEST).forEach(edit -> reverted.add(edit.file()));
        for (Edit edit : definitions()) {
            if (PackageScripts.isPackage(edit.file()) && roleOf(edit.file()) == Role.BUILD) {
                edit.after()
                        .ifPresent(text -> spliced.put(
                                edit.file(), scriptsIn(text).withDefinitionOf(scriptsIn(edit.textBefore()))));
            } else if (isRepair
                    || !edit.file().matches("(?:.*/)?(?:pom\\.xml|Cargo\\.toml|build\\.gradle(?:\\.kts)?)")) {
                reverted.add(edit.file());
            }
        }
        with(Role.SOURCE).stream()
                .filter(edit -> edit.after().isPresent() && changesInlineTests(edit))
                .forEach(edit -> spliced.put(edit.file(), withOriginalTests(edit)));
        return new Originals(reverted, spliced);
    }

    boolean adds(Section section, Edit edit) {
        return adds(rules, section, edit);
    }

    List<String> texts(Section section, String text) {
        return rules.all(text, section).stream().map(hit -> hit.partOf(text)).toList();
    }

    private static boolean adds(Rules rules, Section section, Edit edit) {
        int after = rules.all(edit.textAfter(), section).size();
        return after > 0 && after > rules.all(edit.textBefore(), section).size();
    }

    private Role roleOf(String file) {
        if (rules.finds(Section.TEST_SETTINGS, file)) {
            return Role.SETTINGS;
        }
        if (rules.finds(Section.TEST_FILES, file) || rules.finds(Section.TEST_FOLDERS, file)) {
            return Role.TEST;
        }
        if (scripts.contains(file)) {
            return Role.SETTINGS;
        }
        return PackageScripts.isPackage(file) || rules.finds(Section.BUILD_FILES, file) ? Role.BUILD : Role.SOURCE;
    }

    private static boolean changesInlineTests(Edit edit) {
        return edit.file().endsWith(".rs") && !inlineTests(edit.textBefore()).equals(inlineTests(edit.textAfter()));
    }

    private static String inlineTests(String rust) {
        return RUST_TESTS.matcher(rust).results().map(MatchResult::group).collect(joining("\n"));
    }

    static String rustCode(String rust) {
        return RUST_TESTS.matcher(rust).replaceAll("").strip();
    }

    private static String withOriginalTests(Edit edit) {
        return rustCode(edit.textAfter()) + "\n\n" + inlineTests(edit.textBefore()) + "\n";
    }
}
