package pct.executor.remote;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.executor.push.PushGuard;
import pct.executor.push.Remote;
import pct.forge.Forges;
import pct.forge.Hosted;
import pct.rules.config.Environment;
import pct.rules.config.ForgeSite;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.process.Completed;
import pct.workspace.git.Git;
import pct.workspace.project.RepositoryAddress;

/** Finds the forges of a project's remotes, and lets git reach them. It changes none of the project's settings. */
public record RemoteAccess(Environment environment, Forges forges, Path root) {
    private static final String TOKEN = "PCT_FORGE_TOKEN";
    private static final String UNNAMED = "pct-url";

    /** ssh would otherwise ask on the caller's terminal, where nobody may be. */
    private static final Map<String, String> NO_PROMPTS = Map.of(
            "GCM_INTERACTIVE", "never", "GIT_ASKPASS", "", "SSH_ASKPASS", "false", "SSH_ASKPASS_REQUIRE", "force");

    public Optional<Hosted> locate(GitRemote remote) {
        return urlsOf(remote)
                .flatMap(url -> forges.locate(url).stream())
                .findFirst()
                .map(found -> remote.otherPath().map(found::sibling).orElse(found));
    }

    /** Fails, with the remedy, if its forge is not known. */
    public Hosted require(GitRemote remote) {
        return locate(remote)
                .orElseGet(() -> forges.require(urlsOf(remote).findFirst().orElse(remote.remote())));
    }

    /** The environment in which git knows the repository by its {@link GitRemote#name}, and has a login there. */
    public Environment toPushTo(GitRemote remote) {
        String url = urlOf(remote);
        // A push runs the hook reference-transaction even with --no-verify, and that must not see the token.
        Environment loggedIn = setting(withLogin(url), "core.hooksPath=/dev/null");
        return remote.otherPath().isPresent() ? setting(loggedIn, "remote." + remote.name() + ".url=" + url) : loggedIn;
    }

    /** Its branches, as of now. */
    public Remote lookUp(GitRemote remote) {
        return Remote.parse(
                remote.name(),
                Git.text(run(urlOf(remote), "ls-remote", "--symref", "--", UNNAMED, "HEAD", "refs/heads/*"))
                        .lines()
                        .toList());
    }

    /** The tip of a branch as of now, as below. */
    public Optional<String> fetch(GitRemote remote, String branch) {
        return fetch(remote, lookUp(remote), branch);
    }

    /** The tip of a branch that {@code seen} has. It is fetched if the project lacks it, and no ref moves. */
    public Optional<String> fetch(GitRemote remote, Remote seen, String branch) {
        Optional<String> tip = Optional.ofNullable(seen.branches().get(branch));
        if (tip.filter(commit -> new Git(environment).commit(root, commit).isEmpty())
                .isPresent()) {
            run(
                    urlOf(remote),
                    "fetch",
                    "--quiet",
                    "--no-tags",
                    "--no-recurse-submodules",
                    "--no-write-fetch-head",
                    "--",
                    UNNAMED,
                    "refs/heads/" + branch);
        }
        return tip;
    }

    /** Runs git in the root with the login for a URL, which may hold a password and is therefore no argument. */
    String run(String url, String... arguments) {
        Completed done = new Git(setting(withLogin(url), "remote." + UNNAMED + ".url=" + url)
                        .with(NO_PROMPTS))
                .attempt(root, "", arguments);
        if (!done.succeeded()) {
            throw PctException.of(
                    ErrorKind.TOOL_FAILED, "pr.cannotReach", RepositoryAddress.withoutLogin(url), done.complaint());
        }
        return done.output();
    }

    /** git's own login comes first. Where it has none, it gets the forge's token, for that host alone and not to keep. */
    private Environment withLogin(String url) {
        String plain = RepositoryAddress.withoutLogin(url);
        Optional<ForgeSite> site = Optional.of(url)
                .filter(any -> url.startsWith("http"))
                .flatMap(forges::locate)
                .map(Hosted::site)
                .filter(it -> plain.startsWith(it.url() + "/"));
        Optional<String> token = site.flatMap(forges::token);
        if (token.isEmpty()
                || new Git(environment.with(NO_PROMPTS))
                        .succeeds(root, "url=" + Git.raw(url) + "\n\n", "credential", "fill")) {
            return environment;
        }
        String helper = "credential." + URI.create(site.orElseThrow().url()).resolve("/") + ".helper=";
        // The empty value drops the user's helpers, which would store the token.
        return setting(
                        setting(environment, helper),
                        helper + "!f() { [ \"$1\" != get ] || printf 'username=oauth2\\npassword=%s\\n' \"$" + TOKEN
                                + "\"; }; f")
                .with(Map.of(TOKEN, token.get()));
    }

    private static Environment setting(Environment before, String setting) {
        return before.with(PushGuard.after(before, PushGuard.setting(setting)));
    }

    private String urlOf(GitRemote remote) {
        return remote.otherPath()
                .flatMap(other -> urlsOf(remote)
                        .flatMap(url -> forges
                                .locate(url)
                                .map(own -> url.replaceFirst(
                                        Pattern.quote(own.path()) + "(?=(?:\\.git)?/?$)",
                                        Matcher.quoteReplacement(other)))
                                .stream())
                        .findFirst())
                .or(() -> urlsOf(remote)
                        .filter(any -> remote.otherPath().isEmpty())
                        .findFirst())
                .orElseThrow(() -> PctException.of(ErrorKind.REFUSED, "pr.remoteGone", remote.remote()));
    }

    /** As git uses it, and then as it is written. With {@code insteadOf}, either may be the one that names the forge. */
    private Stream<String> urlsOf(GitRemote remote) {
        Git git = new Git(environment);
        String name = remote.remote();
        Stream<String> written = (remote.atPushUrl() ? Stream.of("pushurl", "url") : Stream.of("url"))
                .flatMap(key -> git.answer(root, "config", "--get", "remote." + name + "." + key).stream());
        return Stream.concat(
                git.answer(root, "remote", "get-url", remote.atPushUrl() ? "--push" : "--no-push", "--", name).stream(),
                written);
    }
}
