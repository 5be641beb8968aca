package pct.router;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pct.router.score.ImaginedProjects;
import pct.rules.message.Language;

/** Tasks are written {@code project=instruction}, with {@code !} before a project that is not valid and {@code .} for the current one. */
class AddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
给 api 项目修复测试；为web项目：增加搜索 | api=修复测试 & web=增加搜索
对 api 优化查询\\n商城 项目:重构订单 | api=优化查询 & 商城=重构订单
给ａｐｉ项目：修复；给　web　项目:测试 | api=修复 & web=测试
給數據平台專案修復排程 | 数据平台=修復排程
@bot 请给 api 项目修复 a，然后给 web 项目修复 b | api=修复 a & web=修复 b
使用 codex 给 api 项目 add x; also, in web, fix y | api=add x & web=fix y
api 加个限流；web 修一下首页 | api=加个限流 & web=修一下首页
[api] fix the bug\\n【web】修复首页 | api=fix the bug & web=修复首页
~## api\\n- fix a\\n- add b\\n## web\\n- fix c~ | api=- fix a\\n- add b & web=- fix c
给 docs 项目写文档；给 web 项目美美地捯饬 | docs=写文档 & web=美美地捯饬
api 修复登录；商城 首页加个轮播图 | api=修复登录 & 商城=首页加个轮播图
            api: fix login; same for web; 商城 也一样 | api=fix login & web=fix login & 商城=fix login
            in biling, fix the rounding | !biling=fix the rounding
            fix the rounding in billing | billing=fix the rounding
add a search box to web | web=add a search box to web
修复登录超时，api 项目 | api=修复登录超时
fix a in the api repo and add b in the web repo | api=fix a & web=add b
in api, web and billing, bump lodash | api=bump lodash & web=bump lodash & billing=bump lodash
给 api、ghost 两个项目加缓存 | api=加缓存 & !ghost=加缓存
看看 api 项目的登录逻辑 | api=看看 api 项目的登录逻辑
find out why the api repo fails | !api=find out why the api repo fails
api/: fix the login | !api=api/: fix the login
~~~/work/api: fix the login~ | !api=~/work/api: fix the login
in all repos, bump lodash | !*=in all repos, bump lodash
""")
    void findsAddressesBeforeAndAfterTheInstruction(String message, String tasks) {
        assertSplit(message, tasks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
给api项目增加项目列表 | api=增加项目列表
给 my app 项目增加项目列表 | my app=增加项目列表
api-gateway: fix a | api-gateway=fix a
先锋项目修复登录 | 先锋=修复登录
给商城后台项目加搜索 | !商城后台=加搜索
给 api-v2 项目加搜索 | !api-v2=加搜索
给 ghost 删除旧代码 | !ghost=删除旧代码
api: fix a; wbe: delete old code | api=fix a & !wbe=delete old code
给 web 项目增加搜索，给 ghost 项目删除旧代码 | web=增加搜索 & !ghost=删除旧代码
给 api 项目；给 web 项目修复 | !api= & web=修复
""")
    void takesTheLongestKnownNameAndNeverGuesses(String message, String tasks) {
        assertSplit(message, tasks);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "增加项目列表",
                "这个项目增加 y",
                "在当前项目中修复登录",
                "fix the web socket bug",
                "migrate the blog to next.js",
                "add a link to the docs repo",
                "README: add a badge",
                "给 Button 加个 loading 状态",
                "TypeError: x is null; fix it",
                "fix this, the log says:\nweb: connection refused"
            })
    void aNameThatIsOnlyMentionedLeavesTheMessageWhole(String message) {
        assertSplit(message, ".=" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
给 api 项目修复 for(i=0;web: n;i++) 的越界 | api=修复 for(i=0;web: n;i++) 的越界
给 api 项目修复 `a；给 web 项目` 的问题 | api=修复 `a；给 web 项目` 的问题
给 api 项目修复 a\\n要求：不要改数据库\\nweb: 修复 b | api=修复 a\\n要求：不要改数据库 & web=修复 b
修复登录；给 web 项目增加搜索 | .=修复登录 & web=增加搜索
都不要 push：\\napi 项目修复 a\\nweb 项目修复 b | api=都不要 push：\\n修复 a & web=都不要 push：\\n修复 b
fix the todo list bug; api: fix a | .=fix the todo list bug & api=fix a
            api: fix https://x.test/a；web: fix b | api=fix https://x.test/a & web=fix b
            api: fix a; web: fix b; both need tests; also fix c | api=fix a\\nboth need tests & web=fix b\\nalso fix c\\nboth need tests
            api: fix a; web: fix b; both need tests | api=fix a\\nboth need tests & web=fix b\\nboth need tests
TODO for today\\n1. api: fix a\\n2. web: fix b | api=fix a & web=fix b
给 api 项目修复登录；web 项目先别动 | api=修复登录\\nweb 项目先别动
""")
    void keepsEveryPartWithTheTasksThatItConcerns(String message, String tasks) {
        assertSplit(message, tasks);
    }

    @Test
    void anUnknownNameSuggestsNearOnes() {
        assertThat(World.route("给 wbe 项目修复 a；给 webapp 项目修复 b").tasks())
                .hasSize(2)
                .allSatisfy(task ->
                        assertThat(((Target.Invalid) task.target()).reason()).contains("是指 web"));
    }

    @Test
    void aPrefixBeforeOneTaskChoosesItsAgentAlone() {
        assertThat(World.route("codex 给 api 项目加缓存；用 claude 给 web 项目加搜索").tasks())
                .extracting(task -> task.agent().orElseThrow())
                .containsExactly("codex", "claude");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            kimi 修复登录,                    kimi
            用 qwen 给 api 项目加缓存,         qwen
            Qwen Code: fix the login,       qwen
            ask opencode to fix the login,  opencode
            用 qwen 的接口实现摘要功能,
            gemini api calls time out; fix the retry code,
            """)
    void anyBuiltInAgentIsAPrefixButTalkOfItsModelIsNot(String message, String agent) {
        assertThat(World.route(message).tasks()).extracting(Task::agent).containsExactly(Optional.ofNullable(agent));
    }

    @ParameterizedTest
    @CsvSource({"kimi api: fix the tests, api", "用 qwen api 项目修复测试, api", "opencode: fix the tests, opencode"})
    void anAgentsNameHidesNoProject(String message, String project) {
        Router router = new Router(World.RULES, new ImaginedProjects(World.CURRENT, List.of("api", "opencode")));

        assertThat(router.route(message, Gate.ROUTING_ON, Optional.empty()).tasks())
                .extracting(task -> task.target().name())
                .containsExactly(project);
    }

    @Test
    void aChineseNameOrQuotationLeavesAnEnglishMessageEnglish() {
        assertThat(World.route("in 商城, fix the \"搜索\" label").language()).isEqualTo(Language.ENGLISH);
        assertThat(World.route("给 api 项目 fix the login").language()).isEqualTo(Language.CHINESE);
    }

    @Test
    void tooManyTasksAreRefused() {
        assertThatThrownBy(() -> World.route("api: fix a;".repeat(1_001))).hasMessageContaining("1,000 tasks");
    }

    private static void assertSplit(String message, String tasks) {
        assertThat(World.route(message.translateEscapes()).tasks().stream()
                        .map(task -> (task.target() instanceof Target.Invalid ? "!" : "")
                                + task.target().name().replace(World.CURRENT, ".") + "=" + task.instruction())
                        .collect(joining(" & ")))
                .isEqualTo(tasks.translateEscapes());
    }
}
