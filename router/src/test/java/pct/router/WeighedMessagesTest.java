package pct.router;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.score.ImaginedProjects;
import pct.rules.Rules;
import pct.rules.config.Environment;

/** Messages that no rule makes plain, and the limits of what the weights may decide about them. */
class WeighedMessagesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex outline the migration and sit tight until i say go      | .:readOnly | weights.ban
            codex 分页给两个方案然后停下，我选完你再写                         | .:readOnly | weights.ban
            it would be nice if the totals updated as I type              | .:change   | weights.order
            codex the annual plan shows the monthly price, looks silly    | .:change   | weights.change
            codex invoices print properly now, accounting agrees. commit  | .:git+COMMIT | weights.git-alone
            """)
    void thePlanNamesTheWeightsThatDecided(String message, String expected, String weights) {
        Plan plan = World.route(message);

        WrittenPlans.assertPlan(plan, expected);
        assertThat(Stream.concat(plan.rules().stream(), plan.tasks().get(0).intent().rules().stream()))
                .contains(weights);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            api: don't push                                  | ignore
            样式先不要改，设计稿还没定                           | ignore
            参数化查询凭什么就能挡住注入，原理讲讲看               | ignore
            codex the first, but don't push yet              | .:open
            codex comit and psuh                             | .:open
            codex don't just explain it, fix it              | .:change
            codex 别光分析了，直接改代码                         | .:change
            codex no, i dont like that. just tell the user it failed and add a retry button | .:change
            """)
    void theWeightsStartNoWorkOnABanOrAQuestionAndStopNoPlainOrder(String message, String expected) {
        WrittenPlans.assertPlan(World.route(message), expected);
    }

    @Test
    void aChangeThatOnlyTheWeightsSeeIsOpenInAReply() {
        String words = "the annual plan shows the monthly price, looks silly";
        Router router = new Router(World.RULES, new ImaginedProjects(World.CURRENT, World.OTHERS));

        assertThat(router.intentOf(words).kind()).isEqualTo(TaskKind.OPEN);
    }

    @Test
    void theUsersOwnRulesAreNotOverruled(@TempDir Path home) throws IOException {
        Path file = Files.createDirectories(home.resolve(".config/pct")).resolve("rules.yaml");
        Files.writeString(file, """
                codeTerms: [{id: my.term, words: [kettle alarm]}]
                codeBans: [{id: my.ban, words: [purple mode]}]
                """);
        Rules rules = Rules.load(new Environment(Map.of("HOME", home.toString()), Path.of("/"), "022"));
        Router router = new Router(rules, new ImaginedProjects(World.CURRENT, World.OTHERS));

        WrittenPlans.assertPlan(router.route("change the kettle alarm", Gate.ROUTING_ON, Optional.empty()), ".:change");
        WrittenPlans.assertPlan(
                router.route("codex add a search box, purple mode", Gate.ROUTING_ON, Optional.empty()), ".:readOnly");
    }
}
