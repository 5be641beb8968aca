package pct.forge;

import static java.util.function.Predicate.not;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.config.ForgeSettings;
import pct.rules.config.ForgeSite;
import pct.rules.error.PctException;
import pct.rules.message.Message;
import pct.system.process.Completed;
import pct.system.process.Program;

/** Finds the user's token for a forge. A variable's token belongs to one host, and is offered to no other. */
record Tokens(Environment environment, ForgeSettings settings) {
    /** {@code source} is the variable or the program that has given it. */
    record Token(String value, String source) {
        @Override
        public String toString() {
            return "the token from " + source;
        }
    }

    Optional<Token> of(ForgeSite site) {
        Optional<Token> token = variablesOf(site).stream()
                .flatMap(name ->
                        environment
                                .get(name)
                                .filter(not(String::isBlank))
                                .map(value -> new Token(value.strip(), name))
                                .stream())
                .findFirst()
                .or(() ->
                        site.tokenEnv().isPresent() ? Optional.empty() : stored(site.type(), hostAndPort(site.url())));
        // Java would quote a bad header in its exception.
        token.filter(it -> !it.value().matches("[!-~]+")).ifPresent(bad -> {
            throw PctException.badInput("forge.malformedToken", bad.source());
        });
        return token;
    }

    /** How to log in to a forge. */
    Message remedy(ForgeSite site) {
        Optional<String> variable = variablesOf(site).stream().findFirst();
        Message set = variable.map(name -> Message.of("forge.setVariable", name))
                .orElseGet(() -> Message.of("forge.setTokenEnv", site.url()));
        return programOf(site.type())
                .filter(any -> site.tokenEnv().isEmpty())
                .map(program ->
                        Message.of("forge.logInOr", program + " auth login --hostname " + hostAndPort(site.url()), set))
                .orElse(set);
    }

    /** Whether the user's tools take this host for a forge of this type. */
    boolean knows(ForgeSite.Type type, String host) {
        return namedHost(type).equals(Optional.of(host)) || stored(type, host).isPresent();
    }

    private List<String> variablesOf(ForgeSite site) {
        if (site.tokenEnv().isPresent()) {
            return List.of(site.tokenEnv().get());
        }
        String host = hostAndPort(site.url());
        Optional<String> named = namedHost(site.type());
        // One that several configured forges could claim belongs to none of them.
        boolean isOnlyOwnServer = settings.sites().stream()
                .filter(other -> other.type() == site.type()
                        && other.tokenEnv().isEmpty()
                        && !other.host().equals("github.com"))
                .toList()
                .equals(List.of(site));
        List<String> usual = switch (site.type()) {
            case GITHUB ->
                host.equals("github.com") || (host.endsWith(".ghe.com") && named.equals(Optional.of(host)))
                        ? only(
                                !named.filter(other -> other.endsWith(".ghe.com") && !other.equals(host))
                                        .isPresent(),
                                ForgeSettings.GITHUB_TOKENS)
                        : only(
                                named.filter(not("github.com"::equals))
                                        .map(host::equals)
                                        .orElse(isOnlyOwnServer),
                                ForgeSettings.GITHUB_ENTERPRISE_TOKENS);
            case GITLAB -> only(named.orElse("gitlab.com").equals(host), ForgeSettings.GITLAB_TOKENS);
            case GITEA ->
                Stream.concat(
                                only(host.equals("codeberg.org"), List.of(ForgeSettings.CODEBERG_TOKEN)).stream(),
                                only(isOnlyOwnServer, ForgeSettings.GITEA_TOKENS).stream())
                        .toList();
            case GITEE -> only(host.equals("gitee.com"), ForgeSettings.GITEE_TOKENS);
        };
        return usual.stream()
                .filter(name -> settings.sites().stream()
                        .noneMatch(other -> other.tokenEnv().equals(Optional.of(name))))
                .toList();
    }

    private static List<String> only(boolean applies, List<String> variables) {
        return applies ? variables : List.of();
    }

    /** The host to which gh and glab send the tokens in their variables. */
    private Optional<String> namedHost(ForgeSite.Type type) {
        List<String> variables = switch (type) {
            case GITHUB -> List.of("GH_HOST");
            case GITLAB -> List.of("GITLAB_HOST", "GL_HOST", "GITLAB_URI");
            case GITEA, GITEE -> List.of();
        };
        return variables.stream()
                .flatMap(name -> environment.get(name).stream())
                .map(Tokens::hostAndPort)
                .findFirst();
    }

    /** Another port may be another owner's server. */
    private static String hostAndPort(String url) {
        return url.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("^https?://|/.*", "")
                .replaceFirst(":443$", "");
    }

    private Optional<Token> stored(ForgeSite.Type type, String host) {
        return switch (type) {
            // gh gives the token of GitHub's cloud for any name below it too.
            case GITHUB ->
                host.matches(".+\\.(?:github|[^.]+\\.ghe)\\.com")
                        ? Optional.empty()
                        : ask("gh", "auth", "token", "--hostname", host).map(value -> new Token(value, "gh"));
            // For a host with no login, glab gives its global token. That belongs to its default host.
            case GITLAB ->
                ask("glab", "config", "get", "token", "--host", host)
                        .filter(value -> !ask("glab", "config", "get", "token").equals(Optional.of(value))
                                || hostAndPort(ask("glab", "config", "get", "host")
                                                .orElse("gitlab.com"))
                                        .equals(host))
                        .map(value -> new Token(value, "glab"));
            case GITEA, GITEE -> Optional.empty();
        };
    }

    /** The one word that gh or glab prints. They run without the variables, whose token they would give for any host. */
    private Optional<String> ask(String name, String... arguments) {
        return Program.find(name, environment.workingDirectory(), environment)
                .map(program -> program.keeping(
                                variable -> !settings.tokenVariables().contains(variable)
                                        && !variable.matches("OAUTH_TOKEN|CI_JOB_TOKEN"))
                        .with(Map.of(
                                "GH_PROMPT_DISABLED",
                                "1",
                                "GH_NO_UPDATE_NOTIFIER",
                                "1",
                                "GH_TELEMETRY",
                                "false",
                                "GLAB_CHECK_UPDATE",
                                "false",
                                "GLAB_SEND_TELEMETRY",
                                "false"))
                        .run(Path.of("/"), List.of(arguments)))
                .filter(Completed::succeeded)
                .map(done -> done.output().strip())
                .filter(value -> value.matches("\\S+"));
    }

    private static Optional<String> programOf(ForgeSite.Type type) {
        return switch (type) {
            case GITHUB -> Optional.of("gh");
            case GITLAB -> Optional.of("glab");
            case GITEA, GITEE -> Optional.empty();
        };
    }
}
