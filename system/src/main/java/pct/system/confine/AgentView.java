package pct.system.confine;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.LinkOption;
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

/** Opens an agent's own state and login to it, and no other agent's. */
record AgentView(Logins logins, AgentGrants grants) {
    private static final Pattern VARIABLE = Pattern.compile("\\b[A-Z][A-Z\\d]*+(?:_[A-Z\\d]++)++\\b");

    /** Of some hidden variables, those that hold its login. Its settings may name any variable as a model's key. */
    Set<String> loginVariables(Set<String> hidden) {
        AgentFiles files = grants.files();
        Stream<Path> settings = Stream.concat(
                pathsOf(files.read()),
                pathsOf(files.state())
                        .flatMap(folder -> files.settings().stream()
                                .filter(name -> !name.endsWith("/"))
                                .map(folder::resolve)));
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
                        view.show(folder, new Mount.Cache(grants.ownState().resolve(Ids.of(folder.toString()))));
                    }
                });
    }

    void showOwnFiles(FileView view, Launch launch, Path ownCaches) {
        AgentFiles files = grants.files();
        pathsOf(files.state()).forEach(folder -> {
            view.show(Files.exists(folder) ? folder : PrivateFiles.folder(folder), new Mount.Writable());
            files.settings().stream()
                    .filter(any -> Files.isDirectory(folder))
                    .map(name -> existing(folder, name))
                    .filter(Files::exists)
                    .forEach(path -> view.show(path, new Mount.ReadOnly()));
        });
        pathsOf(files.caches())
                .filter(folder -> Files.isDirectory(folder) || !(view.at(folder) instanceof Mount.ReadOnly))
                .forEach(folder -> view.show(folder, new Mount.Cache(ownCaches.resolve(Ids.of(folder.toString())))));
        Stream<Path> keyFiles =
                loginVariables(launch.variables().keySet()).stream().flatMap(logins.paths()::namedBy);
        Stream<Path> arguments =
                launch.command().stream().filter(word -> word.startsWith("/")).map(Path::of);
        Stream.concat(
                        pathsOf(files.read()).filter(Files::exists),
                        Stream.concat(keyFiles, arguments).filter(Files::isRegularFile))
                .forEach(path -> view.show(path, new Mount.ReadOnly()));
    }

    /** Only what exists can be made read-only, and settings that the agent made would be obeyed outside the sandbox. */
    private static Path existing(Path folder, String name) {
        Path path = folder.resolve(name);
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return path;
        }
        if (name.endsWith("/")) {
            return PrivateFiles.folder(path);
        }
        PrivateFiles.write(path, name.endsWith(".json") ? "{}\n" : "");
        return path;
    }

    private Stream<Path> pathsOf(List<String> words) {
        Environment environment = logins.paths().environment();
        return words.stream()
                .flatMap(word -> Stream.of(word.split("\\|", -1))
                        .flatMap(choice -> logins.paths().of(environment.expandHome(choice)))
                        .limit(1));
    }
}
