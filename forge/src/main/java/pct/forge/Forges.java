package pct.forge;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pct.forge.api.Forge;
import pct.forge.gitea.Gitea;
import pct.forge.gitee.Gitee;
import pct.forge.github.GitHub;
import pct.forge.gitlab.GitLab;
import pct.forge.http.Api;
import pct.forge.http.Connection;
import pct.forge.http.Pace;
import pct.forge.http.Transport;
import pct.forge.http.Waits;
import pct.rules.config.Environment;
import pct.rules.config.ForgeSettings;
import pct.rules.config.ForgeSite;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.secret.Redactor;
import pct.workspace.project.RepositoryAddress;

/** The forges that one process talks to. It reads and starts nothing until it is asked. */
public final class Forges {
    private final Environment environment;
    private final Sites sites;
    private final Tokens tokens;
    private final Redactor redactor;
    private final Map<String, Optional<Hosted>> located = new HashMap<>();
    private final Map<ForgeSite, Optional<Tokens.Token>> logins = new HashMap<>();
    private final Map<ForgeSite, Connection> connections = new HashMap<>();
    private @Nullable Transport transport;

    public Forges(Environment environment, ForgeSettings settings, Redactor redactor) {
        this.environment = environment;
        this.sites = new Sites(environment, settings);
        this.tokens = new Tokens(environment, settings);
        this.redactor = redactor;
        settings.tokenVariables().forEach(name -> environment.get(name).ifPresent(redactor::include));
    }

    /** From a git URL, or from {@link Hosted#url}. */
    public synchronized Optional<Hosted> locate(String url) {
        return located.computeIfAbsent(url, sites::locate);
    }

    /** Fails, with the remedy, if the forge of a URL is not known. */
    public Hosted require(String url) {
        return locate(url)
                .orElseThrow(() -> PctException.of(
                        ErrorKind.REFUSED,
                        "forge.unknown",
                        RepositoryAddress.withoutLogin(url),
                        environment.configFolder().resolve("config.yaml")));
    }

    /** Fails, with the remedy, if the user has no login there. */
    public Forge open(Hosted repository, Waits waits) {
        if (token(repository.site()).isEmpty()) {
            throw PctException.of(
                    ErrorKind.REFUSED, "forge.noLogin", repository.site().url(), tokens.remedy(repository.site()));
        }
        return openToRead(repository, waits);
    }

    /** The same from a URL, for a caller that writes too. */
    public Writes writesTo(String url, Waits waits) {
        return new Writes(open(require(url), waits), waits);
    }

    /** With no login, only what is public can be read. */
    public Forge openToRead(Hosted repository, Waits waits) {
        Api api = new Api(connection(repository.site()), waits);
        return switch (repository.site().type()) {
            case GITHUB -> new GitHub(api, repository.path());
            case GITLAB -> new GitLab(api, repository.path());
            case GITEA -> new Gitea(api, repository.path());
            case GITEE -> new Gitee(api, repository.path());
        };
    }

    /** For git, when it has no login of its own there. */
    public Optional<String> token(ForgeSite site) {
        return login(site).map(Tokens.Token::value);
    }

    /** When polling may go on, for the sake of the hourly limits. */
    public synchronized Instant paidUntil() {
        return connections.values().stream()
                .map(connection -> connection.pace().paidUntil())
                .max(Comparator.naturalOrder())
                .orElse(Instant.MIN);
    }

    private synchronized Optional<Tokens.Token> login(ForgeSite site) {
        Optional<Tokens.Token> token = logins.computeIfAbsent(site, tokens::of);
        token.map(Tokens.Token::value).ifPresent(redactor::include);
        return token;
    }

    private synchronized Connection connection(ForgeSite site) {
        return connections.computeIfAbsent(site, this::connect);
    }

    private Connection connect(ForgeSite site) {
        if (transport == null) {
            transport = new Transport(environment);
        }
        ForgeSite.Type type = site.type();
        Optional<Tokens.Token> token = login(site);
        return new Connection(
                switch (type) {
                    case GITHUB -> GitHub.apiOf(site);
                    case GITLAB -> site.url() + "/api/v4";
                    case GITEA -> site.url() + "/api/v1";
                    case GITEE -> site.url() + "/api/v5";
                },
                token.map(it -> (type == ForgeSite.Type.GITEA ? "token " : "Bearer ") + it.value()),
                token.map(it -> Message.of("forge.tokenFrom", it.source()))
                        .orElseGet(() -> Message.of("forge.noLogin", site.url(), tokens.remedy(site))),
                // Gitee's limits are not known, so it gets the same care.
                type == ForgeSite.Type.GITHUB || type == ForgeSite.Type.GITEE
                        ? Pace.withinGitHubsLimits()
                        : Pace.untilToldOtherwise(),
                transport);
    }
}
