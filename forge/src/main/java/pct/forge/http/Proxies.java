package pct.forge.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.config.Environment;

/** The proxies in the caller's usual variables, which Java does not read by itself. */
final class Proxies extends ProxySelector {
    private final Environment environment;

    Proxies(Environment environment) {
        this.environment = environment;
    }

    @Override
    public List<Proxy> select(URI target) {
        return List.of(variable(target.getScheme() + "_proxy")
                .or(() -> variable("all_proxy"))
                .filter(any -> !isDirect(target.getHost().toLowerCase(Locale.ROOT)))
                .map(Pattern.compile("(?:https?://)?(?:[^/]*@)?([\\w.-]+)(?::(\\d{1,4}|[1-5]\\d{4}))?/?")::matcher)
                .filter(Matcher::matches)
                .map(url -> new Proxy(
                        Proxy.Type.HTTP,
                        InetSocketAddress.createUnresolved(
                                url.group(1), Integer.parseInt(requireNonNullElse(url.group(2), "80")))))
                .orElse(Proxy.NO_PROXY));
    }

    @Override
    public void connectFailed(URI target, SocketAddress proxy, IOException cause) {}

    private boolean isDirect(String host) {
        return host.matches("localhost|127\\.[\\d.]+|\\[::1]")
                || variable("no_proxy").stream()
                        .flatMap(list -> Stream.of(list.toLowerCase(Locale.ROOT).split("[,\\s]+", -1)))
                        .anyMatch(entry -> entry.equals("*")
                                || ("." + host).endsWith("." + entry.replaceAll("^\\*?\\.|:\\d+$", "")));
    }

    private Optional<String> variable(String name) {
        return environment.get(name).or(() -> environment.get(name.toUpperCase(Locale.ROOT)));
    }
}
