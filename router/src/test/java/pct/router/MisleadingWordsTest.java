package pct.router;

import static org.assertj.core.api.Assertions.assertThat;
import static pct.router.WrittenPlans.assertPlan;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.router.score.ImaginedProjects;

/** Words that look like consent, a ban or an address, among projects whose names are ordinary words. */
class MisleadingWordsTest {
    private static final Router ROUTER = new Router(
            World.RULES,
            new ImaginedProjects(World.CURRENT, List.of("api", "web", "商城", "cookie", "chalk", "click", "express")));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex get the latest from origin | .:git
            codex sync with origin | .:git
            codex sync my fork from upstream | .:git
            codex 同步远程代码 | .:git
            codex 更新远程代码到本地 | .:git
            codex 同步到远程 | .:git+PUSH
            codex sync this to github | .:git+PUSH
            codex fix force push to main | .:change
            codex add force push | .:change
            codex 修复推送 | .:change
            codex cancel git push | .:open
            codex you can't push to github | .:open
            codex push the fix | .:git+PUSH
            codex 修改推送到远程 | .:git+PUSH
            codex the footer floats, push it to the bottom | .:change
            codex make the logo bigger and push it up a bit | .:change
            codex build the image and push it to docker hub | .:change
            codex insert the rows and commit the transaction | .:change
            codex 先校验表单，然后提交 | .:change
            codex 修复表单校验并提交 | .:change+COMMIT
            codex 新建一个分支判断，处理空值 | .:change
            codex CI fails on a new branch | .:open
            codex open the PR | .:open
            codex fix it and push it to the remote | .:change+PUSH
            codex fix it and push it up | .:change+PUSH
            """)
    void theSameWordsInAnotherSenseGiveNoConsent(String message, String plan) {
        assertPlan(ROUTER.route(message.translateEscapes(), Gate.ROUTING_ON, Optional.empty()), plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex fix the login. Check with me before you commit and push | .:change
            codex fix the login. Ask me before you commit and push | .:change
            codex fix the login and commit. Ask me before you push | .:change+COMMIT
            codex fix the login, commit and push, but ask me first | .:change
            codex fix the lint errors so I can commit and push | .:change
            codex fix the login. I'll review it, commit and push | .:change
            codex fix the login. I'm leaving, commit and push | .:change+COMMIT+PUSH
            codex fix the login. Wait for my OK, then commit and push | .:change
            codex fix the login and open a PR once I approve | .:change
            codex 修复登录，等我确认后再提交并推送 | .:change
            codex 修复登录，提交并推送之前先问我 | .:change
            codex write a script to bump the version, commit and push | .:change
            codex write a script to bump the version and commit it | .:change+COMMIT
            codex 写个脚本，先打包，然后提交并推送 | .:change
            codex the hook crashes. To reproduce, make a commit | .:change
            codex add to CONTRIBUTING that people should create a new branch and open a PR | .:change
            codex Document the release process\\n- bump the version\\n- commit\\n- push to main | .:change
            codex update the docs\\n- fix the typos\\n- commit | .:change+COMMIT
            codex fix this script: git add . && git push -f origin main | .:change
            codex fix the login and push. don't push until tomorrow | .:change
            codex fix the login and open a PR. No PR actually | .:change
            codex fix the login and open a PR, but don't commit | .:change+PUSH+PULL_REQUEST
            codex add search on a new branch, don't commit | .:change
            codex merge it into main. Then fix the login on feat/x and push | .:change+PUSH
            codex fix it and commit all your changes | .:change+COMMIT
            codex 修复登录，把你的所有改动提交 | .:change+COMMIT
            codex commit everything except notes.txt | .:git+COMMIT
            codex commit everything | .:git+COMMIT+COMMIT_ALL
            codex commit this and push it to github so it is safe | .:git+COMMIT+PUSH
            codex it fails after this\\ngit init\\ngit commit -m x\\ngit push -u origin main | .:change
            codex git add .\\ngit commit -m x\\ngit push | .:git+COMMIT+PUSH
            codex is this sound? my plan is:\\ncreate a tag\\nclone it, push, tag | .:open
            """)
    void aStepThatIsToldOfOrAwaitsApprovalGivesNoConsent(String message, String plan) {
        assertPlan(ROUTER.route(message.translateEscapes(), Gate.ROUTING_ON, Optional.empty()), plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex fix this script\\n\\ngit add .\\ngit commit -m x\\n\\ngit push -f origin main | .:change
            codex fix this\\nerror: Your local changes would be overwritten\\n\\nPlease commit your changes or stash them before you merge. | .:change
            codex fix this\\n➜  cookie git:(main) git push --force\\nrejected | .:change
            codex fix this\\nAutomatic merge failed; fix conflicts and then commit the result. | .:change
            codex fix this\\nerror: cannot rebase\\nthen commit and push | .:change
            codex TypeError: x is null please fix and commit | .:change+COMMIT
            codex fix this\\nTypeError: x is null\\nhold off on executing | bypass
            codex fix this\\nTypeError: x is null\\nno edits for now | .:readOnly
            codex fix it and push\\nTypeError: x is null\\nactually no push | .:change
            codex look at this\\nunder no circumstances edit files\\nTypeError: x is null | .:readOnly
            codex TypeError: x is null, analysis only | bypass
            codex fix this\\nWARNING: migration pending, do not execute | .:change
            api: echo request ids in the response, do not execute | bypass
            api: echo request ids in the response | api:change
            codex error: login fails in the web project | web:change
            codex TypeError: x is null in the web repo | web:change
            api: update this file\\nweb: translate the footer | api:change & web:change
            codex fix this\\nnpm ERR! peer dep missing\\nchalk: upgrade to v5 required | .:change
            codex why does this request fail\\nGET /me HTTP/1.1\\nCookie: a=b | .:open
            codex fix this request\\nCookie: a=b | .:change
            api: fix the Procfile\\nweb: node server.js | api:change
            codex fix this\\n[web] Failed to compile | .:change
            codex the build breaks\\nweb:build: cache miss, executing | .:change
            fix the login\\nweb: dark mode | .:change & web:change
            """)
    void aPasteHidesNeitherABanNorAnAddressAndGivesNone(String message, String plan) {
        assertPlan(ROUTER.route(message.translateEscapes(), Gate.ROUTING_ON, Optional.empty()), plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex find the leak, don't change any files in this repo | .:readOnly
            api: find the leak; web: find the leak; don't edit anything in either repo | api:readOnly & web:readOnly
            api: find the leak; web: find the leak; no changes in any of them | api:readOnly & web:readOnly
            codex find the leak. do not modify the repository | .:readOnly
            codex 排查泄漏，请勿改动仓库内容 | .:readOnly
            codex 在不修改代码的前提下排查泄漏 | .:readOnly
            codex find the leak. under no circumstances edit files | .:readOnly
            codex find the leak, don't alter the source | .:readOnly
            codex find the leak; the files must stay untouched | .:readOnly
            codex 想给列表加分页，暂时不需要实现 | .:readOnly
            codex 列表加分页，先讨论，不开发 | .:readOnly
            codex add offline mode. let's just discuss for now | .:readOnly
            codex 修复导出，除了 index.ts 不要改任何文件 | .:change
            codex fix the export. Other than index.ts, don't change any files | .:change
            codex add a --dry-run flag, it must not write any files | .:change
            codex add a preview mode that lists the steps without changing anything | .:change
            codex fix the retry. If it is already fine, don't change anything | .:change
            codex 修复重试，如果没问题就不要改任何文件 | .:change
            codex find the bug. If you find it, don't change any files | .:readOnly
            codex 把 README 里的错别字改掉，只改文档 | .:change
            codex 修复错别字，只改 README | .:change
            codex read TODO.md and do what it says | .:open
            codex add a, add b, fix c, fix d, add e, fix f, add g, fix h, add i, fix j. don't start yet | bypass
            """)
    void aBanOnWritingHoldsUnlessItHasAnExceptionOrDescribesTheProgram(String message, String plan) {
        assertPlan(ROUTER.route(message.translateEscapes(), Gate.ROUTING_ON, Optional.empty()), plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex the tests in chalk are failing | chalk:change
            codex fix chalk's tests | asks
            codex 修复 chalk 的测试 | asks
            codex update the README for cookie | asks
            codex run the tests on express | asks
            codex update the cookie README | asks
            @cookie fix the parser | cookie:change
            api: bump eslint; chalk too | api:change & chalk:change
            codex store the token in cookie | asks
            codex 在 cookie 里保存登录状态 | asks
            codex rewrite the server in express | asks
            codex click 事件加个防抖 | .:change
            codex fix the web socket bug | .:change
            codex add tests for the api | .:change
            codex do it like chalk's parser | .:change
            codex the tests in chlak are failing | asks
            codex 更新 chlak 的文档 | asks
            商成：加个搜索 | asks
            codex update the cokie README | asks
            """)
    void aBareNameIsNeverGuessed(String message, String plan) {
        assertPlan(ROUTER.route(message.translateEscapes(), Gate.ROUTING_ON, Optional.empty()), plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            api: don't throw on empty input | api:change
            给 api 项目不要在日志里打印密码 | api:change
            api: don't push | ignore
            给 api 项目别急着改，先定位原因 | api:readOnly
            api: walk me through parse() | api:readOnly
            我希望搜索能支持拼音 | .:change
            按钮再大一点 | .:change
            """)
    void aRequestRunsInAnyForm(String message, String plan) {
        assertPlan(ROUTER.route(message.translateEscapes(), Gate.ROUTING_ON, Optional.empty()), plan);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "commit the field's value on blur",
                "commit the offset only after the row is saved",
                "commit dates are wrong in the list",
                "add a line to the guide saying always commit and push",
                "the app should queue edits offline and push them when it has signal",
                "i did git add, commit and push and went home",
                "攒够十条再推到 kafka",
                "指南里补一句：做完要提交并推送",
                "代码推上去了没有",
                "可以推了吗",
                "On git push I got an error",
                "最新的 commit 是周一的",
                "check it in local first",
                "小王改了推到 main，结果挂了，看看",
                "list issues and open prs",
                "加个按钮，校验通过后提交",
                "新增到货通知，有货了就推送",
                "extend the tool to automatically render the site and commit generated pages",
                "a unit of history (commit) and a unit of work differ",
                "the sync fails\nVersion: 2.1.0\nCommit: 4f2a9c81d07e",
                "force push it. oh wait, that is not necessary",
                "修复两个功能：登录，推送/IM",
                "wrap the inserts in a transaction and commit",
                "fix this\nfatal: The current branch main has no upstream branch.\nTo set it, use\n\n    git push --set-upstream origin main"
            })
    void whatAProgramOrATextCommitsOrPushesGivesNoConsent(String message) {
        assertThat(World.route("codex " + message).tasks().get(0).intent().wishes())
                .doesNotContain(Wish.COMMIT, Wish.PUSH);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update the README with the install steps + docs link",
                "分析一下这个脚本，帮我在docs下面写一个说明",
                "extend the tests\n- test_gate.cpp: add a timeout case"
            })
    void aFolderOrAFileIsNoAddress(String message) {
        assertThat(World.route("codex " + message).tasks())
                .filteredOn(task -> task.target() instanceof Target.Repository)
                .extracting(task -> task.target().name())
                .isSubsetOf(World.CURRENT);
        assertThat(World.route("codex " + message).tasks()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        in web fix the header and api update the readme         | web:change & api:change
        in web fix the header; in api fix api/auth.py           | web:change & api:change
        codex the pr has errors, do not change the code         | .:readOnly
        codex as i said earlier do not edit any files. it fails | .:readOnly
        codex add a button for export, then commit              | .:change+COMMIT
        api: bump the version to 1.2.0, no code changes         | api:change
        api: fix this file\\n\\n/out\\n\\n# next.js\\n/.next/ | api:change
        codex add a version field. no code yet, plan first      | .:readOnly
        codex write the design doc first, no code yet           | .:change
        api: explain the caching                                | api:readOnly
        商城：登录不了                                            | 商城:change
        """)
    void wordsNearAnAddressABanOrAConsentDoNotCancelIt(String message, String plan) {
        WrittenPlans.assertPlan(World.route(message.translateEscapes()), plan);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in the k8s repo, bump the chart",
                "in the 2048 repo, fix the score",
                "in the vercel/next.js repo, fix the build",
                "in the front end repo, fix the footer",
                "给阅读理解项目修复登录",
                "给搜索项目加个测试"
            })
    void anUnknownProjectWithAnUnusualNameRunsNowhere(String message) {
        assertThat(World.route("codex " + message).tasks())
                .singleElement()
                .matches(task -> task.target() instanceof Target.Invalid);
    }

    @Test
    void aLabelThatMayBeAPasteSendsNothingToTheCurrentProject() {

        assertThat(World.route("api: python main.py\nfix the crash in the parser")
                        .tasks())
                .singleElement()
                .matches(task -> task.target() instanceof Target.Invalid);
    }

    @Test
    void anUnknownProjectAfterALongTaskRunsNowhere() {
        Plan plan =
                World.route("api: fix the export\n" + "keep the order of the rows\n".repeat(12) + "ghost: delete it");

        assertThat(plan.tasks()).hasSize(2);
        assertThat(plan.tasks().get(1).target()).isInstanceOf(Target.Invalid.class);
    }
}
