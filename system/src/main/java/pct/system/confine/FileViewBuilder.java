package pct.system.confine;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.rules.Section;
import pct.rules.config.Environment;
import pct.rules.config.SandboxSettings;
import pct.system.process.Launch;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** Decides what of the file system one confined program sees. Each step may overrule those before it. */
final class FileViewBuilder {
    private static final Set<String> SETTINGS_FOLDERS = Set.of("Library", "snap");
    private static final List<String> ENV_FILES = List.of(".env", ".env.local", ".env.production", ".envrc");
    private static final int MAX_NEIGHBOURS = 500;
    private static final Pattern PATH_IN_COMMAND = Pattern.compile("(?<![\\w.])/[^\\s'\"`;&|<>():]+");

    private final FileView view = new FileView();
    private final Logins logins;
    private final UserPaths paths;
    private final Grants grants;
    private final List<Path> temporary;
    private final List<Path> mixed;
    private final boolean makesCaches;

    /** {@code makesCaches} says whether the program also gets the package caches that the user does not have yet. */
    FileViewBuilder(Logins logins, Grants grants, boolean makesCaches) {
        this.makesCaches = makesCaches;
        this.logins = logins;
        this.paths = logins.paths();
        this.grants = grants;
        this.temporary = paths.temporaryFolders().stream().map(FileView::real).toList();
        this.mixed = paths.mixedFolders().stream().map(FileView::real).toList();
    }

    /** {@code layered} says whether the system can lay a project's own cache over the user's. */
    FileView build(Launch launch, StateHome state, boolean layered) {
        Optional<AgentView> agent = grants.agent().map(own -> new AgentView(logins, own, grants.ownCaches()));
        emptyPrivatePlaces();
        hidePersonalFolders();
        agent.ifPresent(own -> own.showGuessedFolders(view));
        showTools(launch);
        showSettings();
        showCaches(layered);
        hideCredentials(state);
        agent.ifPresent(own -> own.showOwnFiles(view, launch));
        showWorkspace();
        widen(logins.settings());
        hideSockets(logins.settings());
        return view;
    }

    private void emptyPrivatePlaces() {
        Stream.concat(
                        temporary.stream(),
                        Stream.concat(
                                Stream.of(Path.of("/run"), Path.of("/var/run")), paths.namedBy("XDG_RUNTIME_DIR")))
                .forEach(view::hide);
        paths.homes().forEach(view::hide);
        mixed.stream().filter(folder -> !view.at(folder).hides()).forEach(view::hide);
        for (Path home : paths.homes()) {
            view.showIfPresent(home);
            Map<Boolean, List<Path>> bySecrecy =
                    PrivateFiles.list(home).stream().collect(Collectors.partitioningBy(FileViewBuilder::holdsSettings));
            if (logins.settings().write().stream().noneMatch(home::startsWith)) {
                requireNonNull(bySecrecy.get(false)).forEach(view::showIfPresent);
            }
            // Settings are often links into a folder such as ~/dotfiles.
            requireNonNull(bySecrecy.get(true)).stream()
                    .filter(entry ->
                            Files.isSymbolicLink(entry) && FileView.real(entry).startsWith(FileView.real(home)))
                    .forEach(view::hide);
        }
        view.showIfPresent(Path.of("/etc/resolv.conf"));
    }

    private void hidePersonalFolders() {
        List<Path> personal = paths.in(Section.PERSONAL_FOLDERS).stream()
                .filter(Files::isDirectory)
                .toList();
        personal.forEach(view::hide);
        if (personal.stream()
                .map(FileView::real)
                .anyMatch(grants.project().resolve("..").normalize()::startsWith)) {
            neighbours().forEach(view::showIfPresent);
        }
    }

    /** The repositories beside the project, which its build may use. */
    private Stream<Path> neighbours() {
        return PrivateFiles.list(grants.project().resolve("..").normalize()).stream()
                .filter(folder -> !folder.equals(grants.project()) && Files.exists(folder.resolve(".git")))
                .limit(MAX_NEIGHBOURS);
    }

    private void showTools(Launch launch) {
        paths.in(Section.TOOLCHAINS).forEach(view::showIfPresent);
        UserPaths own =
                new UserPaths(new Environment(launch.variables(), launch.folder(), launch.umask()), paths.rules());
        launch.variables().forEach((name, value) -> {
            PATH_IN_COMMAND
                    .matcher(value)
                    .results()
                    .limit(100)
                    .filter(match -> match.group().length() < 1_000)
                    .map(match -> Path.of(match.group()))
                    .filter(path -> name.startsWith("PCT_") || !Files.isRegularFile(path))
                    .forEach(this::showIfTemporary);
            if (paths.rules().finds(Section.TOOL_VARIABLES, name)) {
                own.namedBy(name)
                        .filter(path -> !name.matches(".*(?:HOME|ROOT|DIR|PREFIX)") || isToolchain(path))
                        .forEach(this::showProgramFolder);
            }
        });
        // A virtual environment's interpreter is a link to a Python that is installed elsewhere.
        own.namedBy("VIRTUAL_ENV")
                .map(folder -> FileView.real(folder.resolve("bin/python")).getParent())
                .forEach(this::showProgramFolder);
        Stream.of(grants.project(), paths.environment().home()).forEach(this::showIfTemporary);
    }

