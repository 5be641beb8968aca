package pct.rules.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks the bundles against each other, and against the sources of every module. */
class BundlesTest {
    private static final Path BUNDLES = Path.of("src/main/resources/pct/rules/message");
    private static final Pattern ARGUMENT = Pattern.compile("\\{\\s*\\d+\\s*[,}]");
    private static final Pattern KEY_FIRST = Pattern.compile("(?s)(.*\\.)?(say|badInput|problem|Message\\.of)");
    private static final Pattern KEY_SECOND = Pattern.compile("(?s)(.*\\.)?PctException\\.of");

    private static final Set<String> LITERALS = new HashSet<>();
    private static final List<Use> USES = new ArrayList<>();

    /** A call that passes a key and this many values. */
    private record Use(String file, String key, int values) {}

    @BeforeAll
    static void parseTheSources() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources()));
            for (CompilationUnitTree unit : task.parse()) {
                new KeyScanner().scan(unit, unit.getSourceFile().getName());
            }
        }
        assertThat(USES).as("calls that pass a key").isNotEmpty();
    }

    @Test
    void bothLanguagesHaveTheSameTopicsAndKeys() throws IOException {
        assertThat(patterns(Language.CHINESE).keySet())
                .containsExactlyInAnyOrderElementsOf(patterns(Language.ENGLISH).keySet());
    }

    @Test
    void everyPatternParsesAndHasTheSameArgumentsInBothLanguages() throws IOException {
        Map<String, String> chinese = patterns(Language.CHINESE);

        assertThat(patterns(Language.ENGLISH)).allSatisfy((key, english) -> {
            Set<String> numbered = IntStream.range(0, arguments(english).size())
                    .mapToObj(Integer::toString)
                    .collect(toSet());
            assertThat(arguments(english)).as(key).isEqualTo(numbered);
            assertThat(arguments(chinese.getOrDefault(key, ""))).as(key).isEqualTo(numbered);
        });
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void patternsUseOnlyTheSyntaxThatMessageSupports(Language language) throws IOException {
        assertThat(patterns(language)).allSatisfy((key, pattern) -> {
            // Message recognises a plural by this exact spelling, and passes every other value as text.
            assertThat(pattern).as(key).isNotBlank().doesNotContainPattern("(?<!')\\{\\d+\\s*,(?! plural, )");
            if (arguments(pattern).isEmpty()) {
                assertThat(pattern)
                        .as("%s is not formatted, so its quoting would show", key)
                        .doesNotContain("''", "'{'", "'}'");
            }
        });
    }

    @Test
    void everyKeyIsUsed() throws IOException {
        assertThat(patterns(Language.ENGLISH).keySet())
                .filteredOn(key -> !LITERALS.contains(key))
                .isEmpty();
    }

    @Test
    void everyCallNamesAKeyThatExistsAndGivesAllItsValues() throws IOException {
        Map<String, String> patterns = patterns(Language.ENGLISH);

        assertThat(USES).allSatisfy(use -> {
            assertThat(patterns.containsKey(use.key())).as("the key exists").isTrue();
            assertThat(arguments(patterns.getOrDefault(use.key(), ""))).hasSize(use.values());
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 0 files in api", "1, 1 file in api", "2, 2 files in api"})
    void aPluralFollowsItsNumber(int count, String english) {
        assertThat(Language.ENGLISH.say("sample.files", count, "api")).isEqualTo(english);
        assertThat(Language.CHINESE.say("sample.files", count, "api")).isEqualTo("api 中有 " + count + " 个文件");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void numbersHaveNoThousandsSeparator(Language language) {
        assertThat(language.say("sample.files", 1234, 5678)).contains("1234", "5678");
    }

    @Test
    void aNestedMessageIsInTheSameLanguage() {
        assertThat(Language.CHINESE.say("error.atLine", "a.json", 3, Message.of("error.notJson")))
                .isEqualTo("a.json 第 3 行：这不是有效的 JSON");
    }

    /** A pattern with no arguments never reaches the formatter, so it need not parse. */
    private static Set<String> arguments(String pattern) {
        return ARGUMENT.matcher(pattern).find() ? new MessageFormat(pattern).getArgumentNames() : Set.of();
    }

    /** By their full keys. */
    private static Map<String, String> patterns(Language language) throws IOException {
        String ending = "_" + language.code() + ".properties";
        Map<String, String> patterns = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(BUNDLES, "*" + ending)) {
            for (Path file : files) {
                String topic = String.valueOf(file.getFileName()).replace(ending, "");
                Properties bundle = new Properties();
                try (Reader text = Files.newBufferedReader(file)) {
                    bundle.load(text);
                }
                assertThat(bundle).as("%s", file).isNotEmpty();
                bundle.stringPropertyNames()
                        .forEach(name -> patterns.put(topic + "." + name, bundle.getProperty(name)));
                // Properties would silently keep the last of two entries with one name.
                assertThat(Files.readAllLines(file))
                        .filteredOn(line -> line.matches("\\w+ *=.*"))
                        .map(line -> line.split(" *=", 2)[0])
                        .doesNotHaveDuplicates();
            }
        }
        assertThat(patterns).as("the bundles in %s", BUNDLES).isNotEmpty();
        return patterns;
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        try (DirectoryStream<Path> modules =
                Files.newDirectoryStream(Path.of(".."), module -> Files.isDirectory(module.resolve("src/main/java")))) {
            for (Path module : modules) {
                try (Stream<Path> files = Files.walk(module.resolve("src/main/java"))) {
                    files.filter(file -> file.toString().endsWith(".java")).forEach(sources::add);
                }
            }
        }
        assertThat(sources).as("the sources of all modules").isNotEmpty();
        return sources;
    }

    /** Fills {@link #LITERALS} and {@link #USES}. */
    private static final class KeyScanner extends TreeScanner<Void, String> {
        @Override
        public Void visitLiteral(LiteralTree literal, String file) {
            LITERALS.add(String.valueOf(literal.getValue()));
            return super.visitLiteral(literal, file);
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, String file) {
            String method = call.getMethodSelect().toString();
            List<? extends ExpressionTree> arguments = call.getArguments();
            int position = KEY_FIRST.matcher(method).matches()
                    ? 0
                    : KEY_SECOND.matcher(method).matches() ? 1 : -1;
            if (position >= 0 && position < arguments.size()) {
                keys(arguments.get(position))
                        .forEach(key -> USES.add(new Use(file, key, arguments.size() - position - 1)));
            }
            return super.visitMethodInvocation(call, file);
        }

        /** None for a variable. A concatenation gives its source text, which fails as a key. */
        private static Stream<String> keys(ExpressionTree argument) {
            if (argument instanceof ConditionalExpressionTree choice) {
                return Stream.concat(keys(choice.getTrueExpression()), keys(choice.getFalseExpression()));
            }
            if (argument instanceof LiteralTree literal && literal.getValue() instanceof String key) {
                return Stream.of(key);
            }
            return argument instanceof BinaryTree ? Stream.of(argument.toString()) : Stream.empty();
        }
    }
}
