package pct.checks.results;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.work.FolderKinds;

/** Reads the JUnit XML files that a command has written in a project: Maven's, Gradle's, and any other runner's. */
final class JUnitReports {
    private static final int MAX_DEPTH = 10;
    private static final Pattern NAME =
            Pattern.compile("(?i).*(?:/[^/]*(?:test|junit|report|result)[^/]*|(?:reports?|results?)/.*)\\.xml");
    private static final Set<String> PASSED_OVER = Set.of(".git", "classes", "test-classes");

    private final Path root;
    private final FolderKinds kinds;
    private final Map<String, TestResult> tests = new LinkedHashMap<>();
    private boolean found;

    private JUnitReports(Path root, FolderKinds kinds) {
        this.root = root;
        this.kinds = kinds;
    }

    /** {@code isCurrent} tells the command's own files from those of earlier runs. */
    static Optional<TestResults> in(Path root, FolderKinds kinds, Predicate<Path> isCurrent) {
        JUnitReports reports = new JUnitReports(root, kinds);
        reports.filesIn(root, 0).filter(isCurrent).sorted().forEach(reports::read);
        return reports.found ? Optional.of(TestResults.of(List.copyOf(reports.tests.values()))) : Optional.empty();
    }

    private Stream<Path> filesIn(Path folder, int depth) {
        return LocalFiles.list(folder).stream().flatMap(path -> {
            RepoPath relative = RepoPath.relative(root, path);
            if (relative.name().endsWith(".xml")) {
                return Stream.of(path)
                        .filter(file ->
                                NAME.matcher("/" + relative).matches() && Files.isRegularFile(file, NOFOLLOW_LINKS));
            }
            return depth < MAX_DEPTH
                            && !PASSED_OVER.contains(relative.name())
                            && LocalFiles.isFolder(path)
                            && !kinds.isDependency(relative)
                    ? filesIn(path, depth + 1)
                    : Stream.empty();
        });
    }

    private void read(Path file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try (InputStream bytes = Files.newInputStream(file)) {
            read(
                    factory.createXMLStreamReader(bytes),
                    root.relativize(file).toString().replaceFirst("(?:(?:^|/)(?:target|build)/|[^/]*$).*", ""));
        } catch (IOException | XMLStreamException cutShort) {
            // The tests before the damage count, and the exit code still tells of a failure after it.
        }
    }

    private void read(XMLStreamReader xml, String module) throws XMLStreamException {
        Map<String, Integer> seen = new HashMap<>();
        Optional<String> open = Optional.empty();
        while (xml.hasNext()) {
            int event = xml.next();
            String element = event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
            found |= element.startsWith("testsuite");
            if (element.equals("testcase")) {
                TestResult test = new TestResult(
                        module,
                        attribute(xml, "classname"),
                        attribute(xml, "name").replaceFirst("\\(\\)$", ""),
                        TestResult.Status.PASSED);
                // Two reports may tell of the same test, and one report of two tests with the same name.
                open = Optional.of(test.id() + seen.merge(test.id(), 1, Integer::sum));
                tests.put(open.get(), test);
            } else if (element.matches("failure|error|skipped")) {
                open.ifPresent(key -> tests.computeIfPresent(
                        key,
                        (same, test) -> new TestResult(
                                module,
                                test.group(),
                                test.name(),
                                element.equals("skipped")
                                        ? TestResult.Status.SKIPPED
                                        : test.name().matches("|initializationError")
                                                ? TestResult.Status.BROKEN
                                                : TestResult.Status.FAILED)));
            } else if (event == XMLStreamConstants.END_ELEMENT
                    && xml.getLocalName().equals("testcase")) {
                open = Optional.empty();
            }
        }
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
