package pct.workspace.checkpoint;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.Git;
import pct.workspace.git.GitFolders;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** The project's repository, or one inside it. Its git data can be used even while its work tree is missing. */
final class Repository {
    static final String HEADS = "refs/heads/";
    static final String TAGS = "refs/tags/";

    private final Git git;
    private final Path root;
    private final RepoPath folder;
    private final GitFolders folders;

    private Repository(Git git, Path root, RepoPath folder, GitFolders folders) {
        this.root = root;
        this.folder = folder;
        this.folders = folders;
        Git located = git.with(Map.of(
                "GIT_DIR", folders.own().toString(), "GIT_WORK_TREE", workTree().toString()));
        // The guard covers the settings of submodules, but not those of other inner repositories.
        this.git = folders.own().startsWith(GitFolders.of(root).own()) ? located : located.withoutFiltersOf(workTree());
    }

    /** The one whose work tree is this folder. */
    static Optional<Repository> at(Git git, Path root, RepoPath folder) {
        return LocalFiles.exists(folder.in(root).resolve(".git"))
                ? open(git, root, folder, GitFolders.of(folder.in(root)))
                : Optional.empty();
    }

    /** The one that had this state, unless its git data is gone. */
    static Optional<Repository> of(Git git, Path root, RepositoryState state) {
        return at(git, root, state.folder())
                .or(() -> open(git, root, state.folder(), GitFolders.from(state.gitFolder())));
    }

    private static Optional<Repository> open(Git git, Path root, RepoPath folder, GitFolders folders) {
        return Files.isRegularFile(folders.own().resolve("HEAD")) && Files.isDirectory(folders.objects())
                ? Optional.of(new Repository(git, root, folder, folders))
                : Optional.empty();
    }

    RepoPath folder() {
        return folder;
    }

    GitFolders folders() {
        return folders;
    }

    Git git() {
        return git;
    }

    /** git needs a folder to run in, so the project's stands in for a missing one. */
    Path workTree() {
        return LocalFiles.isFolder(folder.in(root)) ? folder.in(root) : root;
    }

    boolean hasWorkTree() {
        return LocalFiles.exists(folder.in(root).resolve(".git"));
    }

    String run(String... arguments) {
        return git.run(workTree(), arguments);
    }

    /** Its state now. The index and the files of an operation are saved, and not yet flushed. */
    RepositoryState read(ContentStore contents) {
        Map<String, String> branches = new TreeMap<>();
        Map<String, String> tags = new TreeMap<>();
        boolean hasStashes = false;
        for (String[] ref : refs("%(objectname) %(symref)", HEADS, TAGS, Stashes.REF)) {
            if (ref[0].equals(Stashes.REF)) {
                hasStashes = true;
            } else if (ref[1].endsWith(" ")) {
                boolean isTag = ref[0].startsWith(TAGS);
                (isTag ? tags : branches).put(ref[0].substring((isTag ? TAGS : HEADS).length()), ref[1].strip());
            }
        }
        Optional<String> branch = git.branch(workTree());
        Optional<String> commit = branch.map(branches::get).or(() -> git.commit(workTree(), "HEAD"));

        return new RepositoryState(
                folder,
                folders.own(),
                new RepositoryState.Head(branch, commit),
                branches,
                tags,
                hasStashes ? new Stashes(this).list() : List.of(),
                Indexes.save(folders.own().resolve("index"), contents),
                saveOperation(folders.own(), contents));
    }

    /** The branches that other work trees of the repository have checked out, and where. */
    Map<String, String> checkedOutElsewhere() {
        return refs("%(HEAD)%(worktreepath)", HEADS).stream()
                .filter(ref -> ref[1].startsWith(" /"))
                .collect(Collectors.toMap(ref -> ref[0].substring(HEADS.length()), ref -> ref[1].substring(1)));
    }

    /** The name of each ref, and the rest in this format. */
    private List<String[]> refs(String format, String... patterns) {
        String[] arguments = Stream.concat(
                        Stream.of("for-each-ref", "--format=%(refname) " + format), Stream.of(patterns))
                .toArray(String[]::new);
        return Git.text(run(arguments))
                .lines()
                .map(line -> line.split(" ", 2))
                .filter(ref -> ref.length == 2)
                .toList();
    }

    /** Saves the files of a merge, a rebase or the like that a git folder has. */
    static Map<String, StoredFile> saveOperation(Path gitFolder, ContentStore contents) {
        Map<String, StoredFile> saved = new TreeMap<>();
        GitFolders.OPERATION_FILES.stream()
                .flatMap(name -> filesIn(gitFolder.resolve(name)))
                .forEach(path -> contents.save(path)
                        .ifPresent(file -> saved.put(gitFolder.relativize(path).toString(), file)));
        return saved;
    }

    private static Stream<Path> filesIn(Path path) {
        return LocalFiles.isFolder(path)
                ? LocalFiles.list(path).stream().flatMap(Repository::filesIn)
                : Stream.of(path);
    }
}
