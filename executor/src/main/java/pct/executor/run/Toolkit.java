package pct.executor.run;

import java.time.Clock;
import pct.executor.agent.Agents;
import pct.executor.git.Git;
import pct.executor.output.Failures;
import pct.executor.store.StateHome;
import pct.executor.terminal.Sessions;
import pct.rules.Rules;
import pct.rules.config.Config;
import pct.rules.config.Environment;

/** What every task works with. */
public record Toolkit(
        Environment environment, Config config, Rules rules, StateHome home, Git git, Sessions sessions, Clock clock) {
    Agents agents() {
        return new Agents(config, rules, environment);
    }

    Failures failures() {
        return new Failures(rules);
    }
}
