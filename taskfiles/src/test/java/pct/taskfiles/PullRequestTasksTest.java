package pct.taskfiles;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.Task;
import pct.router.Wish;

class PullRequestTasksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            yaml ! defaults: {pullRequest: true}¶tasks: [fix a, {instruction: fix b, pullRequest: false}, {instruction: fix c, pullRequest: draft}] ! yes no draft
            csv  ! project,task,pullRequest¶api,fix a,TRUE¶api,fix b,¶web,fix c,草稿                                                                 ! yes no draft
            md   ! ---¶pullRequest: draft¶---¶- [ ] fix a ! draft
            csv  ! Project,Task,Pull Request¶api,fix a,yes¶api,fix b,#12 ! yes no
            csv  ! project,task,PR¶api,fix a,yes                                                                                                   ! no
            """)
    void aKeyOrAColumnAsksForOne(String ending, String text, String expected) {
        assertThat(Planned.plan("tasks." + ending, text).tasks().stream()
                        .map(Task::intent)
                        .map(intent ->
                                intent.asks(Wish.DRAFT) ? "draft" : intent.asks(Wish.PULL_REQUEST) ? "yes" : "no")
                        .collect(joining(" ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            - {instruction: fix a, pullRequest: maybe}               ! true, false or draft
            - {instruction: fix a and open a PR, pullRequest: false} ! pullRequest: false
            - {instruction: fix a. Do not push, pullRequest: true}   ! forbids
            """)
    void aContradictionIsRefusedWithItsLine(String text, String complaint) {
        assertThatThrownBy(() -> Planned.plan("tasks.yaml", text)).hasMessageContainingAll("line 1", complaint);
    }

    @Test
    void aBanInProseHoldsAgainstTheOption() {
        TaskFiles usual = Planned.FILES;
        TaskFiles files = new TaskFiles(
                usual.rules(),
                usual.projects(),
                usual.folders(),
                usual.agents(),
                Optional.empty(),
                intent -> intent.withPullRequest(false));

        assertThatThrownBy(() -> files.plan("plan.md", "Do not push anything.\n\n- [ ] fix a\n"))
                .hasMessageContaining("line 1");
    }
}
