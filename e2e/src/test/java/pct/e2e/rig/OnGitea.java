package pct.e2e.rig;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A black-box test with a login to a real Gitea, which all such tests share. */
public abstract class OnGitea extends BlackBox {
    protected GiteaServer gitea;

    @RegisterExtension
    final BeforeEachCallback server = context -> gitea =
            context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent(GiteaServer.class);

    @BeforeEach
    void logIn() {
        box.set("FORGE_LOGIN", gitea.token("dev"));
    }

    /** The script finds its prompt in {@code $prompt}. All prompts are noted in {@code prompts}. */
    protected void agent(String script) {
        box.agent(
                "prompt=$(cat); printf '%s\\n' \"$prompt\" >> ~/prompts\n" + script,
                "backOff: 1s\nforges: [{url: '%s', type: gitea, tokenEnv: FORGE_LOGIN}]\npullRequests: {reviewers: [reviewer]}\n"
                        .formatted(gitea.url));
    }

    /** A project whose check fails if any of its text files says BROKEN. */
    protected Repo project(String name) {
        return box.repo(name).write("deps.txt", "lib 1\n").commit(".pct.yaml", "check: '! grep -q BROKEN *.txt'\n");
    }

    /** {@code pct pr} on the last run. */
    protected Result pr(String verb, String... options) {
        return box.pct(Stream.concat(Stream.of("pr", verb, "last"), Stream.of(options))
                        .toArray(String[]::new))
                .run();
    }

    protected Result run(String message, String... options) {
        return box.pct(Stream.concat(Stream.of("run", "--json", message), Stream.of(options))
                        .toArray(String[]::new))
                .run();
    }
}
