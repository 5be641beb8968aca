package pct.executor.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.executor.rig.InProcess;

class ForgeTokensTest extends InProcess {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                          | false
            'sandbox: off'              | false
            'sandbox: {env: ["*"]}'     | false
            'sandbox: {env: [GH_TOKEN]}'| true
            """)
    void noAgentOrCheckGetsOneUnlessItIsNamed(String settings, boolean getsIt) {
        repo("api");
        set("GH_TOKEN", "dummy-token-for-tests");
        agent("echo x > work; echo \"agent ${GH_TOKEN:+has it}\"", settings);

        String output = told(task("api: add a line", "echo \"check ${GH_TOKEN:+has it}\""));

        assertThat(output).contains("agent", "check");
        assertThat(List.of(output.contains("agent has it"), output.contains("check has it")))
                .containsOnly(getsIt);
    }
}
