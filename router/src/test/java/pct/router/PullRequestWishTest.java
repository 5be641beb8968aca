package pct.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
            增加搜索，提个草稿 PR                                     | true  |
            增加搜索并提个 MR 到 develop                              | false | develop
            增加搜索，向 dev 分支提个 PR                               | false | dev
            """)
    void wordsSayWhetherItIsADraftAndNameItsBase(String message, boolean draft, String base) {
        Intent intent = router.intentOf(message);

        assertThat(intent.wishes()).contains(Wish.PULL_REQUEST, Wish.PUSH, Wish.COMMIT);
        assertThat(intent.asks(Wish.DRAFT)).isEqualTo(draft);
        assertThat(intent.base()).isEqualTo(Optional.ofNullable(base));
    }

    @Test
    void aPullRequestAloneIsNoOrderToCommitTheUsersFiles() {
        assertThat(router.intentOf("open a PR").wishes()).contains(Wish.PULL_REQUEST).doesNotContain(Wish.COMMIT);
    }

    @Test
    void anOptionAddsOneToAChangeAndNotToAQuestion() {
        assertThat(router.intentOf("add search, but don't push to main").withPullRequest(true).wishes()).contains(Wish.PULL_REQUEST, Wish.DRAFT, Wish.PUSH);
        assertThat(router.intentOf("what does the parser do?").withPullRequest(false).wishes()).doesNotContain(Wish.PUSH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"add search, but don't push", "add search. No PR", "增加搜索，不要提交"})
    void anOptionOverridesNoBan(String message) {
        assertThatThrownBy(() -> router.intentOf(message).withPullRequest(false)).hasMessageContaining("forbids");
    }
}
