package pct.router.followup;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.Intent;
import pct.router.Router;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.router.score.ImaginedProjects;
import pct.rules.Rules;

class FollowUpReaderTest {
    private static final Rules RULES = Rules.defaults();
    private static final Router ROUTER = new Router(RULES, new ImaginedProjects("api", List.of()));
    private static final FollowUpReader READER = new FollowUpReader(RULES, ROUTER);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            DIFF                 | show me the diff; diff; can I see the changes?; what did you change?; 看下改动; 给我看看 diff; 改了啥; codex show me the diff
            ACCEPT               | accept; LGTM, accept it; ok apply it; 接受; 好的，采纳
            REJECT               | reject; discard it; throw it away; 不要了; 算了，不要了; 这个改动不要了
            DELIVER              | looks good, commit it and push to feat/x; push it; commit, don't push; 提交并推送; 没问题，提交吧; 推到 main; open a PR
            DELIVER_WITH_DETAILS | commit it with the message "add search"; 提交，提交信息写：增加搜索
            CORRECTION           | continue; 继续; no, use the other approach; actually make it blue; 不对，换一种方法; 改成蓝色; try again; still broken
            CHOICE               | yes; no; 2; the second one; 第二个; 都行
            CHAT                 | thanks; 谢谢; good morning; tell me a joke; 中午吃什么; no thanks; continue the story; actually book a table for dinner
            QUESTION             | why did you do that?; 为什么这样做; also, what is the capital of France?; but why is the sky blue
            TECHNICAL            | commit my changes; commit the hotfix; commit everything; fix the login and commit; 提交所有改动
            """)
    void tellsTheKindOfWords(FollowUp.Kind kind, String messages) {
        assertThat(messages.split("; ", -1))
                .allSatisfy(message -> assertThat(READER.read(message).kind()).isEqualTo(kind));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Should I use Postgres or SQLite? | go with sqlite       | true
            按时间还是按价格排序？              | 按价格                | true
            What should the limit be?        | what time is it there | false
            Should it be stored in SQLite?   | is the store open     | false
            我们应该使用哪个数据库？             | 明天应该穿什么         | false
            缓存用 Redis 还是内存？             | 帮我清一下微信缓存      | false
            用什么数据库？                     | 中午吃什么             | false
            """)
    void anAnswerEchoesItsQuestion(String question, String message, boolean echoes) {
        assertThat(READER.echo(message, question) >= 0.5).isEqualTo(echoes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            add a and push            | UNDER_WAY   | the second one         | CHANGE    | PUSH
            add a and push            | UNDELIVERED | use b, don't push      | CHANGE    |
            add a and push            | DONE        | add b, only commit it  | CHANGE    | COMMIT
            add a, commit and push    | UNDER_WAY   | don't push yet         | CHANGE    | COMMIT
            add a, commit and push    | UNDER_WAY   | hold off on pushing    | CHANGE    | COMMIT
            add a, commit and push    | UNDER_WAY   | b. I'll push it myself | CHANGE    | COMMIT
            add a, commit and push    | UNDER_WAY   | A, but don't commit yet | CHANGE   |
            add a, commit and push    | UNDER_WAY   | don't commit it for now | CHANGE   |
            add a, commit and push    | UNDER_WAY   | 用第一个，先别提交         | CHANGE    |
            add a, don't commit       | DONE        | commit it              | CHANGE    | COMMIT
            add a and force push      | DONE        | rename it to b         | CHANGE    | PUSH
            add a and push to main    | DONE        | rename it to b         | CHANGE    |
            add a and push to main    | UNDELIVERED | try again              | CHANGE    | PUSH PUSH_MAIN
            add a and push to main    | UNDELIVERED | push to feat/a instead | CHANGE    | PUSH
            add a, commit everything  | DONE        | rename it to b         | CHANGE    | COMMIT
            add a and push            | UNDELIVERED | why did it fail?       | READ_ONLY |
            add a and push            | UNDER_WAY   | don't edit any files   | READ_ONLY |
            review the parser         | UNDER_WAY   | the new one            | READ_ONLY |
            review the parser         | DONE        | fix the first finding  | CHANGE    |
            """)
    void newerWordsWinAndUsedConsentToMainOrForceIsGone(
            String order, Situation situation, String reply, TaskKind kind, String consents) {
        Intent next = NextIntent.of(
                        ROUTER.intentOf(order), situation, READER.read(reply).intent())
                .now();

        assertThat(next.kind()).isEqualTo(kind);
        assertThat(Stream.of(Wish.COMMIT, Wish.COMMIT_ALL, Wish.PUSH, Wish.PUSH_MAIN, Wish.FORCE_PUSH)
                        .filter(next::asks)
                        .map(Wish::name)
                        .collect(joining(" ")))
                .isEqualTo(consents == null ? "" : consents);
    }
}
