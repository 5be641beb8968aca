package pct.cli.setup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pct.cli.print.Console;
import pct.cli.print.JsonOption;
import pct.executor.Planner;
import pct.executor.onboarding.ConfigProposal;
import pct.executor.onboarding.ProjectProposal;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Config;
import pct.rules.config.Settings;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.log.Lines;
import pct.system.settings.UserSettings;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Find your repositories and agents, and write config.yaml. In a project, propose its .pct.yaml. No file is replaced.",
        sortOptions = false)
public final class InitCommand implements Runnable {
    private final UserSettings user;
    private final Planner planner;
    private final Console console;
    private final List<String> lines = new ArrayList<>();

    @Option(names = "--write", description = "Also save the proposed .pct.yaml.")
    boolean write;

    @Mixin
    JsonOption json;

    public InitCommand(UserSettings user, Planner planner, Console console) {
        this.user = user;
        this.planner = planner;
        this.console = console;
    }

    @Override
    public void run() {
        Optional<Path> project = planner.projects().current();
        if (write && project.isEmpty()) {
            throw PctException.badInput("onboarding.noProjectToWrite");
        }
        ObjectNode result = Json.document();
        result.set("config", configure(ConfigProposal.of(user.environment(), project)));
        result.set("project", project.map(this::propose).orElse(null));
        json.print(console, result, String.join("\n", lines));
    }

    private ObjectNode configure(ConfigProposal found) {
        found.roots().forEach((folder, count) -> say("onboarding.root", Lines.oneLine(folder.toString()), count));
        if (found.roots().isEmpty()) {
            say("onboarding.noRoot", found.home());
        }
        if (found.agents().isEmpty()) {
            say(
                    "onboarding.noAgent",
                    AgentDescriptor.builtIn().values().stream()
                            .flatMap(agent -> agent.advice().stream())
                            .map(advice -> "`" + advice.install() + "`")
                            .collect(joining(", ")));
        } else {
            say("onboarding.agents", String.join(", ", found.agents()));
        }
        Config config = user.config();
        // A file with no roots would keep a later `init` from writing them.
        boolean written = !found.roots().isEmpty() && create(config.file(), found.yaml());
        if (!written && Files.exists(config.file())) {
            advise(config, found);
        }
        ObjectNode json = Json.object().put("file", config.file().toString()).put("written", written);
        json.set(
                "roots",
                Json.strings(found.roots().keySet().stream().map(Path::toString).toList()));
        return json.set("agents", Json.strings(found.agents()));
    }

    private void advise(Config config, ConfigProposal found) {
        say("onboarding.kept", config.file());
        found.rootsFor(config).ifPresent(line -> {
            say("onboarding.moreRoots");
            quote(line);
        });
        String agent = config.defaults().agentOrDefault();
        if (!found.agents().isEmpty()
                && !found.agents().contains(agent)
                && requireNonNull(config.agents().get(agent)).advice().isPresent()) {
            say("onboarding.otherAgent", agent);
            quote("agent: " + found.agents().get(0));
        }
    }

    private ObjectNode propose(Path root) {
        Path file = root.resolve(Settings.PROJECT_FILE);
        ProjectProposal proposal = ProjectProposal.of(root, user.rules(), user.environment(), console::warn);
        boolean written = false;
        lines.add("");
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            say("onboarding.kept", file);
        } else if (proposal.isEmpty()) {
            say("onboarding.nothingToPropose", file);
        } else if (write) {
            written = create(file, proposal.yaml());
            say("onboarding.tryCheck");
        } else {
            say("onboarding.proposed", file);
            quote(proposal.yaml());
        }
        return Json.object()
                .put("file", file.toString())
                .put("written", written)
                .put("proposal", proposal.yaml());
    }

    /** Returns false if the file exists. */
    private boolean create(Path file, String text) {
        try {
            PrivateFiles.folder(requireNonNull(file.getParent()));
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            return false;
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
        say("onboarding.wrote", file);
        quote(text);
        return true;
    }

    private void say(String key, Object... values) {
        lines.add(console.say(key, values));
    }

    private void quote(String text) {
        text.lines().forEach(line -> lines.add("  " + line));
    }
}
