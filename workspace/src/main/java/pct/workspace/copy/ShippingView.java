package pct.workspace.copy;

import static java.util.function.Predicate.not;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;
import pct.workspace.change.FileTree;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;
import pct.workspace.mirror.FolderMirror;

/**
 * Shows a check or a hook what ships, in the folder where the agent works. The agent's own state is set aside meanwhile, and
 * each method may be called again after a crash.
 */
public record ShippingView(PrivateCopy copy) {
    /** Takes away ignored files that the agent wrote. The user's version takes the place of one that the checkout has. */
    public void hide(Collection<RepoPath> ignored) {
        Set<RepoPath> paths = new TreeSet<>(listed("hidden"));
        paths.addAll(ignored);
        LocalFiles.writeRaw(file("hidden"), RepoPath.format(paths));
        for (RepoPath path : ignored) {
            if (!LocalFiles.exists(aside(path)) && LocalFiles.exists(path.in(copy.folder()))) {
                LocalFiles.move(path.in(copy.folder()), aside(path));
                LocalFiles.removeEmptyFolders(copy.folder(), path);
            }
        }
        copy.copyAgain(ignored.stream()
                .filter(path -> LocalFiles.exists(path.in(copy.root())))
                .toList());
    }

    /**
     * Shows a commit, in a {@code .git} of pct's making.
     *
     * @param differing the paths at which the workspace may differ from {@code files}
     */
    public void show(FileTree files, Collection<RepoPath> differing, PrivateCopy.Start head, Map<String, String> refs) {
        Set<RepoPath> paths = new TreeSet<>(listed("displaced"));
        paths.addAll(differing);
        LocalFiles.writeRaw(file("displaced"), RepoPath.format(paths));
        Path dotGit = copy.dotGit(RepoPath.ROOT);
        if (!LocalFiles.exists(file("git")) && LocalFiles.exists(dotGit)) {
            LocalFiles.move(dotGit, file("git"));
        }
        copy.write(files, paths);
        copy.checkOut(head.commit(), head.branch(), refs);
    }

    /** Gives the agent its state back, and removes what has been written since, unless git ignores that. */
    public void restore(FileTree agents, Predicate<RepoPath> alsoIgnored) {
        if (LocalFiles.exists(file("git"))) {
            LocalFiles.remove(copy.dotGit(RepoPath.ROOT));
            LocalFiles.move(file("git"), copy.dotGit(RepoPath.ROOT));
        }
        Set<RepoPath> known = new HashSet<>(listed("displaced"));
        FolderMirror.Touched touched = copy.touched();
        known.addAll(touched.missing(agents.files().keySet(), copy.folder()));
        touched.files().stream().filter(agents::has).forEach(known::add);
        // First, because the ignore rules are among them.
        copy.write(agents, known);
        List<RepoPath> others = LocalFiles.filesAmong(
                copy.folder(),
                touched.files().stream().filter(not(known::contains)).toList());
        Set<RepoPath> ignored = copy.ignoredAmong(others);
        copy.write(
                agents,
                others.stream().filter(not(alsoIgnored.or(ignored::contains))).toList());
        for (RepoPath path : listed("hidden")) {
            if (LocalFiles.exists(aside(path))) {
                LocalFiles.move(aside(path), LocalFiles.clearWay(copy.folder(), path));
            }
        }
        LocalFiles.remove(folder());
    }

    /** Whether a check or a hook has been prepared for since the last {@link #restore}. */
    public boolean isShowing() {
        return Files.exists(file("hidden"));
    }

    private List<RepoPath> listed(String name) {
        return Files.exists(file(name)) ? RepoPath.parse(LocalFiles.readRaw(file(name))) : List.of();
    }

    private Path aside(RepoPath path) {
        return file("aside-" + Ids.of(path.raw()));
    }

    private Path file(String name) {
        return PrivateFiles.folder(folder()).resolve(name);
    }

    private Path folder() {
        return copy.slot().scratch().resolve("shipping");
    }
}
