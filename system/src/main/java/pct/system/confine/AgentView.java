package pct.system.confine;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    /** Of some hidden variables, those that hold its login. Its settings may name any variable as a model's key. */
    Set<String> loginVariables(Set<String> hidden) {
        AgentFiles files = grants.files();
        Stream<Path> settings = Stream.concat(
                pathsOf(files.read()),
                pathsOf(files.homes())
                        .flatMap(home -> files.settings().stream().map(home::resolve))
                        .filter(Files::isRegularFile));
        Set<String> named = Logins.filesIn(settings.toList())
                .filter(file -> String.valueOf(file.getFileName()).matches(".*\\.(?:jsonc?|toml|env)"))
                .flatMap(file ->
                        VARIABLE.matcher(PrivateFiles.read(file).orElse("")).results())
                .map(MatchResult::group)
                .collect(toSet());
        Rules rules = logins.paths().rules();
        return hidden.stream()
                .filter(name -> !logins.settings().withholds(name) && !rules.finds(Section.HIDDEN_VARIABLES, name))
                .filter(name -> named.contains(name)
                        || files.env().stream().anyMatch(pattern -> new Glob(pattern).fits(name))
                        || (files.anyProvider() && rules.finds(Section.MODEL_KEYS, name)))
                .collect(toSet());
    }

    /** This comes before the steps that hide things, because a guess may be wrong. */
    void showGuessedFolders(FileView view) {
        pathsOf(grants.files().guessed())
                .filter(folder -> !view.isEmptied(folder))
                .forEach(folder -> {
                    if (Files.isDirectory(folder)) {
                        view.show(folder, new Mount.Writable());
                    } else if (!Files.exists(folder) && view.at(folder).hides()) {
                        view.show(folder, new Mount.Private(inPlaceOf(folder)));
                    }
                });
    }

    void showOwnFiles(FileView view, Launch launch) {
        AgentFiles files = grants.files();
        List<Path> state = pathsOf(files.state()).toList();
        pathsOf(files.homes()).filter(not(state::contains)).forEach(home -> showHome(view, home));
        state.forEach(
                folder -> view.show(Files.exists(folder) ? folder : PrivateFiles.folder(folder), new Mount.Writable()));
        Stream<Path> keyFiles =
                loginVariables(launch.variables().keySet()).stream().flatMap(logins.paths()::namedBy);
        Stream<Path> arguments =
                launch.command().stream().filter(word -> word.startsWith("/")).map(Path::of);
        Stream.concat(
                        pathsOf(files.read()).filter(Files::exists),
                        Stream.concat(keyFiles, arguments).filter(Files::isRegularFile))
                .forEach(path -> view.show(path, new Mount.ReadOnly()));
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
            if (!Files.exists(entry)) {
                return;
            }
            if (Files.isSymbolicLink(entry)) {
                view.showInPlaceOf(entry);
            } else {
                view.show(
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
