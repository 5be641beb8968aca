package pct.workspace.mirror;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import pct.rules.error.FileAction;
import pct.system.state.PrivateFiles;
import pct.workspace.git.LocalFiles;

/** Links to the checkout's neighbours, two folders up, so that a path such as {@code ../sibling} leads from a workspace where it does from there. */
public final class Neighbours {
    private static final int LEVELS = 2;

    private Neighbours() {}

    /** Where in {@code top} the workspace lies. It has the checkout's name, and so has the folder above it. */
    public static Path workspaceIn(Path top, Path checkout) {
        int names = checkout.getNameCount();
        return names == 0 ? top.resolve("root") : top.resolve(checkout.subpath(Math.max(0, names - LEVELS), names));
    }

    /** Whether a path, relative to the checkout, goes further up than the links do. */
    static boolean isOutOfReach(Path relative) {
        return relative.normalize().startsWith("../".repeat(LEVELS + 1));
    }

    /** Removes all else from the folders above the workspace. {@code own} is pct's state folder, to which no link may lead back. */
    public static void link(Path top, Path checkout, Path own) {
        Path workspace = workspaceIn(top, checkout);
        Path relative = top.relativize(workspace);
        Path ours = top;
        for (int level = relative.getNameCount(); level > 0; level--) {
            Path name = relative.getName(relative.getNameCount() - level);
            if (!LocalFiles.isFolder(ours)) {
                LocalFiles.remove(ours);
                PrivateFiles.folder(ours);
            }
            restorePermissions(ours);
            LocalFiles.list(ours).stream()
                    .filter(entry -> !entry.endsWith(name))
                    .forEach(LocalFiles::remove);
            for (Path neighbour :
                    LocalFiles.list(checkout.resolve("../".repeat(level)).normalize())) {
                String text = String.valueOf(neighbour.getFileName());
                if (!neighbour.endsWith(name)
                        && !own.startsWith(neighbour)
                        && !text.equals(".git")
                        && (level == 1 || !text.startsWith("."))) {
                    link(ours.resolve(neighbour.getFileName()), neighbour, new PathRewriter(checkout, workspace));
                }
            }
            ours = ours.resolve(name);
        }
    }

    private static void restorePermissions(Path folder) {
        try {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } catch (IOException e) {
            throw FileAction.WRITE.failure(folder, e);
        }
    }

    /** A neighbour that is itself a link to the checkout must lead to the workspace. */
    private static void link(Path link, Path neighbour, PathRewriter rewriter) {
        try {
            Files.createSymbolicLink(link, Files.isSymbolicLink(neighbour) ? rewriter.link(neighbour) : neighbour);
        } catch (IOException e) {
            throw FileAction.CREATE.failure(link, e);
        }
    }
}
