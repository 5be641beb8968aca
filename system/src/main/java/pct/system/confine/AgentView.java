package pct.system.confine;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.config.AgentFiles;
import pct.rules.config.Environment;
import pct.rules.text.Glob;
import pct.system.process.Launch;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** Opens an agent's own state and login to it. {@code own} keeps its state between the turns in one workspace. */
record AgentView(Logins logins, AgentGrants grants, Path own) {
    private static final Pattern VARIABLE = Pattern.compile("\\b[A-Z][A-Z\\d]*+(?:_[A-Z\\d]++)++\\b");

    private static final Pattern FILE = Pattern.compile("(?<=\\{file:)~?/[^}|\\x00\\n]+");

    /** Of some hidden variables, those that hold its login. Its settings may name any variable as a model's key. */
    Set<String> loginVariables(Set<String> hidden) {
        AgentFiles files = grants.files();
        Set<String> named = namedInSettings(VARIABLE).collect(toSet());
        Rules rules = logins.paths().rules();
        return hidden.stream()
                .filter(name -> !logins.settings().withholds(name) && !rules.finds(Section.HIDDEN_VARIABLES, name))
                .filter(name -> named.contains(name)
                        || isOwn(name)
                        || (files.anyProvider() && rules.finds(Section.MODEL_KEYS, name)))
                .collect(toSet());
    }

    /** This comes before the steps that hide things, because a guess may be wrong. */
    void showGuessedFolders(FileView view) {
        pathsOf(grants.files().guessed())
                .filter(folder -> Files.isDirectory(folder) && !view.isEmptied(folder))
                .forEach(folder -> view.show(folder, new Mount.Writable()));
    }

    void showOwnFiles(FileView view, Launch launch) {
        AgentFiles files = grants.files();
        pathsOf(files.guessed())
                .filter(folder -> Files.notExists(folder) && view.at(folder).hides())
                .forEach(folder -> view.show(folder, new Mount.Private(inPlaceOf(folder))));
        pathsOf(files.read()).filter(Files::isDirectory).forEach(folder -> showToRead(view, folder));
        List<Path> state = pathsOf(files.state()).toList();
        pathsOf(files.homes()).filter(not(state::contains)).forEach(home -> showHome(view, home));
        state.forEach(
                folder -> view.show(Files.exists(folder) ? folder : PrivateFiles.folder(folder), new Mount.Writable()));
        Stream<Path> keyFiles =
                loginVariables(launch.variables().keySet()).stream().flatMap(logins.paths()::namedBy);
        Stream<Path> arguments =
                launch.command().stream().filter(word -> word.startsWith("/")).map(Path::of);
        Stream.of(pathsOf(files.read()), keyFiles, pathsOf(namedInSettings(FILE).toList()), arguments)
                .flatMap(paths -> paths)
                .filter(Files::isRegularFile)
                .forEach(path -> view.show(path, new Mount.ReadOnly()));
    }

    private Stream<String> namedInSettings(Pattern name) {
        AgentFiles files = grants.files();
        Stream<Path> settings = Stream.concat(
                pathsOf(files.read()),
                pathsOf(files.homes())
                        .flatMap(home -> files.settings().stream().map(home::resolve))
                        .filter(Files::isRegularFile));
        Stream<String> inFiles = Logins.filesIn(settings.toList())
                .filter(file -> String.valueOf(file.getFileName()).matches(".*\\.(?:jsonc?|toml|env)"))
                .flatMap(file -> PrivateFiles.read(file).stream());
        Stream<String> inVariables = logins.paths().environment().variables().entrySet().stream()
                .filter(variable -> isOwn(variable.getKey()))
                .map(Map.Entry::getValue);
        return Stream.concat(inFiles, inVariables)
                .flatMap(text -> name.matcher(text).results())
                .map(MatchResult::group);
    }

    private boolean isOwn(String variable) {
        return grants.files().env().stream().anyMatch(pattern -> new Glob(pattern).fits(variable));
    }

    /** An agent may refuse to start unless it can add a file to such a folder. What it adds lasts for one turn. */
    private void showToRead(FileView view, Path folder) {
        PrivateFiles.delete(inPlaceOf(folder));
        view.show(folder, new Mount.Private(inPlaceOf(folder)));
        PrivateFiles.list(folder).stream()
                .filter(Files::exists)
                .forEach(entry -> show(view, entry, new Mount.ReadOnly()));
    }

    private static void show(FileView view, Path entry, Mount mount) {
        if (Files.isSymbolicLink(entry)) {
            view.showInPlaceOf(entry);
        } else {
            view.show(entry, mount);
        }
    }

    private void showHome(FileView view, Path home) {
        // A mount needs a folder to stand on.
        if (!Files.exists(home) && !view.at(home).hides()) {
            PrivateFiles.folder(home);
        }
        Path standIn = inPlaceOf(home);
        view.show(home, new Mount.Private(standIn));
        AgentFiles files = grants.files();
        Stream.concat(files.settings().stream(), files.logins().stream()).forEach(name -> {
            // What an earlier turn has left under such a name must not give orders to this one.
            PrivateFiles.delete(standIn.resolve(name));
            Path entry = home.resolve(name);
            if (Files.exists(entry)) {
                show(
                        view,
                        entry,
                        files.logins().contains(name) && isRenewed(entry)
                                ? new Mount.Writable()
                                : new Mount.ReadOnly());
            }
        });
    }

    /** A token may be good for one renewal only, and the user would be logged out if the new one were lost. */
    private static boolean isRenewed(Path login) {
        return Files.isDirectory(login) || PrivateFiles.read(login).orElse("").contains("\"refresh");
    }

    private Path inPlaceOf(Path folder) {
        return PrivateFiles.folder(own.resolve("state-" + Ids.of(folder.toString())));
    }

    private Stream<Path> pathsOf(List<String> words) {
        Environment environment = logins.paths().environment();
        return words.stream()
                .flatMap(word -> Stream.of(word.split("\\|", -1))
                        .flatMap(choice -> logins.paths().of(environment.expandHome(choice)))
                        .limit(1));
    }
}
