package pct.executor.deliver;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pct.executor.report.Activity;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.WorkFolder;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;
import pct.workspace.commit.Hooks;
import pct.workspace.git.GitFolders;

/** Runs the repository's hooks, confined, because what they start is often the project's own code. */
public record HookSteps(ConfinedSteps confined) {
    /** Nothing for a hook that the repository lacks. */
    public Optional<ConfinedSteps.Result> run(String hook, List<String> arguments, String input, WorkFolder folder) {
        Services services = confined.context().services();
        Hooks hooks = Hooks.of(services.git(), confined.assignment().project().root());
        return hooks.find(hook)
                .map(file -> confined.run(
                        hook,
                        new ConfinedSteps.Title(Activity.Stage.GIT, hook, hook),
                        folder.alsoReading(hooks.folder()),
                        // Like git, the shell takes a script with no first line for its own.
                        Launch.of(
                                        Stream.concat(
                                                        Stream.of(
                                                                services.bash().toString(),
                                                                "-c",
                                                                "\"$0\" \"$@\"",
                                                                file.toString()),
                                                        arguments.stream())
                                                .toList(),
                                        folder.path(),
                                        folder.environment())
                                .with("GIT_LFS_SKIP_PUSH", "1")
                                .reading(input)));
    }

    /** Whether the repository has files in Git LFS. Its hook would send them, and lacks the user's credentials here. */
    boolean hasLargeFiles() {
        Path root = confined.assignment().project().root();
        Map<String, String> config = confined.context().services().git().config(root);
        return config.containsKey("filter.lfs.clean")
                && !PrivateFiles.list(GitFolders.of(root)
                                .common()
                                .resolve(config.getOrDefault("lfs.storage", "lfs"))
                                .resolve("objects"))
                        .isEmpty();
    }
}
