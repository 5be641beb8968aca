package pct.executor.check;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import pct.checks.Check;
import pct.checks.setup.Dependencies;
import pct.checks.setup.Ecosystem;
import pct.checks.setup.PackageManager;
import pct.checks.setup.PythonEnvironments;
import pct.executor.report.Activity;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.WorkFolder;
import pct.executor.verify.InstallRun;
import pct.rules.message.Language;
import pct.system.process.Launch;

/**
 * Runs one set-up, as one or two steps, so that no code of an agent's sees the user's logins to registries.
 *
 * @param hasAgentsCode whether the folder may hold anything that an agent has written, ignored files included
 * @param changed the files of the task's change
 */
record InstallSteps(ConfinedSteps confined, boolean hasAgentsCode, Collection<String> changed) {
    /** The files that pnpm and yarn run even when scripts are off. */
    private static final Pattern INSTALLERS_OWN_CODE =
            Pattern.compile("(?s)(?:.*/)?(?:\\.pnpmfile\\.\\w+|\\.yarnrc(?:\\.yml)?|\\.yarn/(?:plugins|releases)/.*)");

    /**
     * The project's own {@code setup}.
     *
     * @param due what it is to install. Where it gets no logins, the detected installers download that for it
     */
    InstallRun configured(String name, String command, List<Dependencies> due, WorkFolder folder) {
        Launch setup = launch(folder.workspace().inward(command), "", folder);
        if (!hasAgentsCode || !needsTwoSteps(name)) {
            return step(name, command, folder, setup, true);
        }
        for (int i = 0; i < due.size(); i++) {
            Dependencies each = due.get(i);
            if (Installs.hasOwnFolder(each)) {
                InstallRun download =
                        download(name + "-download-" + (i + 1), each, install(each, "keep", List.of(), folder), folder);
                if (download.ending().isCancellation()) {
                    return download;
                }
            }
        }
        return step(name, command, folder, setup.with("npm_config_prefer_offline", "true"), false);
    }

    /** {@code updates} says whether it brings the lockfile in line with the manifests, from which {@code removed} have gone. */
    InstallRun detected(
            String name, Dependencies dependencies, boolean updates, List<String> removed, WorkFolder folder) {
        String mode = updates ? "update" : "keep";
        String shown = dependencies.command();
        Launch install = install(dependencies, mode, removed, folder);
        boolean isNode = dependencies.ecosystem() == Ecosystem.NODE;
        if (!(isNode || (hasAgentsCode && dependencies.ecosystem() == Ecosystem.PYTHON)) || !needsTwoSteps(name)) {
            return step(name, shown, folder, install, true);
        }
        // The packages' scripts, and the project's own, run once the logins are gone.
        InstallRun download = download(name, dependencies, install, folder);
        // Python's installers cannot download a package that has no wheel without running it. The second step may.
        return download.ending().isCancellation() || (isNode && download.failed())
                ? download
                : step(
                        name + "-build",
                        shown,
                        folder,
                        isNode ? install(dependencies, "build", List.of(), folder) : install,
                        false);
    }

    private InstallRun download(String name, Dependencies dependencies, Launch install, WorkFolder folder) {
        Path wheelScript =
                PackageManager.wheelScript(confined.context().services().home());
        return step(
                name,
                dependencies.command(),
                folder,
                install.with("PCT_NO_SCRIPTS", "1").with("PCT_WHEEL_SCRIPT", wheelScript.toString()),
                changed.stream().noneMatch(INSTALLERS_OWN_CODE.asMatchPredicate()));
    }

    private boolean needsTwoSteps(String name) {
        Path root = confined.assignment().project().root();
        return confined.context()
                .journal()
                .step(
                        name + "/in-two",
                        Boolean.class,
                        () -> confined.context().services().confinement().hidesRegistryLogins(root));
    }

    private Launch install(Dependencies dependencies, String mode, List<String> removed, WorkFolder folder) {
        String subfolder = dependencies.folder();
        Path root = confined.assignment().project().root();
        boolean needsPytest = confined.assignment()
                .check()
                .filter(check -> check.command().contains("pytest"))
                .isPresent();
        return launch(
                        dependencies
                                .installer()
                                .orElseThrow()
                                .line(mode, confined.context().services().home()),
                        subfolder,
                        folder)
                .with(
                        "PCT_VENV",
                        PythonEnvironments.folderToFill(folder.path().resolve(subfolder), root.resolve(subfolder)))
                .with("PCT_REMOVED", String.join(" ", removed))
                .with("PCT_NEEDS_PYTEST", needsPytest ? "1" : "");
    }

    /** An environment outside the project is not active, because nothing can be installed there. */
    private Launch launch(String line, String subfolder, WorkFolder folder) {
        Path path = folder.path().resolve(subfolder);
        return Check.launch(
                line,
                confined.context().services().bash(),
                path,
                PythonEnvironments.activateOwn(folder.environment(), path));
    }

    private InstallRun step(String name, String command, WorkFolder folder, Launch launch, boolean withLogins) {
        Language language = confined.assignment().language();
        ConfinedSteps.Title title = new ConfinedSteps.Title(
                Activity.Stage.CHECK,
                language.say(
                        "progress.checkCommand",
                        withLogins ? language.say("progress.setup") : language.say("progress.setupScripts"),
                        command),
                command);
        ConfinedSteps.Result result =
                withLogins ? confined.install(name, title, folder, launch) : confined.run(name, title, folder, launch);
        return new InstallRun(command, result.ending(), result.log().ends(), result.need());
    }
}
