package pct.rules.config;

import java.util.List;
import java.util.stream.Stream;
import pct.rules.yaml.YamlNode;

/**
 * The keys {@code forges} and {@code pullRequests} of {@code config.yaml}.
 *
 * @param reviewers the logins whose comments an agent acts on, besides the user's own
 */
public record ForgeSettings(List<ForgeSite> sites, List<String> reviewers) {
    public static final List<String> GITHUB_TOKENS = List.of("GH_TOKEN", "GITHUB_TOKEN");
    public static final List<String> GITHUB_ENTERPRISE_TOKENS =
            List.of("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN");
    public static final List<String> GITLAB_TOKENS = List.of("GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN", "GL_TOKEN");
    public static final List<String> GITEA_TOKENS = List.of("GITEA_TOKEN", "FORGEJO_TOKEN");
    public static final List<String> GITEE_TOKENS = List.of("GITEE_TOKEN", "GITEE_ACCESS_TOKEN");
    public static final String CODEBERG_TOKEN = "CODEBERG_TOKEN";

    static ForgeSettings read(YamlNode config) {
        YamlNode reviewers =
                config.get("pullRequests").withKeys(List.of("reviewers")).get("reviewers");
        return new ForgeSettings(
                config.get("forges").items().stream().map(ForgeSite::read).toList(),
                (reviewers.isText() ? List.of(reviewers.text()) : reviewers.texts())
                        .stream()
                                .map(name -> name.strip().replaceFirst("^@", ""))
                                .toList());
    }

    /** Every variable that may hold a forge's token. */
    public List<String> tokenVariables() {
        return Stream.of(
                        GITHUB_TOKENS,
                        GITHUB_ENTERPRISE_TOKENS,
                        GITLAB_TOKENS,
                        GITEA_TOKENS,
                        GITEE_TOKENS,
                        List.of(CODEBERG_TOKEN),
                        sites.stream().flatMap(site -> site.tokenEnv().stream()).toList())
                .flatMap(List::stream)
                .toList();
    }
}
