package pct.taskfiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pct.taskfiles.Planned.plan;
import static pct.taskfiles.Planned.written;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.PassedOver;
import pct.router.Plan;
import pct.router.Target;
import pct.router.Task;

/** CSV, Markdown tables and lists of repositories. */
class TablesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            project,task¶web,"add a box, and commit"                    ! web=add a box, and commit
            web,"add a box, and commit"                                 ! web=add a box, and commit
            Chores¶wbe,add a¶api,"add ""b""¶and c"                      ! wbe?=add a; api=add "b"¶and c
            ghost,"add a, and commit"                                   ! ghost?=add a, and commit
            web;add a;done¶api;add b, then c;                           ! api=add b, then c
            sep=;¶Tasks;¶;¶ TASK ; Repo ¶add a, b; "web"¶;¶¶add c;api   ! web=add a, b; api=add c
            本周任务→¶项目→任务→状态¶商城→增加搜索→待办¶web→修复登录→已完成    ! 商城=增加搜索
            项目，任务¶商城，增加搜索                                      ! 商城=增加搜索
            ^# exported¶#,Project,Title,Description¶#1,api,add a,in b^  ! api=add a¶in b
            project,task,Done?¶"api, web",add a,no¶api,add b,TRUE       ! api=add a; web=add a
            Key,Summary,Status¶A-1,add a,To Do¶A-2,add b,In Review      ! here=add a
            repo,task¶acme/api,add a¶other/api,add b¶,web: add c        ! api=add a; other/api?=add b; web=add c
            task,repo¶"#header is too tall",web¶#12 add a,api           ! web=#header is too tall; api=#12 add a
            task,status¶"bump the version; commit infra repo",todo      ! here=bump the version; commit infra repo
            project,task¶api,fix it in the web repo¶project,task        ! api=fix it in the web repo
            """)
    void csvIsReadUnderAnyName(String text, String tasks) {
        assertThat(written(plan("tasks.csv", text))).isEqualTo(tasks);
        assertThat(written(plan("tasks.txt", text))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            Chores¶| Project | Task |¶|---|---|¶| **web** | add `a \\| b` |¶| | |¶| wbe | add c<br>and d | ! web=add `a | b`; wbe?=add c¶and d
            ^## api¶任务 | 状态¶:-|:-¶增加搜索 | ⬜¶修复登录 | ✅¶~~删除缓存~~ |^       ! api=增加搜索
            | | Repo | Task |¶|-|-|-|¶| [x] | api | add a |¶| [ ] | web | add b | ! web=add b
            | Project | Task |¶|-|-|¶| web | add a |¶¶- [ ] fix b                ! here=fix b
            | File | Description |¶|-|-|¶| a.js | remove it |¶¶- fix b           ! here=fix b
            """)
    void markdownTablesAreReadUnderAnyName(String text, String tasks) {
        assertThat(written(plan("tasks.md", text))).isEqualTo(tasks);
        assertThat(written(plan("tasks.txt", text))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '^', textBlock = """
            csv ! project,task¶api,"a¶b"¶¶web,add a, do not push   ! line 5: this row has more cells
            txt ! web,add a box, and commit                        ! line 1: this row has more cells
            md  ! project|task¶-|-¶web|run a | b                   ! line 3: this row has more cells
            csv ! project,task¶api,add a¶web,"add b¶api,add c      ! line 3: a quoted cell does not end
            csv ! project,task¶api,add a¶,add b                    ! line 3: this row names no project
            csv ! project,task¶api,                                ! line 2: this row has no task
            csv ! project,task,status¶api,add a,half               ! line 2: it is not clear whether `half`
            csv ! place,task¶api,add a                             ! line 1: the column `place` holds names of projects
            csv ! project,repo,task¶x,api,add a                    ! line 1: the columns `project` and `repo`
            csv ! project,task,timeout¶api,add a,soon              ! line 2, key `timeout`
            csv ! project,task,notes¶api,add a and push,no pushing ! line 2: this forbids a commit or a push
            csv ! Do not push¶project,task¶api,add a and push      ! line 1: this forbids a commit or a push
            csv ! task,repo¶#header is too tall,web                ! line 2: this line starts with #
            csv ! task,status¶"api: fix a; web: fix b",todo        ! line 2, key `instruction`: a row is one task
            csv ! left,right¶up,down                               ! has no header
            txt ! api: fix a¶web,"add a box, and commit"           ! line 2: this looks like a row of CSV
            txt ! ^# web: fix a¶- [ ] fix b^                       ! line 2: this task names no project
            txt ! | web | add a |                                  ! line 1: a table needs a row
            txt ! ^# ours¶acme/api¶acme/web^                       ! line 2: this looks like a list of repositories
            """)
    void whatCouldMeanTwoThingsIsRefused(String ending, String text, String complaint) {
        assertThatThrownBy(() -> plan("tasks." + ending, text)).hasMessageContaining(complaint);
    }

    @Test
    void columnsAreKeysOrContext() {
        Plan plan = plan(
                "tasks.csv",
                "id,project,task,agent,Max Retries,needs,status,Remarks¶a,api,add a,,,,done,¶b,api,add b and push,,,,,¶"
                        + "c,web,add c,claude,2,\"a, b\",,do not push");
        Task last = plan.tasks().get(1);

        assertThat(last.agent()).contains("claude");
        assertThat(last.listing().settings().maxRetries()).contains(2);
        assertThat(last.listing().needs()).containsExactly("b");
        assertThat(plan.context()).containsExactly(new Plan.Context("Remarks: do not push", 2, 2));
        assertThat(plan.passedOver()).containsExactly(new PassedOver("a | api | add a | done", PassedOver.Why.DONE));
        assertThatThrownBy(() -> plan("tasks.csv", "project,task¶" + "api,add a¶".repeat(30_000)))
                .hasMessageContaining("20,000 rows");
    }

    @Test
    void aListGivesOneTaskForEachRepository() {
        Plan plan = Planned.FILES.planForEach(
                "repos.txt", "# ours\nacme/api\n\n web # the site\napi\nother/api\n", "fix it in the here repo");

        assertThat(plan.tasks()).extracting(task -> task.target().name()).containsExactly("api", "web", "other/api");
        assertThat(plan.tasks().get(2).target())
                .isInstanceOfSatisfying(
                        Target.Invalid.class,
                        invalid -> assertThat(invalid.reason()).contains("Clone it"));
        assertThatThrownBy(() -> Planned.FILES.planForEach("repos.txt", "# none\n", "fix a"))
                .hasMessageContaining("names no repository");
    }
}
