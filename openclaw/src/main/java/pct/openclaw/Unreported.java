package pct.openclaw;

import java.nio.file.Path;
import java.util.List;
import pct.executor.journal.Run;
import pct.system.state.PrivateFiles;
import pct.system.state.StateHome;

/** The runs whose chats have yet to hear how they ended. */
public record Unreported(StateHome home) {
    public void add(Run run) {
        PrivateFiles.write(PrivateFiles.folder(home.unreported()).resolve(run.id()), "");
    }

    void remove(String id) {
        PrivateFiles.delete(home.unreported().resolve(id));
    }

    List<String> ids() {
        return PrivateFiles.list(home.unreported()).stream()
                .map(Path::getFileName)
                .map(String::valueOf)
                .toList();
    }
}
