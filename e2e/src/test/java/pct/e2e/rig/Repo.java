package pct.e2e.rig;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.Map;

/** A real git repository. */
public record Repo(Sandbox sandbox, Path root) {
    public Repo(Sandbox sandbox, Path root) {
        this.sandbox = sandbox;
        this.root = root;
        git("init", "-q");
        commit("README.md", "scratch\n");
    }

    /** Adds a Node project whose one test fails until {@code add.js} adds. */
    public Repo withFailingTest() {
        write("package.json", "{\"scripts\": {\"test\": \"node test.js\"}}\n");
        write(
                "test.js",
                "const sum = require('./add.js')(2, 3);\nrequire('assert').equal(sum, 5, `2 + 3 gave ${sum}`);\n");
        return commit("add.js", adder("-"));
    }

    /** Gives it a bare `origin` that has its branch, and returns that folder. */
    public Path withRemote() {
        Path remote = sandbox.root.resolve(root.getFileName() + ".git");
        git("init", "-q", "--bare", remote.toString());
        git("remote", "add", "origin", remote.toString());
        git("push", "-q", "-u", "origin", "HEAD");
        return remote;
    }

    /** The commit of each of origin's branches. */
    public Map<String, String> remoteBranches() {
        return git("ls-remote", "--heads", "origin")
                .lines()
                .map(line -> line.split("\trefs/heads/"))
                .collect(toMap(parts -> parts[1], parts -> parts[0]));
    }

    public String head() {
        return git("rev-parse", "HEAD");
    }

    public Repo script(String file, String text) {
        write(file, "#!/bin/sh\n" + text + "\n");
        root.resolve(file).toFile().setExecutable(true);
        return this;
    }

    public static String adder(String operator) {
        return "module.exports = (a, b) => a " + operator + " b;\n";
    }

    public Repo write(String file, String text) {
        Sandbox.write(root.resolve(file), text);
        return this;
    }

    public Repo commit(String file, String text) {
        write(file, text);
        git("add", "-A");
        git("commit", "-q", "-m", "Add " + file);
        return this;
    }

    public String read(String file) {
        return Sandbox.read(root.resolve(file));
    }

    public String git(String... args) {
        return sandbox.program(Sandbox.installed("git"), args)
                .in(root)
                .run()
                .exits(0)
                .out()
                .strip();
    }
}
