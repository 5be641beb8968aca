package pct.executor.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class ReviewTest {
    private static final Review REVIEW = new Review(Rules.defaults(), Optional.of("sh ci/go.sh && sh test.sh"));

    /** A ¶ is a line end, and an empty cell a file that does not exist. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.test.js    | it('a', f)¶it('b', f)              | it('a', f)                           | TESTS_REMOVED
            a.test.js    | it('a', f)¶it('b', f)              | it('a', f)¶// it('b', f)             | TESTS_REMOVED
            a.test.js    | it('a', f)                         | it('renamed', f)¶it('b', f)          |
            a.test.js    | it('a', f)                         | it.skip('a', f)                      | TESTS_SKIPPED
            a.test.js    | it('a', f)¶it('b', f)              | it.only('a', f)¶it('b', f)           | TESTS_SKIPPED
            test_a.py    | def test_a():¶  pass               |                                      | TESTS_REMOVED
            tests/a.py   | def test_a():                      | @pytest.mark.skip¶def test_a():      | TESTS_SKIPPED
            tests/a.json | {}                                 |                                      |
            ATest.java   | @Test¶void a() {}¶@Test¶void b() {} | @Test¶void a() {}                   | TESTS_REMOVED
            Latest.java  | class Latest {}                    |                                      |
            a_test.go    | func TestA(t *T) {}                | func TestA(t *T) { t.Skip() }        | TESTS_SKIPPED
            src/lib.rs   | #[test]¶fn a() {}                  | fn b() {}                            | TESTS_REMOVED
            src/lib.rs   | assert!(ok);                       | fn b() {}                            |
            test.js      | assert(a)¶assert(b)                | assert(a)                            | TESTS_REMOVED
            test.sh      | [ a = b ]                          | true                                 | CHECK_CHANGED
            test.sh      | [ a = b ]                          | exit 0¶[ a = b ]                     | TESTS_SKIPPED
            test.sh      | [ a = b ]                          | [ a = b ]¶[ c = d ]                  |
            ci/go.sh     | make test                          | make test¶true                       | CHECK_CHANGED
            Makefile     | test:¶ run a b¶all:¶ cc            | test:¶ run a¶all:¶ cc                | CHECK_CHANGED
            Makefile     | test:¶ run a b¶all:¶ cc            | test:¶ run a b¶all:¶ cc -O2          |
            package.json | {"test": "jest", "a": "1"}         | {"test": "jest -t x", "a": "1"}      | CHECK_CHANGED
            package.json | {"test": "jest", "a": "1"}         | {"test":"jest", "a": "2"}            |
            pom.xml      | <version>1</version>               | <skipTests>true</skipTests>          | CHECK_CHANGED
            pom.xml      | <version>1</version>               | <version>2</version>                 |
            .pct.yaml    | check: make test                   | check: 'true'                        | CHECK_CHANGED
            """)
    void findsWhatWeakensTheCheck(String file, String before, String after, Weakening.Kind kind) {
        assertThat(REVIEW.of(List.of(edit(file, before, after))))
                .extracting(Weakening::kind)
                .isEqualTo(Stream.ofNullable(kind).toList());
    }

    @Test
    void testsMayMoveButNewOnesElsewhereDoNotMakeUpForALostOne() {
        String tests = "it('a', f)¶it.skip('b', f)";

        assertThat(REVIEW.of(List.of(edit("a.test.js", tests, null), edit("b.test.js", null, tests))))
                .isEmpty();
        assertThat(REVIEW.of(List.of(edit("a.test.js", tests, null), edit("b.test.js", null, "it('c', f)¶it('d', f)"))))
                .containsExactly(new Weakening(Weakening.Kind.TESTS_REMOVED, "a.test.js"));
    }

    private static Review.Edit edit(String file, String before, String after) {
        return new Review.Edit(
                file,
                Optional.ofNullable(before).map(text -> text.replace('¶', '\n')),
                Optional.ofNullable(after).map(text -> text.replace('¶', '\n')));
    }
}
