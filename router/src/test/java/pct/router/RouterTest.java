package pct.router;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Folding;
import pct.rules.Rules;
import pct.rules.config.Environment;

class RouterTest {
    private static final Rules RULES = Rules.load(new Environment(Map.of("HOME", "/nowhere"), Path.of("/"), "022"));
    private static final Router ROUTER = new Router(RULES, new Projects() {
        @Override
        public Optional<Path> current() {
            return Optional.of(Path.of("/work/home"));
        }

        @Override
        public Lookup find(String name) {
            String folded = Folding.fold(name);
            return Set.of("api", "web", "商城", "my app", "先锋").contains(folded)
                    ? new Lookup.Found(Path.of("/work", folded))
                    : new Lookup.Unknown();
        }
    });

    /** Tasks are written {@code project=instruction}, with {@code !} before a project that is not valid. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            给 api 项目修复测试；为web项目：增加搜索           | api=修复测试 & web=增加搜索
            对 api 优化查询\\n商城 项目:重构订单               | api=优化查询 & 商城=重构订单
            给ａｐｉ项目：修复；给web项目:测试                 | api=修复 & web=测试
            给 ghost 项目删除旧代码                          | !ghost=删除旧代码
            给 ghost 删除旧代码                             | !ghost=删除旧代码
            给会员中心项目：修复积分                          | !会员中心=修复积分
            给 api 项目；给 web 项目修复                     | !api= & web=修复
            给 my app 项目增加项目列表                       | my app=增加项目列表
            先锋项目修复登录                                | 先锋=修复登录
            增加项目列表                                   | home=增加项目列表
            这个项目增加 y                                 | home=这个项目增加 y
            在当前项目中修复登录                             | home=在当前项目中修复登录
            修复登录；给 web 项目增加搜索                     | home=修复登录 & web=增加搜索
            都不要 push：\\napi 项目修复 a\\nweb 项目修复 b    | api=都不要 push：\\n修复 a & web=都不要 push：\\n修复 b
            给 api 项目修复 for(i=0;web: n;i++) 的越界        | api=修复 for(i=0;web: n;i++) 的越界
            给 api 项目修复 `a；给 web 项目` 的问题            | api=修复 `a；给 web 项目` 的问题
            给 api 项目修复 a\\n要求：不要改数据库\\nweb: 修复 b | api=修复 a\\n要求：不要改数据库 & web=修复 b
            @bot 请给 api 项目修复 a，然后给 web 项目修复 b     | api=修复 a & web=修复 b
            使用 codex 给 api 项目 add x; in web, fix y      | api=add x & web=fix y
            TypeError: x is null; fix it                   | home=TypeError: x is null; fix it
            """)
    void splitsByProjectAndKeepsTheUsersWords(String message, String tasks) {
        assertThat(route(message.translateEscapes()).tasks().stream()
                        .map(task -> (task.target() instanceof Target.Invalid ? "!" : "")
                                + task.target().name() + "=" + task.instruction())
                        .collect(joining(" & ")))
                .isEqualTo(tasks.translateEscapes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            修复登录                            | MATCHED_PATTERN
            api: fix a; web: fix b             | MATCHED_MULTI_PROJECT
            用claude 首页白屏                    | EXPLICIT_PREFIX
            不要执行,只分析 修复方案               | BYPASS
            修复扣款（不要执行，只分析）            | BYPASS
            增加按钮，文案是“不要执行，只分析”       | MATCHED_PATTERN
            不要执行迁移，只修改模型               | MATCHED_PATTERN
            不要提交，先别动                      | NO_VERB
            what does the prefix mean?         | NO_VERB
            what does "push" do?               | NO_VERB
            怎么修复测试？                       | QUESTION
            why is the build slow? fix it      | MATCHED_PATTERN
            could you fix the login?           | MATCHED_PATTERN
            """)
    void decidesWhetherAMessageRuns(String message, Trigger trigger) {
        assertThat(route(message).trigger()).isEqualTo(trigger);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            增加搜索                              | CHANGE    |
            修复测试失败                          | CHANGE    | REPAIR
            make the tests pass                  | CHANGE    | REPAIR
            增加搜索并提交                         | CHANGE    | COMMIT GIT_WRITE
            修复登录后提交                         | CHANGE    | COMMIT GIT_WRITE
            增加搜索，提交但不要推送                 | CHANGE    | COMMIT GIT_WRITE
            修复提交按钮和消息推送                   | CHANGE    |
            add push notifications, don't commit | CHANGE    |
            commit the hotfix and push           | GIT       | COMMIT GIT_WRITE PUSH
            把当前改动提交一下                      | GIT       | COMMIT GIT_WRITE
            强推到 main                           | GIT       | GIT_WRITE PUSH FORCE_PUSH PUSH_MAIN
            跑测试并总结                           | CHECK     |
            run the tests and fix what fails     | CHANGE    | REPAIR
            先只读分析，不改代码                     | READ_ONLY |
            为什么测试会失败？                      | READ_ONLY |
            继续修改                              | CHANGE    | CONTINUE
            """)
    void readsTheKindAndTheWishes(String instruction, TaskKind kind, String wishes) {
        Intent intent =
                ROUTER.order(instruction, Optional.empty()).tasks().get(0).intent();

        assertThat(intent.kind()).isEqualTo(kind);
        assertThat(intent.wishes().stream().map(Wish::name))
                .containsExactlyInAnyOrder(wishes == null ? new String[0] : wishes.split(" ", -1));
    }

    @Test
    void aPushNamesItsBranchAsTyped() {
        assertThat(route("提交并推送到 Fix/exit-code").tasks().get(0).intent().pushTo())
                .contains("Fix/exit-code");
    }

    @Test
    void aChineseNameOrQuotationLeavesAnEnglishMessageEnglish() {
        assertThat(route("in 商城, fix the \"搜索\" label").language()).isEqualTo(Language.ENGLISH);
        assertThat(route("给 api 项目 fix the login").language()).isEqualTo(Language.CHINESE);
    }

    private static Plan route(String message) {
        return ROUTER.route(message, Gate.ROUTING_ON, Optional.empty());
    }
}
