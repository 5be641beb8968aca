package pct.checks.review;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.checks.results.TestResult;
import pct.rules.Hit;
import pct.rules.Rules;
import pct.rules.Section;

/**
 * One test as its source shows it. This matches patterns, and parses no language.
 *
 * @param name the file's, for what a file holds outside its named tests
 * @param body without comments
 * @param written its assertions, without white space
 * @param live those of them that can still fail it
 */
record WrittenTest(String file, String name, String body, List<String> written, List<String> live) {
    private static final int MAX_STATEMENT_CHARS = 2_000;
    private static final Pattern CALL = Pattern.compile(
            "\\b(?!(?:assert|expect|to[A-Z]|is[A-Z]|strictE|deep|equal|test|Error|Fatal)\\w*|(?:it|if|for|func|function|async|require|Run|ok)\\b)([A-Za-z_]\\w*)\\s*\\(");
    private static final Pattern LITERAL =
            Pattern.compile("(?<![\\w.])\\d[\\d.]*|(?<=[\"'])[^\"'\\n,()]{1,80}(?=[\"'])");

    static List<WrittenTest> in(String file, String source, Rules rules) {
        String text = rules.erase(Section.COMMENTS, source.replace("\r", ""));
        List<Hit> starts = rules.all(text, Section.TEST_CASES);
        List<WrittenTest> tests = new ArrayList<>();
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (int i = 0; i < starts.size(); i++) {
            Hit start = starts.get(i);
            int end =
                    endOf(text, start, i + 1 < starts.size() ? starts.get(i + 1).start() : text.length());
            tests.add(of(
                    file,
                    start.partOf(text),
                    text.substring(start.start(), start.groupStart()) + text.substring(start.groupEnd(), end),
                    rules));
            rest.append(text, Math.min(from, start.start()), start.start()).append('\n');
            from = Math.max(from, end);
        }
        String outside = rest.append(text, from, text.length()).toString();
        // In a shell script, any line may be an assertion.
        WrittenTest others = starts.isEmpty() && file.matches(".*\\.(?:ba)?sh")
                ? new WrittenTest(file, file, outside, lines(outside), lines(rules.erase(Section.DEAD_CODE, outside)))
                : of(file, file, outside, rules);
        return others.written().isEmpty()
                ? tests
                : Stream.concat(tests.stream(), Stream.of(others)).toList();
    }

    boolean isNamed() {
        return !name.equals(file);
    }

    /** The functions that it calls, without those of the test's own tools. */
    Set<String> subjects() {
        return CALL.matcher(body).results().map(call -> call.group(1)).collect(toSet());
    }

    Set<String> literals() {
        return LITERAL.matcher(body).results().map(MatchResult::group).collect(toSet());
    }

    /** Whether a result is of this test, or of one of its rows. */
    boolean gave(TestResult result) {
        String fixed = name.replaceFirst("[%$].*", "");
        return result.name().replaceFirst("[\\[({].*", "").equals(name)
                || result.name().equals(name)
                || result.group().endsWith(" " + name)
                || (!fixed.equals(name) && result.name().startsWith(fixed) && !fixed.isBlank())
                || (!isNamed() && file.endsWith(result.name()));
    }

    private static WrittenTest of(String file, String name, String body, Rules rules) {
        return new WrittenTest(
                file, name, body, assertionsIn(body, rules), assertionsIn(rules.erase(Section.DEAD_CODE, body), rules));
    }

    /** A test ends where the indentation is back at its own, and else before the next one. */
    private static int endOf(String text, Hit start, int next) {
        int lineStart = text.lastIndexOf('\n', start.end() - 1) + 1;
        int indent = indentAt(text, text.lastIndexOf('\n', start.start()) + 1);
        int end = lineEnd(text, lineStart);
        while (next >= lineEnd(text, lineStart) && end < text.length()) {
            String line = text.substring(end + 1, lineEnd(text, end + 1));
            if (!line.isBlank() && indentAt(line, 0) <= indent && !line.strip().matches("[{)}\\]].*")) {
                break;
            }
            end = lineEnd(text, end + 1);
        }
        return next < lineEnd(text, lineStart) ? next : end;
    }

    private static int lineEnd(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    private static int indentAt(String text, int lineStart) {
        int at = lineStart;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at - lineStart;
    }

    private static List<String> assertionsIn(String body, Rules rules) {
        List<String> assertions = new ArrayList<>();
        int end = 0;
        for (Hit hit : rules.all(body, Section.ASSERTIONS)) {
            if (hit.start() >= end) {
                end = statementEnd(body, hit.start());
                assertions.add(body.substring(hit.start(), end)
                        .replaceAll("\\s+", "")
                        .replace('\'', '"')
                        .replaceAll(",(?=[)\\]}])", ""));
            }
        }
        return assertions;
    }

    private static int statementEnd(String text, int start) {
        int depth = 0;
        int at = start;
        for (; at < Math.min(text.length(), start + MAX_STATEMENT_CHARS); at++) {
            char character = text.charAt(at);
            depth += "([{".indexOf(character) >= 0 ? 1 : ")]}".indexOf(character) >= 0 ? -1 : 0;
            boolean endsLine = character == '\n' && !text.startsWith(".", at + 1 + indentAt(text, at + 1));
            if (depth < 0 || (depth == 0 && (character == ';' || endsLine))) {
                break;
            }
        }
        return at;
    }

    private static List<String> lines(String text) {
        return text.lines()
                .map(line -> line.replaceAll("\\s+", ""))
                .filter(not(String::isEmpty))
                .toList();
    }
}
