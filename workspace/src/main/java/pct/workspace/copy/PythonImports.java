package pct.workspace.copy;

import java.nio.file.Path;
import java.util.Map;
import pct.rules.config.Environment;
import pct.system.state.StateHome;
import pct.workspace.git.RepoPath;

/** Makes Python import the workspace's code when the checkout is installed, editable, in an environment outside it. */
final class PythonImports {
    private static final String SCRIPT = "sitecustomize.py";

    private PythonImports() {}

    static boolean marksPackage(RepoPath file) {
        return file.raw().endsWith("pyproject.toml") || file.raw().endsWith("setup.py");
    }

    static Environment redirect(Environment environment, Path checkout, Path workspace, StateHome home) {
        Path folder = home.folderWithScript(PythonImports.class, SCRIPT);
        return environment.with(Map.of(
                "PYTHONPATH",
                        folder
                                + environment
                                        .get("PYTHONPATH")
                                        .map(others -> ":" + others)
                                        .orElse(""),
                "PCT_PYTHON_FROM", checkout.toString(),
                "PCT_PYTHON_TO", workspace.toString()));
    }
}
