package pct.cli.rig;

import java.nio.file.Path;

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
