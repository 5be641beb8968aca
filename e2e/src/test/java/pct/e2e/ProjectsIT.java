package pct.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;
import pct.rules.config.RoutingToggle;

/** Work goes to the right repository and the right session. */
class ProjectsIT extends BlackBox {
    @BeforeEach
    void agentThatSignsItsFolder() {
        box.agent("cat >> MARK");
    }

    @Test
    void namesThatLookAlikeToTmuxGetSessionsOfTheirOwn() {
        List<String> names = List.of("前端", "后端", "my.app", "my-app", "my app", "my_app");
        List<Repo> repos = names.stream().map(box::repo).toList();
        String message =
                names.stream().map(name -> "给 " + name + " 项目增加" + name).collect(joining("；"));

        List<String> sessions = box.pct("run", "--json", message).run().exits(0).each("session");

        assertThat(sessions)
                .doesNotHaveDuplicates()
                .startsWith("前端-code-session", "后端-code-session", "my-app-code-session");
        assertThat(sessions.get(3)).matches("my-app-\\p{XDigit}{4}-code-session");
        assertThat(box.sessions()).containsExactlyInAnyOrderElementsOf(sessions);
        assertThat(repos)
                .allSatisfy(repo -> assertThat(repo.read("MARK"))
                        .isEqualTo("增加" + repo.root().getFileName()));
    }

    @Test
    void twoRepositoriesWithOneNameKeepTheirSessionNamesAcrossServers() {
        Repo one = box.repo("one/web");
        Repo two = box.repo("two/web");
        String first = auto(one, "a").run().exits(0).text("session");
        String second = auto(two, "b").run().exits(0).text("session");
        box.tmux("kill-server");

        assertThat(auto(two, "c").run().exits(0).text("session"))
                .isEqualTo(second)
                .isNotEqualTo(first);
        assertThat(one.read("MARK")).isEqualTo("a");
        assertThat(two.read("MARK")).isEqualTo("bc");
    }

    @Test
    void someoneElsesSessionsAreLeftAlone() {
        List<String> foreign = List.of("x-code-session-old", "api-code-session");
        foreign.forEach(name ->
                box.tmux("new-session", "-d", "-s", name, "sleep", "300").exits(0));
        box.repo("x");
        box.repo("api");

        List<String> sessions =
                box.pct("run", "--json", "x: add a; api: add b").run().exits(0).each("session");

        assertThat(sessions).startsWith("x-code-session").doesNotContainAnyElementsOf(foreign);
        assertThat(foreign)
                .allSatisfy(name -> assertThat(
                                box.tmux("list-windows", "-t", "=" + name).out().lines())
                        .hasSize(1));
    }

    @Test
    void anUnknownNameAParentOrAPlainFolderRunsNothingAnywhere() {
        Repo home = box.repo("home");
        box.folder("home/work/plain");

        Result result = box.pct("run", "--json", "给 ghost 项目删除旧代码；给 .. 项目删除；给 plain 项目删除；给 home 项目；")
                .in(home)
                .run()
                .exits(8);
        box.pct("run", "给 ghost 项目删除旧代码").in(home).run().exits(8);

        assertThat(result.each("outcome")).hasSize(4).containsOnly("invalid-project");
        assertThat(result.each("reason").get(2)).contains("不是 git 仓库");
        assertThat(result.each("reason").get(3)).contains("指令为空");
        assertThat(home.read("MARK")).isEmpty();
        assertThat(box.sessions()).isEmpty();
    }

    @Test
    void lookUpsDoNotDependOnTheirOrderAndTheLogStaysAtHome() {
        Repo home = box.repo("home").commit(".gitignore", "docs\n");
        Repo blog = box.repo("blog");
        Repo docs = box.repo("home/docs");
        box.set(RoutingToggle.VARIABLE, "true");

        Result result = olderScript("route", "--json", "给 blog 项目增加 a；给 docs 项目增加 b")
                .in(box.folder("home/work/home/src"))
                .run()
                .exits(0);

        assertThat(result.each("projectDir"))
                .containsExactly(blog.root().toString(), docs.root().toString());
        assertThat(home.read(".pct-routing.log").lines()).hasSize(1);
        assertThat(docs.read(".pct-routing.log")).isEmpty();
        assertThat(home.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aNameThatFitsTwoRepositoriesIsRefusedUntilAnAliasSettlesIt() {
        Repo near = box.repo("api");
        Repo far = box.repo("../clients/api");
        box.config("roots: [~/clients]");
        Result ambiguous =
                box.pct("run", "--dry-run", "--json", "给 api 项目增加 a").run().exits(0);
        box.config("roots: [~/clients]\nprojects: {api: ~/clients/api, 007: ~/work/api}");
        Result settled = box.pct("run", "--dry-run", "--json", "给 api 项目增加 a；给 007 项目增加 b")
                .run()
                .exits(0);

        assertThat(ambiguous.each("valid")).containsExactly("false");
        assertThat(ambiguous.each("reason").get(0)).contains(near.root().toString(), box.home + "/clients/api");
        assertThat(settled.each("projectDir"))
                .containsExactly(far.root().normalize().toString(), near.root().toString());
    }

    @Test
    void aProjectWithALiveSessionIsFoundFromAnywhere() {
        Repo api = box.repo("far/away/api");
        auto(api, "a").run().exits(0);

        box.pct("run", "给 api 项目增加 b").run().exits(0);
        box.tmux("kill-server");
        box.pct("run", "给 api 项目增加 c").run().exits(8);

        assertThat(api.read("MARK")).isEqualTo("a增加 b");
    }

    @ParameterizedTest
    @CsvSource({"LC_ALL,C", "LANG,C", "LANG,xx_XX.UTF-8"})
    void chineseSurvivesAnyLocale(String variable, String value) {
        Repo shop = box.repo("商城");
        Repo blog = box.repo("blog");

        Result result = box.pct("run", "--json", "给商城项目：修复登录；blog 项目：修复首页")
                .in(shop)
                .with(variable, value)
                .run()
                .exits(0);

        assertThat(result.each("session")).containsExactly("商城-code-session", "blog-code-session");
        assertThat(shop.read("MARK") + blog.read("MARK")).isEqualTo("修复登录修复首页");
    }

    @Test
    void aCallersGitVariablesDoNotRedirectTheWork() {
        Repo api = box.repo("api");
        Repo other = box.repo("other");
        box.agent("touch new; git add new; git commit -qm new");

        auto(api, "add new and commit")
                .with("GIT_DIR", other.root() + "/.git")
                .run()
                .exits(0);

        assertThat(api.git("ls-files")).contains("new");
        assertThat(other.git("ls-files")).doesNotContain("new");
    }
}
