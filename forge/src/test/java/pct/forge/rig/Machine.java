package pct.forge.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import pct.forge.Forges;
import pct.rules.Rules;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.system.secret.Redactor;
import pct.system.state.PrivateFiles;

/** A user's machine, whose PATH has only scripts that answer as gh 2.102, glab 1.91 and ssh do. */
public record Machine(Path home, Redactor redactor) {
    private static final Rules RULES = Rules.defaults();

    private static final String GH = """
            [ "$1 $2 $3" = 'auth token --hostname' ] || exit 2
            case $4 in
              github.com | *.github.com) echo "${GH_TOKEN:-gh-cloud}" ;;
              hub.example) echo "${GH_ENTERPRISE_TOKEN:-gh-own-server}" ;;
              *) [ -n "$GH_ENTERPRISE_TOKEN" ] && echo "$GH_ENTERPRISE_TOKEN" ;;
            esac
            """;

    /** {@code GLOBAL} stands for a token outside of the hosts in glab's file. */
    private static final String GLAB = """
            case $* in
              'config get token --host lab.example') echo "${GITLAB_TOKEN:-${OAUTH_TOKEN:-glab-own-server}}" ;;
              'config get token'*) echo "${GITLAB_TOKEN:-${OAUTH_TOKEN:-$GLOBAL}}" ;;
              'config get host') echo "$GITLAB_HOST" ;;
              *) exit 2 ;;
            esac
            """;

    private static final String SSH = """
            [ "$1 $2" = '-G --' ] || exit 2
            case $3 in
              github-work) echo 'hostname ssh.github.com' ;;
              lab) echo 'hostname lab.example' ;;
              *) echo "hostname $3" ;;
            esac
            """;

    public static Machine in(Path home) {
        Stream.of("bin", ".config/pct")
                .forEach(folder ->
                        assertThat(home.resolve(folder).toFile().mkdirs()).isTrue());
        Map.of("gh", GH, "glab", GLAB, "ssh", SSH).forEach((name, script) -> {
            Path file = home.resolve("bin").resolve(name);
            PrivateFiles.write(file, "#!/bin/sh\n" + script);
            assertThat(file.toFile().setExecutable(true)).isTrue();
        });
        return new Machine(home, new Redactor(RULES, new Environment(Map.of("HOME", home.toString()), home, "022")));
    }

    /** {@code variables} and the list {@code forges} are {@link Yaml} without their brackets, or null. */
    public Forges forges(String variables, String forges) {
        Map<String, String> all = new HashMap<>(
                Map.of("HOME", home.toString(), "PATH", home.resolve("bin").toString()));
        Yaml.parse("{" + Objects.toString(variables, "") + "}")
                .forEachEntry((name, value) -> all.put(name, value.asText()));
        Environment environment = new Environment(all, home, "022");
        PrivateFiles.write(
                environment.configFolder().resolve("config.yaml"), "forges: [" + Objects.toString(forges, "") + "]");
        return new Forges(environment, Config.load(environment).forges(), redactor);
    }
}
