package pct.forge;

import static java.util.function.Predicate.not;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Environment;
import pct.rules.config.ForgeSettings;
import pct.rules.config.ForgeSite;
import pct.system.process.Program;
import pct.workspace.project.RepositoryAddress;

/** Tells from a git URL which forge has the repository. */
record Sites(Environment environment, ForgeSettings settings) {
    private static final Pattern WEB = Pattern.compile("(?i)(https?)://(?:[^/]*@)?[^/:]+(?::(\\d{1,5}))?/.*");

    private static final List<ForgeSite> PUBLIC = List.of(
            site("github.com", ForgeSite.Type.GITHUB),
            site("gitlab.com", ForgeSite.Type.GITLAB),
            site("gitee.com", ForgeSite.Type.GITEE),
            site("codeberg.org", ForgeSite.Type.GITEA));

    Optional<Hosted> locate(String url) {
        RepositoryAddress address = RepositoryAddress.asWritten(url);
        String host = address.host().toLowerCase(Locale.ROOT);
        // For git the host ends at a "#" or "?", even if an "@" and another host follow.
        if (url.matches("[^/]*://[^/]*[#?\\\\].*")
                || !host.matches("[a-z0-9][\\w.-]*")
                || !address.path().matches("[^/]+(?:/[^/]+)+")) {
            return Optional.empty();
        }
        Matcher web = WEB.matcher(url);
        if (web.matches()) {
            Optional<Integer> port = Optional.ofNullable(web.group(2))
                    .map(Integer::valueOf)
                    .filter(number -> number != 80 && number != 443);
            return withHost(host.replaceFirst("^www\\.(?=git(?:hub|lab|ee)\\.com$)", ""))
                    .filter(site -> port.orElse(-1) == ownPort(site))
                    .flatMap(site -> below(site, address.path()).stream())
                    .findFirst()
                    .or(() -> port.isEmpty()
                            ? loggedInTo(host).map(site -> new Hosted(site, address.path()))
                            : Optional.empty());
        }
        return overSsh(host)
                .or(() -> hostBehindAlias(host).flatMap(real -> overSsh(real).or(() -> loggedInTo(real))))
                .or(() -> loggedInTo(host))
                .map(site -> new Hosted(site, address.path()));
    }

    /** GitHub and GitLab have further names for SSH on port 443. */
    private Optional<ForgeSite> overSsh(String host) {
        return Stream.concat(withHost(host), withHost(host.replaceFirst("^(?:alt)?ssh\\.", "")))
                .findFirst();
    }

    private Stream<ForgeSite> withHost(String host) {
        return Stream.concat(settings.sites().stream(), PUBLIC.stream())
                .filter(site -> site.host().equals(host));
    }

    /** A forge may be served below a path. */
    private static Optional<Hosted> below(ForgeSite site, String path) {
        String prefix = URI.create(site.url()).getPath() + "/";
        return Optional.of("/" + path)
                .filter(whole -> whole.startsWith(prefix))
                .map(whole -> new Hosted(site, whole.substring(prefix.length())));
    }

    private static int ownPort(ForgeSite site) {
        int port = URI.create(site.url()).getPort();
        return port == 80 || port == 443 ? -1 : port;
    }

    /** A server of the user's own that gh or glab is set up for. */
    private Optional<ForgeSite> loggedInTo(String host) {
        return Stream.of(ForgeSite.Type.GITHUB, ForgeSite.Type.GITLAB)
                .filter(type -> !host.contains("_") && new Tokens(environment, settings).knows(type, host))
                .map(type -> site(host, type))
                .findFirst();
    }

    /** People with two accounts give a host another name in their SSH settings. This only reads those. */
    private Optional<String> hostBehindAlias(String alias) {
        return Program.find("ssh", environment.workingDirectory(), environment)
                .flatMap(ssh -> ssh.run(Path.of("/"), List.of("-G", "--", alias))
                        .output()
                        .lines()
                        .filter(line -> line.matches("hostname [\\w.-]+"))
                        .map(line -> line.substring("hostname ".length()))
                        .findFirst())
                .filter(not(alias::equals));
    }

    private static ForgeSite site(String host, ForgeSite.Type type) {
        return new ForgeSite("https://" + host, type, Optional.empty());
    }
}
