package pct.system.confine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pct.rules.error.FileAction;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;

/**
 * Confinement on macOS, through {@code sandbox-exec}. That can only allow and deny, so the program gets a home folder and
 * a temporary folder at other paths, and the home folder has links to what it may see.
 */
record Seatbelt(Path program, Path home, List<Path> sockets) implements Jail {
    private static final String BASE = """
            (version 1)
            (allow default)
            (deny file-write* appleevent-send lsopen)
            (allow file-write* (subpath "/dev"))
            (deny mach-lookup (global-name "com.apple.SecurityServer") (global-name "com.apple.securityd.xpc"))
            (deny process-info* signal)
            (allow process-info* signal (target same-sandbox))
            (deny network-outbound (remote unix-socket))
            (allow network-outbound (remote unix-socket (path-literal "/private/var/run/mDNSResponder")))
            """;

    @Override
    public boolean layersCaches() {
        return false;
    }

    @Override
    public Launch around(Launch launch, FileView view, Path scratch) {
        Path own = FileView.real(PrivateFiles.folder(scratch));
        Path ownHome = PrivateFiles.folder(own.resolve("home"));
        Path temporary = PrivateFiles.folder(own.resolve("tmp"));
        StringBuilder profile = new StringBuilder(BASE);
        List<Path> writable = new ArrayList<>(List.of(ownHome, temporary));
        // The last rule that matches decides.
        view.mounts().forEach((path, mount) -> {
            Path source = sourceOf(path, mount);
            if (mount.hides() || !source.equals(path)) {
                profile.append(rule("deny file-read-data file-write*", path));
            }
            if (mount instanceof Mount.Writable) {
                profile.append(allowWriting(path));
            } else if (mount instanceof Mount.Cache || mount instanceof Mount.Private) {
                writable.add(source);
            } else if (mount instanceof Mount.ReadOnly) {
                profile.append(rule("allow file-read-data", path)).append(rule("deny file-write*", path));
            }
            if (!mount.hides()) {
                linkInto(ownHome, path, source, writable);
            }
        });
        profile.append(rule("allow file-read-data", own));
        writable.forEach(path -> profile.append(allowWriting(path)));
        sockets.forEach(socket -> profile.append(allowSockets(FileView.real(socket))));
        PrivateFiles.write(own.resolve("profile.sb"), profile.toString());
        return launch.running(Stream.concat(
                                Stream.of(
                                        program.toString(),
                                        "-f",
                                        own.resolve("profile.sb").toString()),
                                launch.command().stream())
                        .toList())
                .with("HOME", ownHome.toString())
                .with("TMPDIR", temporary.toString())
                .adding("JAVA_TOOL_OPTIONS", "-Duser.home=\"" + ownHome + "\" -Djava.io.tmpdir=\"" + temporary + "\"");
    }

    private static Path sourceOf(Path path, Mount mount) {
        if (mount instanceof Mount.Cache cache) {
            return FileView.real(PrivateFiles.folder(cache.own()));
        }
        if (mount instanceof Mount.Private folder) {
            return FileView.real(folder.own());
        }
        return mount instanceof Mount.Replaced replaced ? FileView.real(replaced.copy()) : path;
    }

    /** A link is made only in a folder of pct's, and never through another link into one of the user's. */
    private void linkInto(Path ownHome, Path path, Path source, List<Path> ownFolders) {
        Path real = FileView.real(home);
        Path link = ownHome.resolve(real.relativize(path));
        if (path.startsWith(real)
                && ownFolders.stream().anyMatch(FileView.real(link)::startsWith)
                && !Files.exists(link)) {
            try {
                PrivateFiles.folder(requireNonNull(link.getParent()));
                Files.createSymbolicLink(link, source);
            } catch (IOException e) {
                throw FileAction.CREATE.failure(link, e);
            }
        }
    }

    private static String allowWriting(Path path) {
        return rule("allow file-read-data file-write*", path) + allowSockets(path);
    }

    private static String allowSockets(Path path) {
        return "(allow network-outbound (remote unix-socket " + subpath(path) + "))\n";
    }

    private static String rule(String action, Path path) {
        return "(" + action + " " + subpath(path) + ")\n";
    }

    private static String subpath(Path path) {
        return "(subpath \"" + path.toString().replace("\\", "\\\\").replace("\"", "\\\"") + "\")";
    }
}
