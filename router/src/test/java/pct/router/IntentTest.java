package pct.router;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        fix the typo and amend the last commit | REWRITE   | true
        merge main and fix the tests          | REWRITE    | false
        merge main and fix the tests          | GIT_HISTORY | true
        add search on a new branch            | GIT_HISTORY | false
        bump the version, commit and tag it v1.2 | GIT_HISTORY | true
        bump the version and create a tag v1.2 | GIT_HISTORY | true
        add a tag filter to the list          | GIT_HISTORY | false
        fix the login and commit everything   | COMMIT_ALL | true
        修复登录，提交所有改动                  | COMMIT_ALL | true
        fix the login and commit              | COMMIT_ALL | false
        fix it, commit, but don't commit everything | COMMIT_ALL | false
        add a footer, then commit and push everything | COMMIT_ALL | true
        api 修一下登录，web 加个搜索，都提交一下   | COMMIT     | true
        api: fix login, web: add search, commit both | COMMIT | true
        api: fix login; web: fix a and b, commit both | COMMIT | false
        fix it, tag v1.2.0 and push the tag   | PUSH_TAGS  | true
        fix it, tag v1.2.0 and push the tag   | PUSH       | false
        pull the latest main and fix the tests | PULL      | true
        拉取最新代码并修复测试                   | PULL       | true
        fetch the latest orders from the cache | PULL      | false
        remove the obsolete cart tests        | EDIT_TESTS | true
        把过时的测试删掉                        | EDIT_TESTS | true
        fix the failing tests                 | EDIT_TESTS | false
        remove the bug that makes the tests fail | EDIT_TESTS | false
        clean up add.js keeping the tests green | EDIT_TESTS | false
        清理无用代码后确保测试通过                 | EDIT_TESTS | false
        修改代码让单测全部通过                    | REWRITE_TESTS | false
        fix test_base64_bad                   | ONLY_REPAIR | true
        删除不再使用的 low 函数以及它的测试        | REPAIR | false
        修改登录的返回值以及对应的测试             | REPAIR | false
        让登录支持手机号和邮箱两种方式并补测试       | REPAIR | false
        让所有测试变绿                           | REPAIR | true
        fix the login bug                     | FIX | true
        upgrade pytest to 8                   | EDIT_TESTS | false
        refactor the tests                    | EDIT_TESTS | false
        remove the sleep from the tests       | EDIT_TESTS | false
        refactor the tests                    | REWRITE_TESTS | true
        fix the tests without updating the snapshots | REWRITE_TESTS | false
        add search and make the tests pass    | ONLY_REPAIR | false
        给 parser 补充单元测试                   | ADD_TESTS | true
        增加搜索并跑测试                         | ADD_TESTS | false
        add a flag to skip tests              | ADD_TESTS | false
        remove the cache so the tests pass    | EDIT_TESTS | false
        修复登录，不要删除测试                   | EDIT_TESTS | false
        """)
    void theFirstTaskHasAWishOnlyIfTheWordsGiveIt(String message, Wish wish, boolean given) {
        assertThat(intents(message).get(0).asks(wish)).isEqualTo(given);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add search on a new branch                          | CHANGE | true  |          |
        fix the login on a new branch, commit and push      | CHANGE | true  |          |
        on a new branch called Feat/Search, add search      | CHANGE | true  | Feat/Search |
        add search in a separate branch named `try-1`       | CHANGE | true  | try-1    |
        create a branch fix/a from develop and fix the test | CHANGE | true  | fix/a    | develop
        create a new feat/x branch and add search           | CHANGE | true  | feat/x   |
        make a new branch and rewrite the uploader there    | CHANGE | true  |          |
        add search and push to a new branch                 | CHANGE | true  |          |
        add search and commit to a new branch               | CHANGE | true  |          |
        fix the login on the release branch                 | CHANGE | false | release  |
        add a cache and commit to feat/w | CHANGE | false | feat/w |
        增加缓存并提交到 feat/w | CHANGE | false | feat/w |
        switch to branch dev and fix the login               | CHANGE | false | dev      |
        在新分支上增加搜索                                    | CHANGE | true  |          |
        新建分支 feat/x，增加搜索并提交                         | CHANGE | true  | feat/x   |
        新开一个分支修复登录                                   | CHANGE | true  |          |
        从 develop 拉一个分支，修复登录                         | CHANGE | true  |          | develop
        在新分支 feat/搜索 上增加搜索 | CHANGE | true  | feat/搜索 |
        在 dev 分支上修复登录                                   | CHANGE | false | dev      |
        create a new branch called wip                      | GIT    | true  | wip      |
        commit this on a new branch and push                | GIT    | true  |          |
        新建一个分支 feat/x                                   | GIT    | true  | feat/x   |
        """)
    void workOnABranchIsAChangeAndTheBranchAloneIsGit(
            String message, TaskKind kind, boolean isNew, String name, String from) {
        Intent intent = intents(message).get(0);

        assertThat(intent.kind()).isEqualTo(kind);
        assertThat(intent.branch())
                .contains(new BranchOrder(isNew, Optional.ofNullable(name), Optional.ofNullable(from)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add search, but don't create a new branch",
                "create a branch selector",
                "add a cache and make a commit to record it",
                "add a cache and commit to git",
                "add a null check in the else branch",
                "在 else 分支里增加日志",
                "把分支覆盖率提到八成",
                "add search and push to branch feat/a",
                "merge main into my branch"
            })
    void otherTalkOfBranchesOrdersNone(String message) {
        assertThat(intents(message).get(0).branch()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
修复登录 | MATCHED_PATTERN
run the tests | MATCHED_PATTERN
could you fix the login? | MATCHED_PATTERN
why is the build slow? fix it | MATCHED_PATTERN
self-host the web fonts on the CDN | MATCHED_PATTERN
先只读分析，不改代码 | MATCHED_PATTERN
继续刚才的工作 | MATCHED_PATTERN
增加按钮，文案是“不要执行，只分析” | MATCHED_PATTERN
不要执行迁移，只修改模型字段 | MATCHED_PATTERN
api: fix a; web: fix b | MATCHED_MULTI_PROJECT
用claude 首页白屏 | EXPLICIT_PREFIX
不要执行,只分析 修复方案 | BYPASS
修复扣款（不要执行，只分析） | BYPASS
codex fix it, but don't touch anything, just tell me how | BYPASS
api: delete it, don't start yet; web: read-only: review it | BYPASS
            api: fix the '90s theme. do not execute. show the users' view | BYPASS
            不要提交，先别动 | NO_VERB
我昨天修复了登录 | NO_VERB
add milk to my shopping list | NO_VERB
what does serendipity mean? | NO_VERB
what does "push" do? | NO_VERB
怎么修复测试？ | QUESTION
为什么 build 很慢？解释一下原理 | QUESTION
""")
    void decidesWhetherAMessageRuns(String message, Trigger trigger) {
        Plan plan = World.route(message);

        assertThat(plan.trigger()).isEqualTo(trigger);
        assertThat(plan.tasks().isEmpty()).as("the plan is empty").isEqualTo(!plan.runs());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
增加搜索 | CHANGE |
修复测试失败 | CHANGE | REPAIR ONLY_REPAIR
make the tests pass | CHANGE | REPAIR ONLY_REPAIR
增加搜索并提交 | CHANGE | COMMIT GIT_WRITE
修复登录后提交 | CHANGE | COMMIT GIT_WRITE
修复登录，没问题就提交 | CHANGE | COMMIT GIT_WRITE
            add a job to bump it, commit, and push to main | CHANGE |
            跑下测试，挂了就修 | CHANGE | REPAIR ONLY_REPAIR
            audit log should include the user id | CHANGE |
            dark mode, commit | CHANGE | COMMIT GIT_WRITE
增加搜索，提交但不要推送 | CHANGE | COMMIT GIT_WRITE NO_PUSH NO_PULL_REQUEST
修复提交按钮和消息推送 | CHANGE |
add push notifications, don't commit | CHANGE | NO_COMMIT
只更新文档，不要改代码 | CHANGE | WRITE_PROSE
commit the hotfix and push | GIT | COMMIT GIT_WRITE PUSH
把当前改动提交一下，提交信息写清楚 | GIT | COMMIT GIT_WRITE
新建一个分支 feat/x | GIT | GIT_WRITE
强推到 main | GIT | GIT_WRITE PUSH FORCE_PUSH PUSH_MAIN
推送到主分支 | GIT | GIT_WRITE PUSH PUSH_MAIN
push it, but never force and not to main | GIT | GIT_WRITE PUSH NO_PUSH
跑测试并总结 | CHECK |
run the tests and fix what fails | CHANGE | REPAIR ONLY_REPAIR
先只读分析，不改代码 | READ_ONLY | NO_WRITING
review the parser, don't change anything | READ_ONLY | NO_WRITING
为什么测试会失败？ | READ_ONLY |
继续修改 | CHANGE | CONTINUE
""")
    void readsTheKindAndTheWishes(String instruction, TaskKind kind, String wishes) {
        Intent intent = intents(instruction).get(0);

        assertThat(intent.kind()).isEqualTo(kind);
        assertThat(intent.wishes().stream().map(Wish::name))
                .filteredOn(wish -> !wish.equals("FIX"))
                .containsExactlyInAnyOrder(wishes == null ? new String[0] : wishes.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "don't commit, push or force push, just fix the test",
                "add a hook that blocks rebase and force push to main",
                "fix it. Do not:\n- force push\n- push to main",
                "修复登录，不要 强推",
                "修复登录，等我确认后再推到 main",
                "fix the docs on `git push -f origin main`",
                "I rebased and force push to main broke it, fix the build",
                "推送到 main 时触发部署",
                "fix it. Never rebase, force push, or push to main.",
                "fix it. Never do the following:\n- force push\n- push to main",
                "修复登录，禁止以下操作：\n1. 强推\n2. 推到 main",
                "api: fix it. Do not:\n- commit\n- push to main",
                "fix it. Steps to reproduce:\n1. create a branch\n2. force push",
                "document the release flow: tag, build, push to main",
                "修复登录，我来提交并推到 main",
                "修复登录，我自己提交然后强推",
                "fix it and push to main. Actually no, just commit",
                "fix it, and force push if I say so",
                "api: fix it and push to main; in api, don't push",
                "fix this. The log says:\ngit push --force origin main",
                "If I say so, force push to main",
                "push to dev. don't push to dev",
                "make the deploy script commit and push to main",
                "fix it and push to main after review",
                "update the Makefile to build the image and push",
                "给订单增加状态通知，生成消息并推送",
                "make the release bot commit the changelog and push to main",
                "增加一个定时任务，生成日报并推送"
            })
    void aPushThatIsForbiddenPostponedOrMentionedIsNotAskedFor(String instruction) {
        assertThat(intents(instruction).get(0).wishes()).doesNotContain(Wish.PUSH, Wish.FORCE_PUSH, Wish.PUSH_MAIN);
    }

    @Test
    void consentStaysWithItsProjectAndASharedBanReachesEach() {
        assertThat(intents("api: fix a and force push to main; web: fix b and push"))
                .extracting(intent -> intent.asks(Wish.FORCE_PUSH) || intent.asks(Wish.PUSH_MAIN))
                .containsExactly(true, false);
        assertThat(intents("api 项目修复 a 并推送；web 项目修复 b；都不要 push"))
                .extracting(intent -> intent.asks(Wish.PUSH))
                .containsExactly(false, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
提交并推送到 Fix/exit-code | Fix/exit-code
push it to `release/1.2`. | release/1.2
git push origin dev | dev
            git push origin HEAD:main | main
不要 push 到 main，推到 dev | dev
            推送到测试分支 | 测试
            推送到 功能/登录 | 功能/登录
            推送到 fix/登录 分支 | fix/登录
            推送到 fix/login分支 | fix/login
            推送到新分支 |
            推送到 gitee |
            push to origin |

推送到远程 |
""")
    void aPushNamesItsBranchAsTyped(String instruction, String branch) {
        Intent intent = intents(instruction).get(0);

        assertThat(intent.asks(Wish.PUSH)).isTrue();
        assertThat(intent.pushTo()).isEqualTo(Optional.ofNullable(branch));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            push to upstream main | upstream | main
            push it to my fork    | fork     |
            推送到 gitee 的 dev     | gitee    | dev
            push to fork-fix      |          | fork-fix
            """)
    void aPushNamesItsRemote(String instruction, String remote, String branch) {
        Intent intent = intents(instruction).get(0);

        assertThat(intent.pushRemote()).isEqualTo(Optional.ofNullable(remote));
        assertThat(intent.pushTo()).isEqualTo(Optional.ofNullable(branch));
    }

    private static List<Intent> intents(String message) {
        List<Task> tasks = World.route(message, Gate.DIRECT).tasks();
        assertThat(tasks).as("the tasks of: %s", message).isNotEmpty();
        return tasks.stream().map(Task::intent).toList();
    }
}