    /** Programs in {@code bin} need the {@code lib} beside it. */
    private void showProgramFolder(Path folder) {
        showIfTemporary(folder);
        Path prefix = folder.resolve("..").normalize();
        Stream.of(folder, prefix)
                .filter(path ->
                        path.equals(folder) || (folder.endsWith("bin") && Files.isDirectory(prefix.resolve("lib"))))
                .filter(path -> !mixed.contains(FileView.real(path))
                        && !FileView.real(path).startsWith(FileView.real(grants.folder())))
                .forEach(view::showIfPresent);
    }

    /** A scratch folder that holds something needed is shown whole, because its parts refer to each other. */
    private void showIfTemporary(Path path) {
        Path real = FileView.real(path);
        temporary.stream()
                .filter(root -> real.startsWith(root) && !real.equals(root))
                .forEach(root -> view.showIfPresent(root.resolve(real.getName(root.getNameCount()))));
    }

    private void showSettings() {
        Stream.of(Section.TOOL_SETTINGS, Section.REGISTRY_SETTINGS).forEach(section -> {
            List<Path> places = paths.in(section);
            places.stream().filter(Files::exists).forEach(place -> view.show(place, new Mount.ReadOnly()));
            if (section == Section.TOOL_SETTINGS || !grants.installs()) {
                Logins.filesIn(places).forEach(this::stripLogins);
            }
        });
        paths.in(Section.REGISTRY_LOGINS).stream().filter(Files::exists).forEach(place -> {
            if (grants.installs()) {
                view.show(place, new Mount.ReadOnly());
            } else {
                view.hide(place);
            }
        });
    }

    private void stripLogins(Path file) {
        logins.withoutLogins(file).ifPresent(text -> {
            Path copy = PrivateFiles.folder(grants.scratch()).resolve(Ids.of(file.toString()));
            PrivateFiles.write(copy, text);
            view.show(file, new Mount.Replaced(copy));
        });
    }

    private void showCaches(boolean layered) {
        List<Path> toolchains = paths.in(Section.TOOLCHAINS);
        // A folder that shows in the home folder, as ~/go does, is made up only for a project that needs it.
        Stream<Path> known = paths.packageCaches().stream()
                .filter(cache -> Files.exists(cache)
                        || paths.homes().stream()
                                .noneMatch(home -> cache.startsWith(home)
                                        && !cache.equals(home)
                                        && !holdsSettings(home.relativize(cache).getName(0))));
        Stream.concat(known.filter(cache -> makesCaches || Files.exists(cache)), grants.caches().stream())
                .distinct()
                .forEach(cache -> {
                    Path real = FileView.real(cache);
                    boolean exists = Files.isDirectory(real);
                    boolean wouldLosePrograms = exists && !layered && toolchains.contains(cache);
                    // A mount needs a folder to stand on.
                    if (!wouldLosePrograms
                            && !view.isEmptied(real)
                            && (exists || view.at(real).hides() || real.toFile().mkdirs())) {
                        view.show(cache, new Mount.Cache(grants.ownCaches().resolve(Ids.of(real.toString()))));
                    }
                });
    }

    private void hideCredentials(StateHome state) {
        Stream<Path> named = paths.environment().variables().keySet().stream()
                .filter(name -> paths.rules().finds(Section.SECRET_NAMES, name)
                        && !logins.settings().passes(name))
                .flatMap(paths::namedBy)
                .filter(Files::isRegularFile);
        Stream<Path> neighbours = neighbours()
                .filter(folder -> !view.at(folder).hides())
                .flatMap(folder -> ENV_FILES.stream().map(folder::resolve))
                .filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS));
        Stream.of(paths.in(Section.CREDENTIAL_STORES).stream(), named, neighbours, Stream.of(state.root()))
                .flatMap(places -> places)
                .forEach(view::hide);
    }

    private void showWorkspace() {
        view.showIfPresent(grants.project());
        view.show(
                grants.folder(),
                grants.agent().map(AgentGrants::mayWrite).orElse(true) ? new Mount.Writable() : new Mount.ReadOnly());
        grants.readable().stream().filter(Files::exists).forEach(path -> view.show(path, new Mount.ReadOnly()));
        grants.agent().stream()
                .flatMap(agent -> agent.gitFolders().stream())
                .forEach(path -> view.show(path, new Mount.Writable()));
        Logins.filesIn(grants.gitSettings()).forEach(this::stripLogins);
    }

    private void widen(SandboxSettings settings) {
        Stream.concat(settings.read().stream(), settings.sockets().stream())
                .filter(Files::exists)
                .forEach(path -> view.show(path, new Mount.ReadOnly()));
        settings.write()
                .forEach(
                        path -> view.show(Files.exists(path) ? path : PrivateFiles.folder(path), new Mount.Writable()));
    }

    /** A socket can be used through a read-only mount. */
    private void hideSockets(SandboxSettings settings) {
        new Sockets(paths)
                .all()
                .filter(socket -> settings.sockets().stream()
                        .noneMatch(allowed -> FileView.real(socket).startsWith(FileView.real(allowed))))
                .filter(socket ->
                        !view.at(socket).hides() && !FileView.real(socket).startsWith(FileView.real(grants.folder())))
                .forEach(view::hide);
    }

    private static boolean isToolchain(Path folder) {
        return Stream.of("bin", "lib", "libexec", "shims", "versions", "toolchains", "platforms")
                .anyMatch(name -> Files.isDirectory(folder.resolve(name)));
    }

    private static boolean holdsSettings(Path entry) {
        String name = String.valueOf(entry.getFileName());
        return name.startsWith(".") || SETTINGS_FOLDERS.contains(name);
    }
}
