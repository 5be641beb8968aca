package pct.workspace.checkpoint;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pct.rules.message.Message;
import pct.system.state.PrivateFiles;
import pct.workspace.apply.ContentStore;
import pct.workspace.apply.StoredFile;
import pct.workspace.git.Git;
import pct.workspace.git.LocalFiles;
import pct.workspace.git.RepoPath;

/** The states of many files, kept in the content store because they would make the journal too long. */
final class FileList {
    private static final String NONE = "-";

    private FileList() {}

    /** A state is absent where there is no file. */
    static StoredFile save(Map<RepoPath, Optional<StoredFile>> files, ContentStore contents, Path scratch) {
        StringBuilder text = new StringBuilder();
        new TreeMap<>(files)
                .forEach((path, file) -> text.append(String.join(
                                " ",
                                file.map(StoredFile::digest).orElse(NONE),
                                file.flatMap(StoredFile::permissions).orElse(NONE),
                                path.raw()))
                        .append('\0'));
        Path draft = LocalFiles.writeRaw(PrivateFiles.folder(scratch).resolve("list"), text.toString());
        StoredFile saved = contents.save(draft).orElseThrow();
        PrivateFiles.delete(draft);
        return saved;
    }

    static Map<RepoPath, Optional<StoredFile>> read(StoredFile list, ContentStore contents) {
        Map<RepoPath, Optional<StoredFile>> files = new HashMap<>();
        for (String entry :
                Git.entries(LocalFiles.readRaw(contents.requireIntact(Message.of("undo.fileList"), list)))) {
            String[] fields = entry.split(" ", 3);
            files.put(
                    new RepoPath(fields[2]), given(fields[0]).map(digest -> new StoredFile(digest, given(fields[1]))));
        }
        return files;
    }

    private static Optional<String> given(String field) {
        return field.equals(NONE) ? Optional.empty() : Optional.of(field);
    }
}
