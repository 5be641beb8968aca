package pct.rules.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.error.PctException;

class ConfigTest {
    private static final String FULL = """
            # settings
            autoCodeRouting: true
            roots: [~/work]
            projects: {商城: ~/work/shop, no: /srv/no, 1.10: /srv/ten}
            agent: aider
            agents:
              codex: {args: [-m, gpt-5.5]}
              aider: {command: [aider, --yes]}
            timeout: 1h30m
            """;

    @TempDir
    Path home;

    @Test
    void withNoFileEverythingHasItsDefault() {
        Config config = Config.load(environment(Map.of()));

        assertThat(config.autoCodeRouting()).isFalse();
        assertThat(config.defaults().agentOrDefault()).isEqualTo("codex");
        assertThat(config.defaults().maxRetriesOrDefault()).isEqualTo(3);
        assertThat(config.defaults().timeoutOrDefault()).hasMinutes(30);
        assertThat(config.defaults().checkTimeoutOrDefault()).hasMinutes(15);
    }

    @Test
    void readsEveryKeyAndKeepsNamesAsText() throws IOException {
        Config config = load(FULL.getBytes(UTF_8));

        assertThat(config.autoCodeRouting()).isTrue();
        assertThat(config.roots()).containsExactly(home.resolve("work"));
        assertThat(config.aliases()).containsOnlyKeys("商城", "no", "1.10");
        assertThat(config.agents().get("codex").args()).containsExactly("-m", "gpt-5.5");
        assertThat(config.agents().get("aider").command()).containsExactly("aider", "--yes");
        assertThat(config.defaults().timeoutOrDefault()).hasMinutes(90);
    }

    @Test
    void aFileAsWindowsSavesItReadsTheSame() throws IOException {
        Config clean = load(FULL.getBytes(UTF_8));
        String windows = "\uFEFF" + FULL.replace("\n", "  \r\n\r\n");

        assertThat(load(windows.getBytes(UTF_8))).isEqualTo(clean);
        assertThat(load(windows.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(clean);
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() {
        assertThatThrownBy(() -> load(FULL.getBytes(Charset.forName("GBK")))).hasMessageContaining("is not UTF-8 text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            autocoderouting: true                   | line 1, key `autocoderouting`: unknown key. Did you mean `autoCodeRouting`?
            colour: red                             | unknown key. The keys here are autoCodeRouting, roots
            agents:\\n  codex:\\n    arg: [x]       | line 3, key `agents.codex.arg`: unknown key. Did you mean `args`?
            agents:\\n  aider: {args: [x]}          | line 2, key `agents.aider`: this agent is not built in
            agents: {a: {command: aider --yes}}     | key `agents.a.command`: expected a list
            agent: aider                            | there is no agent `aider`
            agent: codex\\nagent: codex             | line 2, key `agent`: this key appears twice
            autoCodeRouting: maybe                  | expected true or false, not `maybe`
            timeout: -5                             | `-5` is not a duration
            roots: [work]                           | `work` is a relative path
            roots: [~/a\\nagent: codex              | line 2: this is not valid YAML
            roots:\\n\\t- ~/a                       | line 2: this is not valid YAML
            agent：codex                            | with an ASCII colon
            agent: &a codex\\ntimeout: *a           | line 2, key `timeout`: `codex` is not a duration
            agent: codex\\n---\\ntimeout: 5         | a second document
            forges: [{url: a.example, type: gitea}] | expected the address of the forge
            forges: [{url: http://a, type: svn}]    | expected github, gitlab, gitea, forgejo or gitee, not svn
            forges: [{url: http://a}]               | type
            forges: [{url: http://a, token: x}]     | unknown key
            pullRequests: {reviewer: [ann]}         | Did you mean `reviewers`?
            """)
    void aMistakeIsToldWithItsFileLineAndKey(String yaml, String message) {
        assertThatThrownBy(() -> load(yaml.translateEscapes().getBytes(UTF_8)))
                .isInstanceOf(PctException.class)
                .hasMessageContainingAll("config.yaml", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            url: https://me:dummy0123456789abcdefghijk@a.example         | with no login in it
            url: https://a.example, tokenEnv: dummy0123456789abcdefghijk | not the token itself
            """)
    void aSecretInAForgesEntryIsRefusedAndNotRepeated(String entry, String message) {
        assertThatThrownBy(() -> load(("forges: [{type: gitea, " + entry + "}]").getBytes(UTF_8)))
                .hasMessageContaining(message)
                .hasMessageNotContaining("dummy");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ann           | [ann]
            ['@ann', bob] | [ann, bob]
            """)
    void reviewersAreOneLoginOrAList(String written, String read) throws IOException {
        assertThat(load(("pullRequests: {reviewers: " + written + "}").getBytes(UTF_8))
                        .forges()
                        .reviewers())
                .hasToString(read);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> load(("roots: " + "[".repeat(900)).getBytes(UTF_8)))
                .hasMessageContaining("limit of 50");
    }

    @Test
    void aProjectsSettingsRankBetweenTheFlagsAndTheUsers() throws IOException {
        Files.writeString(home.resolve(".pct.yaml"), "agent: codex\nmaxRetries: 5\n");
        Settings project =
                Settings.ofProject(home).over(load(FULL.getBytes(UTF_8)).defaults());

        assertThat(project.agentOrDefault()).isEqualTo("codex");
        assertThat(project.maxRetriesOrDefault()).isEqualTo(5);
        assertThat(project.timeoutOrDefault()).hasMinutes(90);
        assertThat(Settings.ofAgent(Optional.of("flag")).over(project).agentOrDefault())
                .isEqualTo("flag");
    }

    @Test
    void aProjectCannotChooseAnAgentWithoutASandbox() throws IOException {
        Files.writeString(home.resolve(".pct.yaml"), "agent: aider\n");

        assertThatThrownBy(() -> Settings.ofProject(home)).hasMessageContaining("only a built-in agent");
    }

    @Test
    void theToggleComesFromTheVariableThenTheJsonFileThenTheConfig() throws IOException {
        Config on = load(FULL.getBytes(UTF_8));
        assertThat(RoutingToggle.isOn(environment(Map.of()), on)).isTrue();

        Files.writeString(
                home.resolve("openclaw.config.dev.json"),
                "{\"openclaw\": {\"config\": {\"dev\": {\"autoCodeRouting\": false}}}}");
        assertThat(RoutingToggle.isOn(environment(Map.of()), on)).isFalse();
        assertThat(RoutingToggle.isOn(environment(Map.of(RoutingToggle.VARIABLE, "YES")), on))
                .isTrue();

        Files.writeString(home.resolve("openclaw.config.dev.json"), "{\"openclaw.config.dev.autoCodeRouting\": true}");
        assertThat(RoutingToggle.isOn(environment(Map.of()), on)).isTrue();
        assertThat(RoutingToggle.isOn(environment(Map.of(RoutingToggle.VARIABLE, "nope")), on))
                .isFalse();
    }

    private Config load(byte[] bytes) throws IOException {
        Files.write(Files.createDirectories(home.resolve(".config/pct")).resolve("config.yaml"), bytes);
        return Config.load(environment(Map.of()));
    }

    private Environment environment(Map<String, String> more) {
        Map<String, String> variables = new HashMap<>(more);
        variables.put("HOME", home.toString());
        return new Environment(variables, home, "022");
    }
}
