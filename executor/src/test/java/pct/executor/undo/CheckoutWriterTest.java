package pct.executor.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pct.executor.rig.Checkout;
import pct.workspace.apply.CheckoutUpdate;

/** Planning updates of a checkout, and applying them. */
class CheckoutWriterTest extends UndoRig {
    private static final Optional<String> MAIN = Optional.of("main");

    private Checkout api;

    @BeforeEach
    void aProject() {
        api = repo("api").commit("f", LINES).commit("dir/file", "1");
        admit("api: add a");
    }

    @Test
    void everyKindOfChangeIsAppliedAppliedAgainAndReversed() {
        String before = picture(api);
        CheckoutUpdate update = plan(api, """
                rm -r dir README.md; echo x > dir; mkdir README.md; echo x > README.md/inner
                chmod +x f; ln -s README.md/ link; echo x > '笔记 1'; echo x > $'caf\\xe9' || true
                """, MAIN);

        assertThat(apply(api, update)).isTrue();
        assertThat(apply(api, update)).isTrue();
        assertThat(api.git("log -1 --format=%s") + api.git("status -s")).isEqualTo("work");

        assertThat(apply(api, update.reversed())).isTrue();
        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void theUsersEditsPermissionsAndMarksStay() {
        api.sh("perl -pi -e 's/4/four/' f; chmod 600 f; git update-index --assume-unchanged f");
        CheckoutUpdate update = plan(api, "perl -pi -e 's/1/one/' f", MAIN);
        api.sh("perl -pi -e 's/7/seven/' f");

        assertThat(apply(api, update)).isTrue();

        assertThat(api.read("f")).isEqualTo("one\n2\n3\nfour\n5\n6\nseven\n");
        assertThat(api.git("show :f")).isEqualTo(LINES.replace("1", "one").strip());
        assertThat(api.sh("ls -l f | cut -c1-10; git ls-files -v f").lines()).containsExactly("-rw-------", "h f");
    }

    @Test
    void lineEndingsThatGitConvertsStay() {
        api.commit(".gitattributes", "* text=auto\n").write("f", LINES.replace("\n", "\r\n"));

        apply(api, plan(api, "echo 8 >> f", Optional.empty()));

        assertThat(api.read("f")).isEqualTo((LINES + "8\n").replace("\n", "\r\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo mine > f", "echo mine > sub", "git commit -q --allow-empty -m mine"})
    void anUpdateThatNoLongerFitsLeavesNothingOfItself(String meanwhile) {
        CheckoutUpdate update = plan(api, "echo x > a; echo x > f; mkdir sub; echo x > sub/b", MAIN);
        api.sh(meanwhile);
        String before = picture(api);
        apply(api, new CheckoutUpdate(update.files().subList(0, 1), List.of()));
        assertThat(api.root().resolve("a")).exists();

        assertThat(apply(api, update)).isFalse();

        assertThat(picture(api)).isEqualTo(before);
    }

    @Test
    void aFailureOfGitTakesTheFilesBack() {
        String before = picture(api);
        CheckoutUpdate update = plan(api, "echo x > f", MAIN);
        api.write(".git/refs/heads/main.lock", "");

        assertThatThrownBy(() -> apply(api, update)).hasMessageContaining("main.lock");

        assertThat(picture(api)).isEqualTo(before);
    }
}
