package pct.workspace.work;

import java.util.List;
import java.util.Optional;
import pct.rules.Rules;
import pct.rules.Section;
import pct.rules.text.Glob;
import pct.workspace.git.RepoPath;

/** Tells the ignored files that tools make from those that people write. */
public final class FolderKinds {
    private final List<Glob> dependencies;
    private final List<Glob> buildOutput;
    private final List<Glob> byProducts;
    private final List<Glob> toolOutput;
    private final List<Glob> installed;
    private final List<Glob> compilerCaches;
    private final List<Glob> installedCaches;

    public FolderKinds(Rules rules) {
        this.dependencies = globs(rules, Section.DEPENDENCY_FOLDERS);
        this.buildOutput = globs(rules, Section.BUILD_FOLDERS);
        this.byProducts = globs(rules, Section.BY_PRODUCTS);
        this.toolOutput = globs(rules, Section.TOOL_OUTPUT);
        this.compilerCaches = globs(rules, Section.COMPILER_CACHES);
        this.installed = globs(rules, Section.INSTALLED_FOLDERS);
        this.installedCaches = globs(rules, Section.INSTALLED_CACHES);
    }

    public boolean isDependency(RepoPath path) {
        return outermost(path, dependencies).isPresent();
    }

    /** The outermost folder of installed packages that holds a path, unless the path is one that tools write as they run. */
    public Optional<RepoPath> installedFolderOf(RepoPath path) {
        return outermost(path, installed)
                .filter(folder -> outermost(path, installedCaches).isEmpty());
    }

    /** The outermost folder of build output or caches that holds a path, or is it. */
    public Optional<RepoPath> buildFolderOf(RepoPath path) {
        return outermost(path, buildOutput);
    }

    public boolean isCompilerCache(RepoPath path) {
        return outermost(path, compilerCaches).isPresent();
    }

    /** Whether it counts as ignored even where git does not ignore it. */
    public boolean isToolOutput(RepoPath path) {
        return toolOutputOf(path).isPresent();
    }

    Optional<RepoPath> toolOutputOf(RepoPath path) {
        return outermost(path, toolOutput);
    }

    /** Whether a person may have wanted it for its own sake. */
    public boolean isHandwritten(RepoPath path) {
        return !isDependency(path)
                && buildFolderOf(path).isEmpty()
                && outermost(path, byProducts).isEmpty();
    }

    private static Optional<RepoPath> outermost(RepoPath path, List<Glob> names) {
        return path.upwards().filter(each -> fits(each.name(), names)).reduce((inner, outer) -> outer);
    }

    private static boolean fits(String name, List<Glob> names) {
        return names.stream().anyMatch(glob -> glob.fits(name));
    }

    private static List<Glob> globs(Rules rules, Section section) {
        return rules.words(section).stream().map(Glob::new).toList();
    }
}
