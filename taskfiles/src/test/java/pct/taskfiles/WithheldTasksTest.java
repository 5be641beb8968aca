package pct.taskfiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pct.taskfiles.Planned.plan;
import static pct.taskfiles.Planned.written;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.router.PassedOver;
import pct.router.Plan;
import pct.router.TaskKind;

/** What the author did not mean to run does not run, and is not dropped silently. */
class WithheldTasksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            md  ! ^- [ ] fix a¶## Do not do these yet¶- [ ] fix b^
            md  ! - [ ] fix a¶¶These are for later, do not start them:¶- [ ] fix b
            md  ! - fix a¶¶Please don't start the following until Monday.¶¶- fix b
            md  ! - [ ] fix a¶¶以下任务先不要做：¶- [ ] fix b
            txt ! fix a¶Do not run these yet:¶- fix b
            md  ! - [ ] fix a¶- [ ] fix b (DONE)
            md  ! - [ ] fix a¶- [ ] fix b — **done** in v2
            md  ! - [ ] fix a¶- [ ] [done] fix b
            md  ! - [ ] fix a¶- [ ] fix b ✅ 2026-01-05
            md  ! - [ ] fix a¶- [ ] ~~fix b~~ not needed
            md  ! - [ ] fix a¶- [ ] fix b (blocked by legal)
            md  ! ^## Task 1: fix a¶## Task 2: fix b ✅^
            md  ! ^## Phase 1 ✅¶- fix b¶## Phase 2¶- fix a^
            txt ! fix a¶api: fix b（已完成）
            csv ! task,Progress¶fix a,40%¶fix b,100%
            csv ! 任务,进度¶fix a,40%¶fix b,100%
            csv ! task,owner¶fix a,Li¶fix b (done),Li
            csv ! task,owner¶fix a,Li¶# fix b,Li
            csv ! project,task¶here,fix a¶#api,fix b
            md  ! ^Repo: here¶¶- [ ] fix a¶## api¶Please fix b.^
            """)
    void itIsPassedOverAndListed(String ending, String text) {
        Plan plan = plan("tasks." + ending, text);

        assertThat(written(plan)).isEqualTo("here=fix a");
        assertThat(plan.passedOver()).extracting(PassedOver::text).anyMatch(listed -> listed.contains("fix b"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- [ ] change the icon to ✅",
                "- [ ] call finish(done)",
                "- [ ] add states (open, done)",
                "- [ ] add a cache (done when the tests pass)",
                "- [ ] use ~~redis~~ postgres",
                "Do not start phase 2 before phase 1.¶¶- [ ] fix a",
                "## Don't forget¶- [ ] fix a",
                "## Acceptance criteria¶- [ ] fix a",
                "## Description¶- it is slow¶## Definition of done¶- [ ] fix a",
                "Add providers without changing any code. Do not change the public API.¶¶- [ ] fix a",
                "- README: no changes¶- No code changes needed in the client.¶¶- [ ] fix a",
                "Other than the parser, do not edit any files.¶¶- [ ] fix a",
                "Do not change any code.¶¶- [ ] update the README"
            })
    void similarWordsWithholdNothing(String text) {
        assertThat(plan("plan.md", text).tasks())
                .singleElement()
                .matches(task -> task.intent().kind().mayEdit());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- [ ] fix a¶## Acceptance criteria¶- [ ] it is fast",
                "- [ ] fix a¶- Definition of done:¶  - [ ] it is fast",
                "# Plan¶- fix a¶## 验收标准¶### 性能¶- [ ] it is fast",
                "## Story¶**Success criteria:**¶- [ ] it is fast¶¶**Tasks:**¶- [ ] fix a"
            })
    void criteriaAreContext(String text) {
        Plan plan = plan("plan.md", text);

        assertThat(written(plan)).isEqualTo("here=fix a");
        assertThat(plan.contextOf(1)).contains("- [ ] it is fast");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            md  ! Analysis only, do not change any code.¶¶- [ ] fix a       ! line 1: this forbids changes
            md  ! ^- [ ] fix a¶## Notes¶- **Do not** edit any files^        ! line 3: this forbids changes
            md  ! ---¶mode: read-only¶---¶- [ ] fix a                       ! line 2: this forbids changes
            md  ! > 先别改代码¶¶- [ ] 修复登录                                 ! line 1: this forbids changes
            csv ! project,task,notes¶api,fix a,do not change any code       ! line 2: this forbids changes
            csv ! Research only¶project,task¶api,fix a                      ! line 1: this forbids changes
            md  ! No PRs.¶¶- [ ] fix a and open a PR                        ! line 1: this forbids the pull request
            md  ! - [ ] fix a and open a PR¶¶不要提 MR                       ! line 3: this forbids the pull request
            csv ! task,notes¶fix a and open a PR,don't open a pull request  ! line 2: this forbids the pull request
            txt ! ^# no pull requests¶fix a and open a PR^                  ! line 1: this forbids the pull request
            txt ! fix a and open a PR¶No PRs, please                        ! line 2: this line only forbids
            txt ! fix a¶Analysis only, do not change any code               ! line 2: this line only forbids
            md  ! - [ ] fix a¶¶Do not start these yet.                      ! line 3: this says not to start
            md  ! ^These are for later:¶## api¶- [ ] fix a^                 ! line 1: this says not to start
            csv ! task,notes¶fix a,don't start yet                          ! line 2: this says not to start
            """)
    void aTaskThatBreaksABanIsRefused(String ending, String text, String complaint) {
        assertThatThrownBy(() -> plan("tasks." + ending, text)).hasMessageContaining(complaint);
    }

    @Test
    void aBanOnWritingSettlesTheOpenTasksOfItsOwnSection() {
        Plan plan = plan(
                "plan.md",
                "## Research¶Analysis only.¶- [ ] check the logs for errors¶- [ ] memory use of the parser¶## Build¶- [ ] fix a");

        assertThat(plan.tasks())
                .extracting(task -> task.intent().kind())
                .containsExactly(TaskKind.READ_ONLY, TaskKind.READ_ONLY, TaskKind.CHANGE);
    }
}
