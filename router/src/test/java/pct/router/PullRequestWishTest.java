package pct.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.router.followup.FollowUpReader;
import pct.router.score.ImaginedProjects;
import pct.rules.Rules;

class PullRequestWishTest {
    private final Router router = new Router(Rules.defaults(), new ImaginedProjects("here", List.of("api")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add search and open a PR                              | false |
            add search and open a draft PR                        | true  |
            add search and open a pull request as a draft         | true  |
            add a draft mode and open a PR                        | false |
            add search and open a PR against release/2.1          | false | release/2.1
            add search, then open a PR into the `develop` branch  | false | develop
            add search and open a PR to upstream                  | false |
            add search and open a PR to fix the ticket            | false |
            add search and open a PR for review                   | false |
            fix the parser and open a PR with a link to docs      | false |
            open a PR to add a search box                         | false |
            open a PR that upgrades lodash to 4.17.21             | false |
            open a PR to switch the deploy target to staging      | false |
            open a draft PR adding a search box                   | true  |
            open a PR against develop to add a search box         | false | develop
            open a PR for issue #12                               | false |
            提个 PR 修复登录                                        | false |
            增加搜索，提个草稿 PR                                     | true  |
            增加搜索并提个 MR 到 develop                              | false | develop
            增加搜索，向 dev 分支提个 PR                               | false | dev
            """)
    void wordsSayWhetherItIsADraftAndNameItsBase(String message, boolean draft, String base) {
        Intent intent = router.intentOf(message);

        assertThat(intent.wishes()).contains(Wish.PULL_REQUEST, Wish.PUSH, Wish.COMMIT);
        assertThat(intent.kind().mayEdit()).isTrue();
        assertThat(intent.asks(Wish.DRAFT)).isEqualTo(draft);
        assertThat(intent.base()).isEqualTo(Optional.ofNullable(base));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "open a PR",
                "open a PR to main",
                "open a PR to develop please",
                "open a PR to get it reviewed",
                "open a PR that explains the change"
            })
    void aPullRequestAloneIsNoOrderToChangeOrCommitTheUsersFiles(String message) {
        assertThat(router.intentOf(message).wishes())
                .contains(Wish.PULL_REQUEST)
                .doesNotContain(Wish.COMMIT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            commit the fix and open a PR                           | true
            open a draft PR against release/2.1                    | true
            fix #1 and open a PR                                   | false
            fix https://git.example.org/a/b/issues/1 and open a PR | false
            fix it and open a PR                                   | false
            make it work and push                                  | false
            """)
    void onlyAnOrderWithNoWorkInItDeliversTheLastChange(String message, boolean delivers) {
        assertThat(new FollowUpReader(Rules.defaults(), router)
                        .read(message)
                        .kind()
                        .delivers())
                .isEqualTo(delivers);
    }

    @Test
    void anOptionAddsOneToAChangeAndNotToAQuestion() {
        assertThat(router.intentOf("add search, but don't push to main")
                        .withPullRequest(true)
                        .wishes())
                .contains(Wish.PULL_REQUEST, Wish.DRAFT, Wish.PUSH);
        assertThat(router.intentOf("what does the parser do?")
                        .withPullRequest(false)
                        .wishes())
                .doesNotContain(Wish.PUSH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"add search, but don't push", "add search. No PR", "增加搜索，不要提交"})
    void anOptionOverridesNoBan(String message) {
        assertThatThrownBy(() -> router.intentOf(message).withPullRequest(false))
                .hasMessageContaining("forbids");
    }
}
