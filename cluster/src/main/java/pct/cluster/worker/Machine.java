package pct.cluster.worker;

import java.util.List;
import java.util.function.Consumer;
import pct.agents.Agents;
import pct.cluster.link.TemporalLink;
import pct.executor.RunService;
import pct.executor.journal.Run;
import pct.executor.step.Services;
import pct.executor.step.WriteGate;
import pct.rules.error.ErrorKind;
import pct.rules.error.PctException;
import pct.system.settings.UserSettings;
import pct.system.state.Ids;

/**
 * What the tasks of one worker share.
 *
 * @param id names its own queue, and lasts as long as its state folder
 */
record Machine(
        String id, String host, UserSettings user, RunService runs, TemporalLink connection, Consumer<String> log) {
    /** An agent or a check with Temporal's key could give orders to every worker. */
    Services services(WriteGate gate) {
        return runs.services(user.environment().without(name -> name.startsWith("TEMPORAL_")), gate);
    }

    Run open(String part) {
        if (!Ids.isPart(part) || !part.matches("[\\w.-]+") || !runs.runs().has(part)) {
            throw PctException.of(ErrorKind.REFUSED, "cluster.partGone", host);
        }
        return runs.runs().open(part);
    }

    boolean hasAnyOf(List<String> agents) {
        Agents known = services(WriteGate.LOCAL).agents();
        return agents.stream()
                .anyMatch(name -> user.config().agents().containsKey(name)
                        && known.isInstalled(name, user.environment().workingDirectory()));
    }

    void say(String key, Object... values) {
        log.accept(user.environment().language().say(key, values));
    }
}
