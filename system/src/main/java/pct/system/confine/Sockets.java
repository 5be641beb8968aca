package pct.system.confine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pct.system.state.PrivateFiles;

/** Finds the Unix sockets through which a program could have others act for it. */
record Sockets(UserPaths paths) {
    private static final Path LISTING = Path.of("/proc/net/unix");
    private static final Pattern LISTED = Pattern.compile("(?m)^(?:\\S+ +){7}(/.+)$");

    /** Those that Linux lists, and those that the caller's variables name, which may be a container's host's. */
    Stream<Path> all() {
        Stream<Path> listed = Files.isReadable(LISTING)
                ? LISTED.matcher(PrivateFiles.read(LISTING).orElse(""))
                        .results()
                        .map(line -> Path.of(line.group(1)))
                : Stream.empty();
        Stream<Path> tmux = paths.namedBy("TMUX_TMPDIR")
                .flatMap(folder -> PrivateFiles.list(folder).stream())
                .filter(folder -> String.valueOf(folder.getFileName()).startsWith("tmux-"))
                .flatMap(folder -> PrivateFiles.list(folder).stream());
        return Stream.of(listed, tmux, docker(), paths.namedBy("SSH_AUTH_SOCK"), paths.namedBy("PCT_TMUX_SOCKET"))
                .flatMap(sockets -> sockets)
                .distinct()
                .filter(Sockets::isSocket);
    }

    Stream<Path> docker() {
        return Stream.of("$DOCKER_HOST", "/var/run/docker.sock", "~/.docker/run/docker.sock")
                .flatMap(paths::of)
                .filter(Sockets::isSocket);
    }

    static boolean isSocket(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }
}
