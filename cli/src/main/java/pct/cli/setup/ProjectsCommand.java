package pct.cli.setup;

import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.Planner;
import pct.executor.RunService;
import pct.executor.onboarding.ProjectList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "List the projects that a message can name, with the agent, set-up and check of each.")
public final class ProjectsCommand implements Runnable {
    private final Planner planner;
    private final RunService runs;
    private final Console console;

    @Mixin
    JsonOption json;

    public ProjectsCommand(Planner planner, RunService runs, Console console) {
        this.planner = planner;
        this.runs = runs;
        this.console = console;
    }

    @Override
    public void run() {
        ProjectList projects = ProjectList.of(planner.projects(), runs.previews());
        json.print(console, projects.json(), projects.text(console.language()));
    }
}
