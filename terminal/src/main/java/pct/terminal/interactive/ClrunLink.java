package pct.terminal.interactive;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;
import pct.system.state.Resources;
import pct.workspace.git.Excludes;

/** Links {@code .clrun} in a project to its terminals' files, and adds clrun's skill files. */
public record ClrunLink(TerminalFiles files) {
    private static final String LINK = ".clrun";
    private static final Map<String, String> SKILLS = Map.of(
            "clrun-skill.md", "skill.md",
            "claude-code-skill.md", "skill.md",
            "openclaw-skill.md", "skill.md",
            "clrun/SKILL.md", "skill.md",
            "clrun/references/tui-patterns.md", "prompts.md");

    /** Returns a warning if the link could not be created. */
    public Optional<String> create() {
        Path link = files.project().root().resolve(LINK);
        SKILLS.forEach((name, resource) -> {
            Path file = files.root().resolve("skills").resolve(name);
            if (!Files.exists(file)) {
                PrivateFiles.folder(requireNonNull(file.getParent()));
                PrivateFiles.write(file, Resources.text(ClrunLink.class, resource));
            }
        });
        try {
            if (files.project().isRepository()) {
                Excludes.add(files.project().root(), "/" + LINK);
            }
            if (Files.isSymbolicLink(link) && !Files.exists(link)) {
                Files.deleteIfExists(link);
            }
            Files.createSymbolicLink(link, files.root());
            return Optional.empty();
        } catch (FileAlreadyExistsException e) {
            return Files.isSymbolicLink(link)
                    ? Optional.empty()
                    : Optional.of(
                            link + " is from another program and is left as it is. The files are in " + files.root());
        } catch (IOException | PctException e) {
            return Optional.of(link + " could not be made. The files are in " + files.root());
        }
    }
}
