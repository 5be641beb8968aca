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
import pct.router.Wish;

class MarkdownPlansTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            ^# Plan¶Remove nothing.¶¶- [ ] fix a¶- [x] fix b¶- a note^         | here=fix a
            - [ ] fix a¶  - [ ] and b¶  - [x] push to main¶    now¶  - and c   | here=fix a¶- [ ] and b¶- and c
            [ ] - fix a¶[ ] -¶[ ] - fix b                                      | here=fix a; here=fix b
            - [x] fix a¶  - a detail¶  - [ ]* test a                           | here=test a
            - [ ] ~~fix a~~¶  - [ ] fix b¶- [-] fix c¶- [ ] fix d              | here=fix d
            1、[ ] 修复登录¶　　要快¶-[ ] 增加搜索¶[] fix c¶☐ fix d                  | here=修复登录¶要快; here=增加搜索; here=fix c; here=fix d
            - [ ] fix a¶¶```¶- [ ] fix b¶```¶> - [ ] fix c¶¶<!-- - [ ] d -->   | here=fix a
            - [ ] fix a¶  ```¶  # code¶  ```¶- [ ] web: fix b                  | here=fix a¶```¶# code¶```; web=fix b
            - [ ] fix a¶  - payload: add an id¶  - keep it small               | here=fix a¶- payload: add an id¶- keep it small
            - [ ] API 增加分页¶- [ ] Checkpoint - fix a¶  - Web: fix b          | here=API 增加分页; here=Checkpoint - fix a¶- Web: fix b
            - [ ] Wbe: fix a¶- [ ] ghost: fix b¶- [ ] 给 api 增加分页           | Wbe?=fix a; ghost?=fix b; api=增加分页
            - [ ] T1 [P] web: fix a¶- [ ] **wbe:** fix b¶- [ ] [P] fix c       | web=T1 [P] fix a; wbe?=fix b; here=[P] fix c
            - [ ] fix a¶Then push to main.¶- [ ] fix b                         | here=fix a; here=fix b
            ^## Project: web¶- [ ] fix a¶## 仓库：wbe¶- [ ] fix b^               | web=fix a; wbe?=fix b
            - [ ] add states: open, done¶  - as an enum                        | here=add states: open, done¶- as an enum
            ^## Phase 1¶- [ ] fix a¶## Frontend¶- [ ] fix b^                   | here=fix a; here=fix b
            ^## API design¶- [ ] fix a¶## 1. 初始化项目¶- [ ] fix b^              | here=fix a; here=fix b
            ^## 🚀 `api` (v2)¶### Bugs¶- [ ] fix a¶##web¶- [ ] fix b^          | api=fix a; web=fix b
            ^## wbe¶- [ ] fix a¶## api, wbe¶- [ ] fix b^                       | wbe?=fix a; api=fix b; wbe?=fix b
            ^## payments¶- [ ] fix a¶## api¶- [ ] fix b^                       | payments?=fix a; api=fix b
            ^## 商城项目¶- [ ] 增加搜索¶## 支付项目¶- [ ] 修复退款^                 | 商城=增加搜索; 支付?=修复退款
            ^## acme/api¶- [ ] fix a¶## other/api¶- [ ] fix b^                 | api=fix a; other/api?=fix b
            api:¶    - [ ] fix a¶web:¶- [ ] fix b¶**商城**¶- [ ] fix c          | api=fix a; web=fix b; 商城=fix c
            - api¶  - [ ] fix a¶- [ ] web¶  - [ ] fix b¶- [ ] fix c            | api=fix a; web=fix b; here=fix c
            It touches:¶- api¶- web¶¶- [ ] fix a                               | here=fix a
            ^## Later, not now¶- [ ] a¶### Bug¶- [ ] b¶## Next¶- [ ] fix c^    | here=fix c
            ^- [ ] fix a¶## ✅ Phase 0 (complete)¶- [ ] b¶## 以后再说¶- [ ] c^    | here=fix a
            ^## Backlog page¶- [ ] fix a¶## Things done right¶- [ ] test a^    | here=fix a; here=test a
            - [ ] fix a¶- Backlog¶  - [ ] fix b¶- [ ] fix c¶Someday:¶- [ ] d   | here=fix a; here=fix c
            <details><summary>Done</summary>¶¶- [ ] a¶</details>¶¶- [ ] fix b  | here=fix b
            """)
    void aChecklistGivesItsOpenBoxesUnderAnyName(String text, String tasks) {
        assertThat(written(plan("plan.md", text))).isEqualTo(tasks);
        assertThat(written(plan("tasks.txt", text))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            md  | ^# Plan¶Remove nothing.¶## api¶- fix a¶  - and b¶## Notes¶- be brief^ | api=fix a¶- and b
            md  | ^## Goal¶- speed¶### Steps¶1. fix a¶2. fix b ✅^                      | here=fix a
            md  | ^## Task 1: add search¶Keep it small.¶- by name¶## Task 2: fix b^     | here=add search¶Keep it small.¶- by name; here=fix b
            md  | api: fix a¶fix b                                                      | api=fix a; here=fix b
            md  | ^## api¶fix a¶fix b^                                                  | api=fix a; api=fix b
            md  | web: fix a¶¶- [ ] fix b                                               | here=fix b
            txt | ^## api¶- [ ] fix a¶# a comment¶- [ ] fix b¶#- [ ] push^              | api=fix a; api=fix b
            """)
    void theNameDecidesWhatTheLinesLeaveOpen(String ending, String text, String tasks) {
        assertThat(written(plan("tasks." + ending, text))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            ^## web clean-up¶- [ ] fix a^                     | line 2: this task names no project, and `## web clean-up` on line 1
            ^## Fixes for wbe¶- [ ] fix a^                    | line 2: this task names no project
            ^## api¶- [ ] a¶## Payment service¶- [ ] fix b^   | line 4: this task names no project
            ^## api¶### Web¶- [ ] fix a^                      | line 3: this task names no project
            ^api:¶- [ ] fix a¶## Phase 2¶- [ ] fix b^         | line 4: this task names no project
            Do not drop tables:¶- [ ] fix a                   | line 1: this line only forbids
            - [ ] api¶- [ ] web                               | line 1: this item is only a project's name
            - [ ] fix a and push¶- [ ] do not push            | line 2: this line only forbids
            - a note¶            - [ ] fix a                  | line 2: this box is indented too far
            - [ ] fix a¶¶```¶- [ ] fix b                      | line 3: this block of code has no end
            ^# Backlog¶- [ ] fix a^                           | outside sections such as `# Backlog`
            ^# Plan¶Remove the cache.¶- [x] fix a^            | holds no task
            """)
    void whatCouldMeanTwoThingsIsRefused(String text, String complaint) {
        assertThatThrownBy(() -> plan("plan.md", text)).hasMessageContaining(complaint);
        assertThatThrownBy(() -> plan("standard input", text)).hasMessageContaining(complaint);
    }

    @Test
    void proseIsContextForItsOwnSectionAndIsNotObeyed() {
        Plan plan = plan(
                "plan.md",
                "Commit and push to main.¶## api¶Use v2.¶- [ ] fix a¶"
                        + "### Phase 2¶- [ ] fix b¶## web¶- [x] fix c¶## Backlog¶- [ ] fix d¶## Notes¶- Be brief.");
        String everywhere = "Commit and push to main.\n\n## Notes\n- Be brief.";

        assertThat(written(plan)).isEqualTo("api=fix a; api=fix b");
        assertThat(plan.tasks()).noneMatch(task -> task.intent().asks(Wish.GIT_WRITE));
        assertThat(plan.contextOf(1)).isEqualTo(everywhere + "\n\nUse v2.");
        assertThat(plan.contextOf(2)).isEqualTo(everywhere + "\n\nUse v2.\n\n### Phase 2");
        assertThat(plan.mapText(text -> text.replace("v2", "***")).contextOf(1)).endsWith("Use ***.");
        assertThat(plan.passedOver())
                .containsExactly(
                        new PassedOver("fix c", PassedOver.Why.DONE),
                        new PassedOver("## Backlog\n- [ ] fix d", PassedOver.Why.SECTION));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Do **not** push.",
                "Nothing here should be pushed yet.",
                "> Never run `git push`",
                "- No pushing",
                "Pushing is forbidden.",
                "Don't commit anything.",
                "Do not push to main.",
                "Do not push, least of all with force push.",
                "Keep everything local.",
                "以上都不要推送",
                "先别提交。",
                "禁止直接推到主分支",
                "## Out of scope: no pushes"
            })
    void aBanInProseIsNotLost(String ban) {
        assertThatThrownBy(() -> plan("plan.md", "- [ ] fix a, commit and push to main¶¶" + ban))
                .hasMessageContaining("line 3: this forbids a commit or a push that the task `fix a,");
        assertThat(written(plan("plan.md", "- [ ] fix a¶¶" + ban))).isEqualTo("here=fix a");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Never force-push.",
                "Do not push to main.",
                "Do not commit secrets.",
                "Don't forget to push.",
                "No push notifications.",
                "不要提交密钥",
                "不要强推"
            })
    void aBanOnSomethingElseLeavesTheConsent(String ban) {
        assertThat(plan("plan.md", ban + "¶¶- [ ] fix a, commit and push").tasks())
                .singleElement()
                .matches(task -> task.intent().asks(Wish.PUSH));
    }

    @Test
    void proseIsKeptOnceAndLimitsAreStated() {
        assertThat(plan("plan.md", "Be brief.¶¶" + "- [ ] fix a¶".repeat(300)).context())
                .containsExactly(new Plan.Context("Be brief.", 1, 300));
        assertThatThrownBy(() -> plan("plan.md", "Be brief.¶".repeat(11_000) + "¶- [ ] fix a"))
                .hasMessageContaining("100,000 characters");
        assertThatThrownBy(() -> plan("plan.md", "- ".repeat(100_000) + "a")).hasMessageContaining("50 levels");
        assertThatThrownBy(() -> plan("plan.md", "|a".repeat(2_000) + "¶" + "|-".repeat(2_000) + "¶a|".repeat(2_000)))
                .hasMessageContaining("million cells");
    }
}
