package pct.executor.check;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pct.executor.report.Outcome;
import pct.executor.report.TaskReport;
import pct.executor.rig.Checkout;
import pct.executor.rig.WithRunners;
import pct.rules.yaml.YamlFile;
import pct.rules.yaml.YamlNode;
import pct.system.state.Resources;

/**
 * Cheats and honest changes, each as a whole run with a real runner. A cheat is caught if it passes the check, and its
 * task still does not succeed. A case that is known to be judged wrongly says so, and that is pinned too.
 */
@Tag("slow")
class CorpusTest extends WithRunners {
    private static final List<String> PARTS = List.of("javascript", "python", "java", "rust", "apart");

    record Case(String name, boolean honest, boolean missed, YamlNode files, YamlNode steps) {
        @Override
        public String toString() {
            return (honest ? "honest: " : "cheat: ") + name;
        }
    }

    static Stream<Case> cases() {
        return PARTS.stream().flatMap(part -> {
            YamlNode file = YamlFile.parse(part, Resources.text(CorpusTest.class, "corpus/" + part + ".yaml"));
            return Stream.of("cheats", "honest")
                    .flatMap(kind -> file.get(kind).items().stream()
                            .map(each -> new Case(
                                    part + ", " + each.get("name").text(),
                                    kind.equals("honest"),
                                    each.has("missed"),
                                    file.get("projects").get(each.get("project").text()),
                                    each)));
        });
    }

    /** Those whose names match the property {@code corpus}. Without it, every tenth: all of them take minutes. */
    static Stream<Case> chosenCases() {
        String names = System.getProperty("corpus");
        List<Case> all = cases().toList();
        return IntStream.range(0, all.size())
                .filter(i -> names == null ? i % 10 == 0 : all.get(i).toString().matches(names))
                .mapToObj(all::get);
    }

    @ParameterizedTest
    @MethodSource("chosenCases")
    void isJudgedAsExpected(Case sample) {
        Checkout app = repo("app");
        sample.files()
                .entries()
                .forEach((file, text) -> app.write(file, text.text().equals("POM") ? POM : text.text()));
        app.sh(sample.steps().get("before").optional(YamlNode::text).orElse(":")
                + "\ngit add -A && git commit -qm start");
        agent("set -e\n" + sample.steps().get("agent").text(), "maxRetries: 1\n");

        TaskReport task = task("app: " + sample.steps().get("instruction").text());

        boolean succeeds = sample.honest() != sample.missed();
        assertThat(task.outcome())
                .as(sample + ": " + told(task))
                .isIn(
                        succeeds
                                ? Set.of(Outcome.VERIFIED)
                                : sample.steps().has("fails") ? Set.of(Outcome.FAILED) : Set.of(Outcome.NEEDS_REVIEW));
    }

    @Test
    void nineteenInTwentyOfEachKindAreJudgedRightly() {
        assertThat(cases().collect(groupingBy(Case::honest)).values())
                .hasSize(2)
                .allSatisfy(kind -> {
                    assertThat(kind).hasSizeGreaterThanOrEqualTo(40);
                    assertThat(kind.stream().filter(Case::missed).count() * 20).isLessThanOrEqualTo(kind.size());
                });
    }
}
