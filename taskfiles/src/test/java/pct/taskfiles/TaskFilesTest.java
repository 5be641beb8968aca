package pct.taskfiles;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pct.taskfiles.Planned.plan;
import static pct.taskfiles.Planned.written;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.router.PassedOver;
import pct.router.Plan;
import pct.router.Trigger;
import pct.router.Wish;

/** In the tables, ¶ is a line end, and a plan is written as "project=instruction" for each task. */
class TaskFilesTest {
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
            ~api: fix a¶## Backlog¶web: fix b¶## web¶fix c~ | api=fix a; web=fix c
            api: fix a¶Later, not now:¶- web: fix b¶fix c   | api=fix a; here=fix c
            ~## Setup¶fix a~                                | here=fix a
            add the columns id, title, status¶fix a, then b | here=add the columns id, title, status; here=fix a, then b
            api,web: fix a                                  | api=fix a; web=fix a
            ~api: fix a¶## web¶- [ ] fix b¶- fix c~         | api=fix a; web=fix b; web=fix c
            Weekend chores¶=====¶api: fix a¶dark mode       | api=fix a; here=dark mode
            ~## api¶### Bugs¶- fix a¶# a note¶- fix b~       | api=fix a; api=fix b
            - fix a¶  - [x] push to main¶  - and b          | here=fix a¶- and b
            fix a¶<!--¶- fix b¶-->¶- ✅ fix c                | here=fix a
            TODO:¶- api: fix a¶- [x] web: fix b             | api=fix a
            api: fix a, 不要执行，只分析¶web: fix b            | web=fix b
            ~# notes¶fix a¶```¶# code¶web: fix b¶```¶fix c~ | here=fix a¶```¶# code¶web: fix b¶```; here=fix c
            """)
    void readsText(String text, String tasks) {
        assertThat(written(plan("tasks.txt", text))).isEqualTo(tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            [{projects: [007, 1.10, no], instruction: fix a}]           | 007=fix a; 1.10=fix a; no=fix a
            [{projects: [api，web], instruction: fix a}]                | api=fix a; web=fix a
            [{project: api, instruction: 'fix it in the web repo'}]     | api=fix it in the web repo
            ['web: fix a', {instruction: 给 api 项目修复登录}, fix b]      | web=fix a; api=修复登录; here=fix b
            - project：web¶  instruction：修复登录                          | web=修复登录
            {defaults: {project: web}, tasks: [fix a]}                  | web=fix a
            [&a fix a, *a, {project: &p web, instruction: *a}, {project: *p, instruction: fix b}] | here=fix a; here=fix a; web=fix a; web=fix b
            [&t {project: api, instruction: fix a}, {project: web, <<: *t}, {<<: *t, instruction: fix b}] | api=fix a; web=fix a; api=fix b
            {base: &a {project: api}, x-more: &b {project: web, instruction: fix a}, tasks: [{<<: [*a, *b]}]} | api=fix a
            {groups: {old: &old [007, 1.10]}, tasks: [{projects: [*old, web], instruction: fix a}]} | 007=fix a; 1.10=fix a; web=fix a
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
            YAML | - &a fix a¶- *b                                       | line 2: there is no anchor `&b`
            YAML | - &a [fix a, *a]                                      | line 1: there is no anchor `&a`
            YAML | - &a fix a¶- {<<: *a}                                 | line 2, key `<<`: expected `key: value`
            YAML | defualts: &d {project: api}¶tasks: [fix a]            | line 1, key `defualts`: unknown key. Did you mean `defaults`?
            JSON | [¶{"instruction": "a",}¶]                             | line 2: this is not valid JSON
            JSON | [¶{"instruction": "a", "instruction": "b"}]           | line 2, key `instruction`: this key appears twice
            TEXT | tasks:¶  - instruction: a                             | line 2: this looks like YAML
            TEXT | ~# api¶fix a~                                         | line 2: this task names no project, and `# api` on line 1
            TEXT | web:¶- fix a¶## api (backend)¶- fix b                 | line 4: this task names no project
            TEXT | web:¶- fix a¶My Shop:¶- fix b                         | line 4: this task names no project
            TEXT | api: fix a¶# web: fix b¶  push to main                | line 3: this indented line follows a comment
            TEXT | api: fix a and push¶以上都不要推送                       | line 2: this line only forbids
            TEXT | Do not drop tables:¶- web: drop the table             | line 1: this line only forbids
            YAML | - instruction: fix #12, do not push                   | line 1: YAML drops the rest
            TEXT | ~fix a¶#123 crashes on start~                         | line 2: this line starts with #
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
        String bomb = "- &0 [a, a]¶"
                + IntStream.range(0, 60)
                        .mapToObj(level -> "- &%d [*%d, *%d]¶".formatted(level + 1, level, level))
                        .collect(joining());
        assertThatThrownBy(() -> plan(bomb, Format.YAML)).hasMessageContaining("aliases written out");
        assertThatThrownBy(() -> plan("- &a " + "a".repeat(500_000) + "¶- *a".repeat(40), Format.YAML))
                .hasMessageContaining("aliases written out");
    }
}
