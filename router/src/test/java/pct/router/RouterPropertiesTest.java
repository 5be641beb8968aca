package pct.router;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import pct.router.score.Label;
import pct.rules.error.PctException;
import pct.rules.text.Folding;

@StatisticsReport(onFailureOnly = true)
@Tag("slow")
class RouterPropertiesTest {
    private static final String SEED = "1";
    private static final List<String> MESSAGES = LabelledMessagesTest.sets()
            .boxed()
            .flatMap(set -> World.labels(set).stream())
            .map(Label::message)
            .toList();
    private static final List<String> FRAGMENTS = List.of(
            "给", "api", "web", " ", "项目", "；", "\n", "，", ": ", "in ", " repo", " and ", "、", "都", "不要", "修复", "fix ",
            "push", "提交", "后", "(", ")", "`", "\"", "'", "?", "- ", "1. ", "codex ", "的", "把", "商城", "\u200b", "ﷺ",
            "\ud83d", "😀", "é", "ghost", "[", "]", "*");

    @Provide
    Arbitrary<String> messages() {
        return Arbitraries.of(MESSAGES);
    }

    /** Real messages, heaps of the router's own words and marks, and any characters at all. */
    @Provide
    Arbitrary<String> anything() {
        return Arbitraries.oneOf(
                messages().list().ofMinSize(1).ofMaxSize(3).map(parts -> String.join("；", parts)),
                Arbitraries.of(FRAGMENTS).list().ofMaxSize(16).map(parts -> String.join("", parts)),
                Arbitraries.integers()
                        .between(0, Character.MAX_CODE_POINT)
                        .map(Character::toString)
                        .list()
                        .ofMaxSize(20)
                        .map(parts -> String.join("", parts)));
    }

    @Property(seed = SEED, tries = 5_000)
    void everyInstructionIsMadeOfSpansOfTheMessage(@ForAll("anything") String message) {
        Optional<Plan> running = plan(message, Gate.DIRECT).filter(plan -> plan.trigger() != Trigger.BYPASS);

        Statistics.label("runs")
                .collect(running.isPresent())
                .coverage(checker -> checker.check(true).percentage(percent -> percent > 40));
        running.ifPresent(plan -> {
            assertThat(plan.tasks()).isNotEmpty();
            assertThat(plan.tasks().stream().flatMap(task -> task.instruction().lines()))
                    .allMatch(message::contains);
        });
    }

    @Property(seed = SEED, tries = 2_000)
    void noRequestTextIsLost(@ForAll("requests") List<String> parts) {
        String message = IntStream.range(0, parts.size())
                .mapToObj(i -> parts.get(i).formatted("zq" + i + "x"))
                .collect(joining());

        String instructions = World.route(message, Gate.DIRECT).tasks().stream()
                .map(Task::instruction)
                .collect(joining("\n"));

        IntStream.range(0, parts.size())
                .forEach(i -> assertThat(instructions).as(message).contains("zq" + i + "x"));
    }

    @Provide
    Arbitrary<List<String>> requests() {
        Arbitrary<String> address = Arbitraries.of(
                "",
                "给 api 项目",
                "web: ",
                "in billing, ",
                "然后给 ghost 项目",
                "- 商城项目：",
                "api、web 项目都",
                "for all of them, ",
                "都");
        Arbitrary<String> words = Arbitraries.of(
                "修复 %s",
                "fix %s",
                "add %s in the docs repo",
                "不要改 %s",
                "%s 已经好了",
                "why is %s slow?",
                "use `%s; web: x`",
                "keep %s (a; b)");
        Arbitrary<String> joint = Arbitraries.of("；", "\n", "，", ". ", " and ");
        return address.flatMap(start -> words.flatMap(middle -> joint.map(end -> start + middle + end)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    @Property(seed = SEED, tries = 2_000)
    void widthsLineEndsAndInvisibleCharactersDoNotChangeThePlan(
            @ForAll("messages") String message, @ForAll @IntRange(min = 2, max = 7) int step) {
        StringBuilder disguised = new StringBuilder("\uFEFF");
        int[] characters = message.codePoints().toArray();
        for (int i = 0; i < characters.length; i++) {
            int character = characters[i];
            boolean widen = i % step != 0 && character > ' ' && character <= '~';
            disguised.append(
                    character == '\n'
                            ? "\r\n"
                            : character == ' ' && i % 2 == 0
                                    ? "\u3000"
                                    : Character.toString(widen ? character + 0xFEE0 : character));
            disguised.append(i % step == 1 ? "\u200B" : "");
        }

        Plan plain = World.route(message);

        Statistics.label("has tasks")
                .collect(!plain.tasks().isEmpty())
                .coverage(checker -> checker.check(true).percentage(percent -> percent > 40));
        assertThat(plain.tasks().isEmpty()).as("the plan is empty").isEqualTo(!plain.runs());
        assertThat(outline(World.route(disguised.toString()))).isEqualTo(outline(plain));
    }

    @Property(seed = SEED, tries = 3_000)
    void addingABypassPhraseNeverRunsAnything(
            @ForAll("anything") String message, @ForAll("bypasses") String form, @ForAll Gate gate) {
        Plan plan = plan(form.formatted(message), gate).orElseThrow();

        assertThat(plan.trigger())
                .isIn(
                        gate == Gate.ROUTING_OFF
                                ? List.of(Trigger.BYPASS, Trigger.ROUTING_OFF)
                                : List.of(Trigger.BYPASS));
        assertThat(plan.tasks()).isEmpty();
    }

    @Provide
    Arbitrary<String> bypasses() {
        return Arbitraries.of(
                "不要执行，只分析。%s", "%s\n不要执行，只分析", "%s；先别执行", "Do not execute. %s", "%s\ndon't run anything, just analyze");
    }

    /** Absent for a message that says nothing, which is the only one that may be refused with an error. */
    private static Optional<Plan> plan(String message, Gate gate) {
        try {
            return Optional.of(World.route(message, gate));
        } catch (PctException refused) {
            assertThat(refused).hasMessageMatching("The message (is empty|holds no instruction).*");
            return Optional.empty();
        }
    }

    private static List<Object> outline(Plan plan) {
        return List.of(
                plan.trigger(),
                plan.tasks().stream()
                        .map(task ->
                                List.of(task.target(), Folding.fold(task.instruction()), task.agent(), task.intent()))
                        .toList());
    }
}
