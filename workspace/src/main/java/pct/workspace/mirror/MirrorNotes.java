package pct.workspace.mirror;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** What a mirror remembers from one update to the next. */
final class MirrorNotes {
    /** Each folder's inodes, in the source and in the target. */
    final Map<RepoPath, String> folders = new HashMap<>();

    /** The files whose text holds the source's path, and whether that was replaced. */
    final Map<RepoPath, Boolean> mentions = new HashMap<>();

    /** The links that are copied as folders whenever they lead to one. */
    final Set<RepoPath> links = new HashSet<>();

    /** See {@link FolderMirror.Choices}. */
    final Set<RepoPath> narrowed = new HashSet<>();

    static MirrorNotes read(Path file) {
        MirrorNotes notes = new MirrorNotes();
        List<String> entries = Git.entries(LocalFiles.readRaw(file));
        for (int i = 0; i < entries.size(); i += 2) {
            RepoPath path = new RepoPath(entries.get(i));
            String note = entries.get(i + 1);
            switch (note) {
                case "true", "false" -> notes.mentions.put(path, Boolean.valueOf(note));
                case "link" -> notes.links.add(path);
                case "narrowed" -> notes.narrowed.add(path);
                default -> notes.folders.put(path, note);
            }
        }
        return notes;
    }

    void write(Path file) {
        StringBuilder text = new StringBuilder();
        BiConsumer<RepoPath, Object> add = (path, note) ->
                text.append(path.raw()).append('\0').append(note).append('\0');
        folders.forEach(add);
        mentions.forEach(add);
        links.forEach(path -> add.accept(path, "link"));
        narrowed.forEach(path -> add.accept(path, "narrowed"));
        LocalFiles.writeRaw(file, text.toString());
    }

    /** Forgets these paths of the target, and all below them. */
    void forget(Set<RepoPath> removed, Set<RepoPath> removedFolders) {
        for (Set<RepoPath> noted : List.of(folders.keySet(), mentions.keySet(), links)) {
            removed.forEach(noted::remove);
            if (!removedFolders.isEmpty()) {
                noted.removeIf(path -> path.isWithin(removedFolders));
            }
        }
    }
}
