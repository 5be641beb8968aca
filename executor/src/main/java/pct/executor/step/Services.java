package pct.executor.step;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import pct.agents.Agents;
import pct.executor.journal.TaskJournal;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Config;
import pct.rules.config.Environment;
import pct.system.log.Failures;
import pct.system.secret.Redactor;
import pct.system.state.StateHome;
import pct.terminal.engine.Guard;
import pct.terminal.engine.Sessions;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;

/** What every task works with. */
public record Services(
        Environment environment,
        Config config,
        Rules rules,
        Redactor redactor,
        StateHome home,
        Git git,
        Sessions sessions,
        Clock clock) {
    public Agents agents() {
        return new Agents(config, rules, environment, clock);
    }

    public Failures failures() {
        return new Failures(rules);
    }

    public Guard guard(Path root) {
        List<String> keys = rules.in(Section.GUARDED_KEYS).stream()
                .flatMap(rule -> rule.words().stream())
                .toList();
        return new Guard(GitFolders.of(root).trusted(root), keys, git.file());
    }

    /** The variables under which an agent's own pushes are judged. */
    public Map<String, String> pushGuard(TaskJournal journal, Path root, PushRules pushRules) {
        return PushGuard.install(journal.passFolder().resolve("hooks"), root, pushRules, sessions.bash());
    }
}
