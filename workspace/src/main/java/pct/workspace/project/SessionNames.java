package pct.workspace.project;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pct.system.state.Ids;
import pct.system.state.Json;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** Gives each project a session name of its own, and remembers it. */
public final class SessionNames {
    private static final String SUFFIX = "-code-session";
    private static final String FILE = "project.json";
    private static final int MAX_STEM = 80;

    private final StateHome home;

    public SessionNames(StateHome home) {
        this.home = home;
    }

    /** The name that a project has or would get, given the names of the live sessions that are not its own. */
    public String choose(Project project, Set<String> liveNames) {
        return remembered(project)
                .filter(name -> !liveNames.contains(name))
                .orElseGet(() -> free(project, project.name(), liveNames));
    }

    /** A session name based on {@code projectName} that no other project or live session has. */
    public String free(Project project, String projectName, Set<String> liveNames) {
        String stem = stem(projectName);
        Set<String> taken = new HashSet<>(liveNames);
        records()
                .filter(other ->
                        !other.path("projectDir").asText().equals(project.root().toString())
                                && other.path("session").asText().startsWith(stem)
                                && Files.isDirectory(
                                        Path.of(other.path("projectDir").asText())))
                .forEach(other -> taken.add(other.path("session").asText()));

        String name = stem + SUFFIX;
        for (int round = 0; taken.contains(name); round++) {
            name = stem + "-" + Ids.of(round + project.root().toString()).substring(0, 4) + SUFFIX;
        }
        return name;
    }

    /** The session name that goes with a project's name when nothing collides. */
    public static String plain(String projectName) {
        return stem(projectName) + SUFFIX;
    }

    /** The project name in a session name, if the session name has the usual form. */
    public static Optional<String> projectIn(String session) {
        return Optional.of(session)
                .filter(name -> name.endsWith(SUFFIX))
                .map(name -> name.substring(0, name.length() - SUFFIX.length()));
    }

    public void remember(Project project, String session) {
        Json.write(
                PrivateFiles.folder(project.stateFolder()).resolve(FILE),
                Json.document().put("projectDir", project.root().toString()).put("session", session));
    }

    /** Every project that has had a session. */
    public List<Project> known() {
        return records()
                .map(record -> Project.at(Path.of(record.path("projectDir").asText()), home))
                .toList();
    }

    private Stream<JsonNode> records() {
        return PrivateFiles.list(home.projects()).stream()
                .filter(Files::isDirectory)
                .map(folder -> Json.read(folder.resolve(FILE)))
                .filter(record -> record.path("projectDir").isTextual());
    }

    private static Optional<String> remembered(Project project) {
        return Optional.ofNullable(
                Json.read(project.stateFolder().resolve(FILE)).path("session").textValue());
    }

    /** Letters and digits of any script stay. tmux would rewrite a dot or a colon, and expand a {@code #}. */
    static String stem(String name) {
        return name.replaceAll("[^\\p{L}\\p{Nd}]+", "-")
                .codePoints()
                .limit(MAX_STEM)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
