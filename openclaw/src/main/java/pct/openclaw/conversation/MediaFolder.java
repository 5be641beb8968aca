package pct.openclaw.conversation;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import pct.rules.error.ErrorKind;
import pct.rules.error.FileAction;
import pct.rules.error.PctException;
import pct.system.state.Ids;
import pct.system.state.PrivateFiles;

/** The images and sounds of the conversations, where Claude Code may read them and git does not see them. */
public record MediaFolder(Path workingDirectory) {
    private static final long MAX_BYTES = 200L << 20;

    Path save(ChatMessage.Picture picture) {
        Path file = newFile(picture.ending());
        try (FileChannel out = PrivateFiles.open(file, StandardOpenOption.CREATE_NEW)) {
            for (ByteBuffer rest = picture.bytes().duplicate(); rest.hasRemaining(); ) {
                out.write(rest);
            }
        } catch (IOException e) {
            throw FileAction.WRITE.failure(file, e);
        }
        return file;
    }

    /** A generated name for a new file. The oldest files are deleted to keep the folder within its size limit. */
    public Path newFile(String ending) {
        Path folder = workingDirectory.resolve(".openclaw-images");
        if (Files.isSymbolicLink(folder)) {
            throw PctException.of(ErrorKind.REFUSED, "conversation.mediaFolderIsLink", folder);
        }
        PrivateFiles.write(PrivateFiles.folder(folder).resolve(".gitignore"), "*\n");
        List<Path> own = PrivateFiles.list(folder).stream()
                .filter(file -> String.valueOf(file.getFileName()).startsWith("pct-"))
                .toList();
        long size = 0;
        for (int i = own.size() - 1; i >= 0; i--) {
            size += own.get(i).toFile().length();
            if (size > MAX_BYTES) {
                PrivateFiles.delete(own.get(i));
            }
        }
        return folder.resolve("pct-" + Ids.at(Instant.now()) + Ids.random().substring(0, 6) + "." + ending);
    }
}
