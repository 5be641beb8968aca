package pct.workspace.mirror;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import pct.rules.error.FileAction;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** Copies files from the checkout to the same paths in a workspace, with their permissions and times. */
final class FileCopier {
    /** A larger file is not searched for the checkout's path. */
    private static final int SEARCHED_BYTES = 1 << 20;

    private final Path source;
    private final Path target;
    private final Set<RepoPath> followed;
    private final PathRewriter rewriter;
    private final Set<Set<PosixFilePermission>> modesThatSurviveUmask = ConcurrentHashMap.newKeySet();

    record Entry(RepoPath path, PosixFileAttributes facts) {}

    /** {@code followed} are the links that are copied as folders. */
    FileCopier(Path source, Path target, Set<RepoPath> followed) {
        this.source = source;
        this.target = target;
        this.followed = followed;
        this.rewriter = new PathRewriter(source, target);
    }

    /** Their folders must exist. Returns those whose text holds the checkout's path. */
    List<RepoPath> copy(List<Entry> files) {
        return files.parallelStream().filter(this::copy).map(Entry::path).toList();
    }

    void rewrite(RepoPath path) {
        Path file = path.in(target);
        try {
            PosixFileAttributes facts = Files.readAttributes(file, PosixFileAttributes.class);
            String content = rewriter.content(LocalFiles.readRaw(file));
            Files.delete(file);
            write(file, content.getBytes(StandardCharsets.ISO_8859_1), facts);
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
    }

    private boolean copy(Entry entry) {
        Path from = entry.path().in(source);
        Path to = entry.path().in(target);
        try {
            if (entry.facts().isSymbolicLink()) {
                Files.createSymbolicLink(to, destinationOf(entry.path()));
                return false;
            }
            if (entry.facts().size() > SEARCHED_BYTES) {
                Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
                return false;
            }
            byte[] bytes = Files.readAllBytes(from);
            write(to, bytes, entry.facts());
            return rewriter.occursIn(entry.path(), new String(bytes, StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            // The user has removed it meanwhile, or cannot read it either.
            if (!Files.isReadable(from)) {
                return false;
            }
            throw FileAction.WRITE.failure(to, e);
        }
    }

    /** Where a link's copy must point to reach the same thing, or the workspace's version of it. */
    private Path destinationOf(RepoPath link) throws IOException {
        Path written = Files.readSymbolicLink(link.in(source));
        if (written.isAbsolute()) {
            return rewriter.link(written);
        }
        Path folder = link.parent().in(source);
        if (link.isWithin(followed)) {
            Path real = folder.toRealPath().resolve(written).normalize();
            boolean fits = !real.startsWith(source)
                    && Files.exists(folder.resolve(written).normalize());
            return fits ? written : rewriter.link(real);
        }
        return Neighbours.isOutOfReach(source.relativize(folder).resolve(written))
                ? rewriter.link(folder.resolve(written).normalize())
                : written;
    }

    private void write(Path file, byte[] bytes, PosixFileAttributes facts) throws IOException {
        try (FileChannel out = FileChannel.open(
                file,
                Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                PosixFilePermissions.asFileAttribute(facts.permissions()))) {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                out.write(rest);
            }
        }
        if (!modesThatSurviveUmask.contains(facts.permissions())) {
            if (Files.getPosixFilePermissions(file).equals(facts.permissions())) {
                modesThatSurviveUmask.add(facts.permissions());
            } else {
                Files.setPosixFilePermissions(file, facts.permissions());
            }
        }
        Files.getFileAttributeView(file, BasicFileAttributeView.class)
                .setTimes(facts.lastModifiedTime(), facts.lastAccessTime(), null);
    }
}
