package pct.executor.rig;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pct.system.process.ShellWords;
import pct.system.state.PrivateFiles;

/** A real git repository of the user's. */
public record Checkout(InProcess machine, Path root) {
    /** Runs bash in it, and returns what that prints. It must succeed. */
    public String sh(String script) {
        return machine.sh(root, script);
    }

    public String git(String arguments) {
        return sh("git " + arguments);
    }

    public Checkout write(String file, String text) {
        PrivateFiles.folder(root.resolve(file).getParent());
        PrivateFiles.write(root.resolve(file), text);
        return this;
    }

    public Checkout script(String file, String text) {
        write(file, "#!/bin/sh\n" + text + "\n").root.resolve(file).toFile().setExecutable(true);
        return this;
    }

    public Checkout commit(String file, String text) {
        write(file, text).sh("git add -A && git commit -qm " + ShellWords.quote("Add " + file));
        return this;
    }

    /** Gives it a bare `origin` that has its branch. */
    public Checkout withRemote() {
        sh("git init -q --bare \"$0\" && git remote add origin \"$0\" && git push -qu origin HEAD"
                .replace("$0", remote().toString()));
        return this;
    }

    public Path remote() {
        return machine.home().resolve(root.getFileName() + ".git");
    }

    /** The commit of each of origin's branches. */
    public Map<String, String> remoteBranches() {
        return git("ls-remote --heads origin")
                .lines()
                .map(line -> line.split("\trefs/heads/"))
                .collect(toMap(parts -> parts[1], parts -> parts[0]));
    }

    /** The paths of a commit that origin has. */
    public List<String> pushedFiles(String branch) {
        return git("-C " + remote() + " ls-tree -r --name-only " + branch)
                .lines()
                .toList();
    }

    public String status() {
        return sh("echo \"[$(git status --porcelain | paste -sd, -)]\"");
    }

    public String head() {
        return git("rev-parse HEAD");
    }

    /** Empty if there is no such file. */
    public String read(String file) {
        return PrivateFiles.read(root.resolve(file)).orElse("");
    }
}
