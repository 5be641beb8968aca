package pct.router;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.batch.Folders;
import pct.router.batch.Format;
import pct.router.batch.TaskFiles;
import pct.router.score.ImaginedProjects;

/** In the tables, ¶ is a line end, and a plan is written as "project=instruction" for each task. */
class TaskFilesTest {
    private static final Folders NO_FOLDERS = new Folders() {
        @Override
        public Lookup at(String path) {
            return new Lookup.Missing(Path.of(path));
        }

        @Override
        public Map<String, Lookup> matching(String glob) {
            return Map.of();
        }
    };
    private static final TaskFiles FILES = new TaskFiles(
            World.RULES,
            new ImaginedProjects("here", List.of("api", "web", "商城", "007", "1.10", "no")),
            NO_FOLDERS,
            Set.of("codex", "claude"),
            Optional.empty());

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            fix a¶api: fix b¶fix c                          | here=fix a; api=fix b; here=fix c
            api: fix a; web: fix b                          | api=fix a; web=fix b
            api:¶fix a¶web: fix b¶fix c¶web¶fix d           | api=fix a; web=fix b; api=fix c; web=fix d
            ~## api¶- fix a¶  - and b¶- fix c~              | api=fix a¶- and b; api=fix c
            api:¶  - fix a¶    more¶  - fix b               | api=fix a¶more; api=fix b
            api:¶  fix a¶  more                             | api=fix a¶more
            api: fix a¶¶  # why¶  more¶    deeper           | api=fix a¶more¶  deeper
            api: fix these:¶- a¶- b¶fix c                   | api=fix these:¶- a¶- b; here=fix c
            api, web:¶fix a                                 | api=fix a; web=fix a
            商城项目：¶１、增加搜索¶　　要分页¶②修复登录          | 商城=增加搜索¶要分页; 商城=修复登录
            【api】¶给 payout 加日志                           | api=给 payout 加日志
            api:¶fix a¶payments:¶fix b                      | api=fix a; payments?=fix b
            api:¶fix a¶## ghost¶fix b                       | api=fix a; ghost?=fix b
            api:¶fix a¶当前项目：¶fix b                       | api=fix a; here=fix b
            Weekend chores¶=====¶api: fix a¶dark mode       | api=fix a; here=dark mode
            ~## api¶### Bugs¶- fix a¶# a note¶- fix b~       | api=fix a; api=fix b
            - fix a¶  - [x] push to main¶  - and b          | here=fix a¶- and b
            fix a¶<!--¶- fix b¶-->¶- ✅ fix c                | here=fix a
            TODO:¶- api: fix a¶- [x] web: fix b             | api=fix a
            api: fix a, 不要执行，只分析¶web: fix b            | web=fix b
            ~# notes¶fix a¶```¶# code¶web: fix b¶```¶fix c~ | here=fix a¶```¶# code¶web: fix b¶```; here=fix c
            """)
    void readsText(String text, String tasks) {
        assertThat(written(plan(text, Format.TEXT))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            [{projects: [007, 1.10, no], instruction: fix a}]           | 007=fix a; 1.10=fix a; no=fix a
            [{projects: [api，web], instruction: fix a}]                | api=fix a; web=fix a
            [{project: api, instruction: 'fix it in the web repo'}]     | api=fix it in the web repo
            ['web: fix a', {instruction: 给 api 项目修复登录}, fix b]      | web=fix a; api=修复登录; here=fix b
            - project：web¶  instruction：修复登录                          | web=修复登录
            {defaults: {project: web}, tasks: [fix a]}                  | web=fix a
            [{projects: [ghost, 'x-*', api], instruction: fix a}]       | ghost?=fix a; x-*?=fix a; api=fix a
            """)
    void readsYaml(String text, String tasks) {
        assertThat(written(plan(text, Format.YAML))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            YAML | - instruction: a¶  projcet: api                       | line 2, key `projcet`: unknown key. Did you mean `project`?
            YAML | - instruction: a¶  instruction: b                     | line 2, key `instruction`: this key appears twice
            YAML | - instruction: a¶  timeout: [1]                       | line 2, key `timeout`: expected one value
            YAML | - instruction: a¶  project:                           | line 2, key `project`: no project is named
            YAML | - instruction: a¶  agent: gpt                         | line 2, key `agent`: there is no agent `gpt`
            YAML | - fix a¶- project: api                                | line 2, key `instruction`: a value is missing
            YAML | - {id: bump, instruction: a}¶- {id: bump, instruction: b}    | line 2, key `id`: another task has
            YAML | - {id: bump, instruction: a}¶- {needs: bmup, instruction: b} | line 2, key `needs`: no task has the id `bmup`. Did you mean `bump`?
            YAML | - fix a¶- {id: a, needs: a, instruction: a}           | line 2, key `needs`: there is a cycle: a in here → a in here
            YAML | - {needs: b, instruction: a}¶- {id: b, instruction: b} | line 1, key `needs`: there is a cycle: a task in here → b in here →
            YAML | - &a fix a¶- *a                                       | line 2: aliases (*name) are not supported
            JSON | [¶{"instruction": "a",}¶]                             | line 2: this is not valid JSON
            JSON | [¶{"instruction": "a", "instruction": "b"}]           | line 2, key `instruction`: this key appears twice
            TEXT | tasks:¶  - instruction: a                             | line 2: this looks like YAML
            TEXT | ~# api¶fix a~                                         | line 2: this task names no project, and `# api` on line 1
            TEXT | web:¶- fix a¶## api (backend)¶- fix b                 | line 4: this task names no project
            TEXT | web:¶- fix a¶My Shop:¶- fix b                         | line 4: this task names no project
            TEXT | api: fix a¶# web: fix b¶  push to main                | line 3: this indented line follows a comment
            TEXT | api: fix a and push¶以上都不要推送                       | line 2: this line only forbids
            TEXT | Do not run these yet:¶- web: drop the table           | line 1: this line only forbids
            YAML | - instruction: fix #12, do not push                   | line 1: YAML drops the rest
            TEXT | ```¶api: fix a¶```                                    | line 1: this block of code belongs to no task
            TEXT | ~# nothing~                                           | holds no task
            """)
    void namesTheFileAndLineOfAFault(Format format, String text, String complaint) {
        assertThatThrownBy(() -> plan(text, format))
                .hasMessageStartingWith("tasks")
                .hasMessageContaining(complaint);
    }

    @Test
    void consentAndBypassStayOnTheirOwnLine() {
        Plan plan = plan(
                "Plan for tonight¶api:¶fix a and push to main¶fix b¶fix c, don't execute, just analyze", Format.TEXT);

        assertThat(plan.tasks())
                .extracting(task -> task.intent().asks(Wish.PUSH_MAIN))
                .containsExactly(true, false);
        assertThat(plan.passedOver())
                .extracting(PassedOver::why)
                .containsExactly(PassedOver.Why.TITLE, PassedOver.Why.BYPASS);
        assertThat(plan("fix a，不要执行，只分析", Format.TEXT).trigger()).isEqualTo(Trigger.BYPASS);
    }

    @Test
    void aTasksKeysOutrankItsPrefixAndThatTheDefaults() {
        Plan plan = plan(
                "{defaults: {agent: codex, maxRetries: 2}, tasks: [fix a, 用 claude fix b, {instruction: 用 claude fix c, agent: codex, maxRetries: 1}]}",
                Format.YAML);

        assertThat(plan.tasks())
                .extracting(task ->
                        task.agent().orElseThrow() + task.listing().settings().maxRetriesOrDefault())
                .containsExactly("codex2", "claude2", "codex1");
    }

    @Test
    void refusesPastItsLimits() {
        assertThatThrownBy(() -> plan("api, web:¶" + "fix a¶".repeat(5_001), Format.TEXT))
                .hasMessageContaining("10,000 tasks");
        assertThatThrownBy(() -> plan("- a¶".repeat(10_001), Format.YAML)).hasMessageContaining("10,000 tasks");
        assertThatThrownBy(() -> plan("[".repeat(60), Format.JSON)).hasMessageContaining("50 levels");
        assertThatThrownBy(() -> plan("- " + "a".repeat(2 << 20), Format.YAML)).hasMessageContaining("1 MB");
    }

    private static Plan plan(String text, Format format) {
        return FILES.plan("tasks", text.replace('¶', '\n'), format);
    }

    private static String written(Plan plan) {
        return plan.tasks().stream()
                .map(task -> task.target().name()
                        + (task.target() instanceof Target.Invalid ? "?=" : "=")
                        + task.instruction().replace('\n', '¶'))
                .collect(joining("; "));
    }
}
