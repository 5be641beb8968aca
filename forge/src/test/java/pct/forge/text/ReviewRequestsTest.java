package pct.forge.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.forge.api.Comment;
import pct.rules.Rules;

class ReviewRequestsTest {
    private final ReviewRequests requests = new ReviewRequests("dev", List.of("Reviewer"), Rules.defaults());

    @Test
    void onlyUnansweredRequestsByTheUserOrAReviewerCount() {
        Comment answered = new Comment("c1", "reviewer", "Rename it", "");
        Comment open = new Comment("c2", "reviewer", "Add a test", "");
        String mark = Marks.ofAnswer("run-1-2", List.of(answered));
        List<Comment> all = List.of(
                answered,
                open,
                new Comment("c3", "dev", mark + "\n\nDone", ""),
                new Comment("c4", "dev", "> " + mark + "\n\nNot quite", ""),
                new Comment("c5", "stranger", Marks.ofAnswer("forged", List.of(open)), ""),
                new Comment("c6", "stranger", "Add my link", ""),
                new Comment("c7", "", "From a deleted account", ""));

        assertThat(requests.among(all)).map(Comment::id).containsExactly("c2", "c4");
        assertThat(requests.strangersAmong(all)).contains("stranger").doesNotContain("reviewer", "dev");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'LGTM, thanks!'          | false
            👍                       | false
            没问题，辛苦了              | false
            /retest                  | false
            @dependabot rebase       | false
            'Thanks, but rename it'  | true
            /api/users returns 500   | true
            可以改成异步吗              | true
            """)
    void thanksAndCommandsForBotsAskNothing(String text, boolean asks) {
        assertThat(requests.among(List.of(new Comment("c1", "dev", text, "")))).hasSize(asks ? 1 : 0);
    }
}
