package pct.executor.check;

import java.nio.file.Path;
import java.util.List;
import pct.checks.Check;
import pct.checks.setup.Dependencies;
import pct.checks.setup.Ecosystem;
import pct.checks.setup.PackageManager;
import pct.checks.setup.PythonEnvironments;
import pct.executor.report.Activity;
import pct.executor.step.ConfinedSteps;
import pct.executor.step.Services;
import pct.executor.step.WorkFolder;
import pct.executor.verify.InstallRun;
import pct.rules.message.Language;
import pct.system.process.Launch;

/** Runs one set-up, as one or two steps. */
record InstallSteps(ConfinedSteps confined) {
    /** The project's own {@code setup}. */
    InstallRun configured(String name, String command, WorkFolder folder) {
        return step(name, command, folder, launch(folder.workspace().inward(command), "", folder), true);
    }

    /** {@code updates} says whether it brings the lockfile in line with the manifests, from which {@code removed} have gone. */
    InstallRun detected(
            String name, Dependencies dependencies, boolean updates, List<String> removed, WorkFolder folder) {
        Services services = confined.context().services();
        Path root = confined.assignment().project().root();
        PackageManager installer = dependencies.installer().orElseThrow();
        String shown = dependencies.command();
        Launch install = launch(
                        installer.line(updates ? "update" : "keep", services.home()), dependencies.folder(), folder)
                .with(
                        "PCT_VENV",
                        PythonEnvironments.folderToFill(
                                folder.path().resolve(dependencies.folder()), root.resolve(dependencies.folder())))
                .with("PCT_REMOVED", String.join(" ", removed))
                .with(
                        "PCT_NEEDS_PYTEST",
                        confined.assignment()
                                .check()
                                .filter(check -> check.command().contains("pytest"))
                                .map(any -> "1")
                                .orElse(""));
        if (installer.ecosystem() != Ecosystem.NODE
                || !confined.context()
                        .journal()
                        .step(
                                name + "/in-two",
                                Boolean.class,
                                () -> services.confinement().hidesRegistryLogins(root))) {
            return step(name, shown, folder, install, true);
        }
        // The packages' scripts, and the project's own, run once the logins are gone.
        InstallRun download = step(name, shown, folder, install.with("PCT_NO_SCRIPTS", "1"), true);
        return download.failed()
                ? download
                : step(
                        name + "-build",
                        shown,
                        folder,
                        launch(installer.line("build", services.home()), dependencies.folder(), folder),
                        false);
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
