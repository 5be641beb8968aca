package pct.rules.config;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pct.rules.yaml.YamlNode;

/**
 * A server that hosts repositories and their pull requests.
 *
 * @param url of its web pages, with no slash at the end
 * @param tokenEnv the variable that holds its token
 */
public record ForgeSite(String url, Type type, Optional<String> tokenEnv) {
    /** Forgejo has Gitea's API. */
    public enum Type {
        GITHUB,
        GITLAB,
        GITEA,
        GITEE
    }

    static ForgeSite read(YamlNode entry) {
        entry.withKeys(List.of("url", "type", "tokenEnv"));
        YamlNode url = entry.get("url");
        // The text is not repeated, because it may hold a password.
        if (!url.text().matches("https?://[^\\s/@?#]+(?:/[^\\s?#]*)?")
                || url.as(URI::create).getHost() == null) {
            throw url.problem("config.badForgeUrl");
        }
        return new ForgeSite(
                url.text().replaceFirst("(?:/api/v\\d)?/*$", "").replaceFirst("^(https://[^/]+):443(?=/|$)", "$1"),
                typeOf(entry.get("type")),
                entry.get("tokenEnv").optional(ForgeSite::variable));
    }

    public String host() {
        return URI.create(url).getHost().toLowerCase(Locale.ROOT);
    }

    private static Type typeOf(YamlNode node) {
        return switch (node.text().toLowerCase(Locale.ROOT)) {
            case "github" -> Type.GITHUB;
            case "gitlab" -> Type.GITLAB;
            case "gitea", "forgejo" -> Type.GITEA;
            case "gitee" -> Type.GITEE;
            default -> throw node.problem("config.badForgeType", node.text());
        };
    }

    private static String variable(YamlNode node) {
        // A token that was pasted here is long, and has lower-case letters and digits.
        if (!node.text().matches("(?!(?=.*[a-z])(?=.*\\d).{24})[A-Za-z_]\\w*")) {
            throw node.problem("config.badTokenVariable");
        }
        return node.text();
    }
}
