package pct.executor.step;

import java.nio.file.Path;
import java.time.Clock;
import pct.agents.Agents;
import pct.executor.remote.RemoteAccess;
import pct.forge.Forges;
import pct.rules.Rules;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.system.confine.Confinement;
import pct.system.log.Failures;
import pct.system.process.Program;
import pct.system.secret.Redactor;
import pct.system.state.StateHome;
import pct.system.waiting.WaitableClock;
import pct.terminal.engine.Workers;
import pct.workspace.copy.WorkspacePool;
import pct.workspace.git.Git;

/**
 * The services that every task uses.
 *
 * @param environment the environment of agents and checks
 */
public record Services(
        Environment environment,
        Config config,
        Rules rules,
        Redactor redactor,
        StateHome home,
        Git git,
        Workers workers,
        Confinement confinement,
        Forges forges,
        WaitableClock time,
        WriteGate gate) {

    public Clock clock() {
        return time.clock();
    }

    public Agents agents() {
        return new Agents(config, rules, environment, clock());
    }

    public Failures failures() {
        return new Failures(rules);
    }

    public RemoteAccess remotesOf(Path root) {
        return new RemoteAccess(environment, forges, root);
    }

    public Path bash() {
        return Program.require("bash", environment).file();
    }

    public WorkspacePool pool() {
        return new WorkspacePool(home, environment, config.idleWorkspaceBytes());
    }
}
