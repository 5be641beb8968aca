package pct.executor.run;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import pct.executor.agent.Agents;
import pct.executor.git.Git;
import pct.executor.git.GitFolders;
import pct.executor.journal.TaskJournal;
import pct.executor.output.Failures;
import pct.executor.push.PushGuard;
import pct.executor.push.PushRules;
import pct.executor.secret.Redactor;
import pct.executor.store.StateHome;
import pct.executor.terminal.Guard;
import pct.executor.terminal.Sessions;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.Config;
import pct.rules.config.Environment;

/** What every task works with. */
public record Toolkit(
        Environment environment,
        Config config,
        Rules rules,
        Redactor redactor,
        StateHome home,
        Git git,
        Sessions sessions,
        Clock clock) {
    Agents agents() {
        return new Agents(config, rules, environment, clock);
    }

    Failures failures() {
        return new Failures(rules);
    }

    Guard guard(Path root) {
        List<String> keys = rules.in(Section.GUARDED_KEYS).stream()
                .flatMap(rule -> rule.words().stream())
                .toList();
        return new Guard(GitFolders.of(root).trusted(root), keys, git.file());
    }

    /** The variables under which an agent's own pushes are judged. */
    Map<String, String> pushGuard(TaskJournal journal, Path root, PushRules pushRules) {
        return PushGuard.install(journal.passFolder().resolve("hooks"), root, pushRules, sessions.bash());
    }
}
