package pct.system.confine;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pct.system.process.Launch;
import pct.system.state.PrivateFiles;

/** Confinement on Linux. It needs version 0.11 and an overlay file system to layer the caches. */
record Bubblewrap(Path program, boolean layersCaches) implements Jail {
    /** The first two end every descendant together with it. Root would otherwise keep the right to undo the mounts. */
    private static final List<String> BASE = List.of(
            "--unshare-pid",
            "--die-with-parent",
            "--unshare-ipc",
            "--cap-drop",
            "ALL",
            "--ro-bind",
            "/",
            "/",
            "--dev",
            "/dev",
            "--proc",
            "/proc");

    @Override
    public Launch around(Launch launch, FileView view, Path scratch) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(BASE);
        view.mounts().forEach((path, mount) -> command.addAll(arguments(path, mount)));
        command.addAll(List.of("--chdir", FileView.real(launch.folder()).toString(), "--"));
        command.addAll(launch.command());
        return launch.running(command).with("TMPDIR", "/tmp");
    }

    private List<String> arguments(Path place, Mount mount) {
        String path = place.toString();
        if (mount instanceof Mount.Empty) {
            return List.of("--tmpfs", path);
        }
        if (mount instanceof Mount.Masked) {
            return List.of("--ro-bind", "/dev/null", path);
        }
        if (mount instanceof Mount.Link link) {
            return List.of("--symlink", link.target().toString(), path);
        }
        if (mount instanceof Mount.Replaced replaced) {
            return List.of("--ro-bind", replaced.copy().toString(), path);
        }
        if (mount instanceof Mount.Private folder) {
            return List.of("--bind", folder.own().toString(), path);
        }
        if (mount instanceof Mount.Cache cache) {
            String own = PrivateFiles.folder(cache.own()).toString();
            return layersCaches && Files.isDirectory(place)
                    ? List.of(
                            "--overlay-src",
                            path,
                            "--overlay",
                            own,
                            PrivateFiles.folder(Path.of(own + ".work")).toString(),
                            path)
                    : List.of("--bind", own, path);
        }
        return List.of(mount instanceof Mount.Writable ? "--bind" : "--ro-bind-try", path, path);
    }
}
