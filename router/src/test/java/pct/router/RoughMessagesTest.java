package pct.router;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Messages as people type them to an agent.  */
class RoughMessagesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex The upload broke again. Could you try again?                 | .:change
            codex I would like to split the parser. How would you go about it? | .:readOnly
            codex let's split the parser. does that make sense?                | .:open
            codex why is the build slow? fix it                                | .:change
            codex 排查一下登录为什么失败                                          | .:open
            codex the export is empty, can you take a look?                    | .:open
            codex could the list be sorted by date?                            | .:open
            codex the totals are different from the invoice                    | .:change
            codex the export does not open                                     | .:change
            codex yes please                                                   | .:change
            codex thanks, that worked                                          | .:readOnly
            帮我看看 api 项目的代码结构                                           | api:readOnly
            take a look at the README and tell me what you think               | .:readOnly
            codex do one by one                                                | .:open
            explain this function                                              | .:readOnly
            """)
    void theKindIsOpenUnlessTheWordsArePlain(String message, String plan) {
        assertPlan(message, plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            api: the login page is blank                    | api:change
            api 项目登录之后一直转圈                          | api:change
            api: I wish the errors were clearer             | api:change
            api: zhuzh up the landing page                  | api:change
            给商城项目能不能让客服按钮别挡着价格                 | 商城:change
            api: the upload broke again, any idea why?      | api:readOnly
            api: thanks, that worked                        | ignore
            api: we shipped it yesterday                    | ignore
            docs：收到，写得挺清楚的                           | ignore
            api: how do I run the tests?                    | ignore
            把头像改成圆形                                    | .:change
            把登录按钮弄大一点                                | .:change
            I'd like the totals to update as I type         | .:change
            the save button should turn grey until I type   | .:change
            switch off the socket in the hallway            | ignore
            红烧肉的制作方法                                  | ignore
            change the light to blue                        | ignore
            """)
    void anAddressLetsAnyRequestRunAndWithNoneItMustBeAboutSoftware(String message, String plan) {
        assertPlan(message, plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex 先别写代码，排查一下登录为什么失败                        | .:readOnly
            codex 代码保持不变，排查一下登录失败                            | .:readOnly
            codex 给列表加分页，不要修改任何文件                            | .:readOnly
            codex add caching. don't write anything yet                | .:readOnly
            codex you're not allowed to edit files; find the leak      | .:readOnly
            codex add offline mode. not ready for code yet             | .:readOnly
            codex rename it to total, don't change anything else       | .:change
            codex update the README, don't change any code             | .:change
            codex 只更新注释，其他什么都不要改                              | .:change
            codex let's not change anything, how does the cache expire | .:readOnly
            codex sketch the migration, and if i approve you can start | .:readOnly
            codex compare the two queues. Do not write any project code | .:readOnly
            codex implement the plan and wait for my approval before pushing | .:change
            codex remove the old module but don't touch the new code   | .:change
            codex let's not change the api, rename the button          | .:change
            codex that didn't change anything, make the header smaller | .:change
            """)
    void aBanOnWritingHoldsAndABanOnOnePartIsOnlyThat(String message, String plan) {
        assertPlan(message, plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            codex DeprecationWarning: Use the new client                                     | .:change
            fix this\\nKeyError: 'uid'\\nbilling: task failed                                | .:change
            修一下\\n2025-04-11 09:20:33 ERROR 扣库存失败\\napi: upstream timeout              | .:change
            codex 改一下这个脚本\\n#!/bin/sh\\necho 不要执行\\n\\ngit push -f origin main       | .:change
            codex 帮我改脚本 echo 不要关闭                                                     | .:change
            fix this script\\ngit commit -am x\\ngit push --force origin main                | .:change
            fix it\\nerror: cannot rebase\\nPlease commit your changes, and push them.       | .:change
            fix the compose file\\nservices:\\n  api:\\n    image: a\\n  web:\\n    image: b | .:change
            TypeError: x is null\\n    at f (a.js:1:2)\\nfix it and push                     | .:change+PUSH
            TypeError: x is not a function, can you fix it and commit                        | .:change+COMMIT
            codex TypeError: x is null\\n不要执行，只分析                                      | bypass
            api: fix this\\nTypeError: x is null\\nweb: add search                           | api:change & web:change
            api: handle KeyError: 'uid'; web: dark mode                                      | api:change & web:change
            fix the TypeError: x is null in the web repo                                     | web:change
            npm run build is broken, fix it and commit                                       | .:change+COMMIT
            """)
    void aPasteGivesNoAddressBypassOrConsentAndTheWritersOwnWordsDo(String message, String plan) {
        assertPlan(message, plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            go ahead and make a commit                      | .:git+COMMIT
            wrap all that up in one commit                  | .:git+COMMIT
            let's get this committed and pushed             | .:git+COMMIT+PUSH
            can you get this up on github                   | .:git+PUSH
            本地改动推送到远程仓库                             | .:git+PUSH
            网好了，再 push 一次试试                           | .:git+PUSH
            merge it into main and push                     | .:git+PUSH+PUSH_MAIN
            fix the login and open a PR against main        | .:change+COMMIT+PUSH+PULL_REQUEST
            修复登录，提个 MR                                 | .:change+COMMIT+PUSH+PULL_REQUEST
            fix the login, but don't open a PR              | .:change
            add a retry and get a draft PR up               | .:change+COMMIT+PUSH+PULL_REQUEST
            旧的导出接口没人用了，删掉提个 PR                    | .:change+COMMIT+PUSH+PULL_REQUEST
            refactor the lexer and commit after each step   | .:change+COMMIT
            add a button to open a PR                       | .:change
            codex suggest a git commit message              | .:readOnly
            codex feel free to push back                    | .:open
            增加一个按钮，点击后把文件上传到远程                  | .:change
            修复登录，提交推送我自己来                          | .:change
            codex fix the login, we can commit tomorrow     | .:change
            """)
    void gitWorkIsAskedForInAnyOrderOfWords(String message, String plan) {
        assertPlan(message, plan);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fix the login and open a PR | true
            修复登录，提个 MR             | true
            add search on a new branch  | true
            fix the login and push      | false
            """)
    void aChangeForAPullRequestGetsABranch(String message, boolean isNew) {
        assertThat(intent(message).branch().filter(BranchOrder::isNew).isPresent())
                .isEqualTo(isNew);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fix the login, comit and psuh | comit, psuh
            comit and psuh                | comit, psuh
            修复登录，题交一下              | 题交
            fix the login and rush it     |
            fix the login and commit      |
            """)
    void aNearMissGivesNoConsentAndIsKeptForTheReport(String message, String misspelling) {
        Intent intent = intent(message);

        assertThat(intent.misspelling()).isEqualTo(Optional.ofNullable(misspelling));
        assertThat(intent.asks(Wish.GIT_WRITE)).isEqualTo(message.endsWith("commit"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            fix it in wbe                                 | web
            update the README in biling to mention refunds | billing
            in billling add a refund reason               | billing
            bump lodash for foundr-os                     | founder-os
            fix the foundr-os tests                       | founder-os
            fix wbe's README                              | web
            update the splash screen in api-gatway        | api-gateway
            wbe 加个搜索                                   | web
            给商诚加个搜索                                  | 商城
            给数据平太修复调度                               | 数据平台
            """)
    void aMistypedProjectRunsNowhere(String message, String meant) {
        assertThat(World.route(message).tasks())
                .singleElement()
                .extracting(Task::target)
                .isInstanceOfSatisfying(
                        Target.Invalid.class,
                        target -> assertThat(target.reason()).containsAnyOf("Did you mean " + meant, "是指 " + meant));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "add a retry in app",
                "put the icons in dock",
                "fix the gaps in filling",
                "save the images in webp",
                "fix the driver in SPI",
                "给商品加个搜索"
            })
    void anOrdinaryWordNearANameIsNoTypo(String message) {
        assertThat(World.route(message, Gate.DIRECT).tasks())
                .extracting(task -> task.target().name())
                .containsExactly(World.CURRENT);
    }

    private static Intent intent(String message) {
        return World.route(message).tasks().get(0).intent();
    }

    private static void assertPlan(String message, String expected) {
        WrittenPlans.assertPlan(World.route(message.translateEscapes()), expected);
    }
}
