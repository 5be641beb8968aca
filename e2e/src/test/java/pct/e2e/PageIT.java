package pct.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import pct.e2e.rig.BlackBox;
import pct.e2e.rig.Browser;
import pct.e2e.rig.Repo;
import pct.e2e.rig.Result;

/** {@code show --html}, in a real browser. */
class PageIT extends BlackBox {
    private static final String MARKUP = "</pre></details><img src=x.png><script>alert(1)</script>";

    @Test
    void thePageFitsAPhoneFoldsAndKeepsAllTextAsText() {
        Repo api = box.repo("api").commit("a.txt", "old\n");
        box.set("API_TOKEN", "s3cr<et>&value");
        // This one is also in the style sheet, which must stay whole.
        box.set("OTHER_TOKEN", "border-box");
        box.set("MARKUP", MARKUP);
        box.agent("""
                printf '%s\\n' "$MARKUP" "$API_TOKEN" "$PWD" $'if (admin\\u202e) {' > a.txt
                printf 'x%.0s' {1..5000} > "$(printf 'long%.0s' {1..50})"
                echo 你好 > '<img src=y.png> "说明".md'
                echo "Done: $MARKUP ![x](z.png) $(printf 'word%.0s' {1..100})"
                """, "maxRetries: 1");
        auto(api, "add `" + MARKUP + "`", "--check", "echo 'error: " + MARKUP + "'; false")
                .run()
                .exits(1);

        JsonNode seen =
                Browser.lookAt(box.pct("show", "last", "--html").run().exits(0).out(), box);

        assertThat(seen).hasSize(2).allSatisfy(page -> {
            assertThat(page.get("width").asInt()).isEqualTo(360);
            assertThat(page.get("overflowing")).isEmpty();
            assertThat(page.get("requests")).isEmpty();
            assertThat(page.get("complaints")).isEmpty();
            assertThat(page.get("runsScripts").asBoolean()).isFalse();
            assertThat(Result.texts(page.get("folding"))).containsExactly("true", "false", "true");
            assertThat(Result.texts(page.get("elements"))).doesNotContain("img", "script", "a");
            assertThat(Result.texts(page.get("attributes"))).isSubsetOf("class", "open", "data-n");
            assertThat(page.get("text").asText())
                    .contains("add " + MARKUP, "Done: " + MARKUP, "error: " + MARKUP, "\n" + MARKUP + "\n[redacted]\n")
                    .contains("<img src=y.png> \"说明\".md", "if (adminU+202E) {")
                    .doesNotContain("s3cr", box.root.toString());
        });
        assertThat(seen.at("/light/background")).isNotEqualTo(seen.at("/dark/background"));
        assertThat(box.pct("show", "last", "--html", "--json").run().exits(1).err())
                .contains("--html");
    }
}
