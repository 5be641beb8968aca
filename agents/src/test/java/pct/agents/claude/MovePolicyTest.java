package pct.agents.claude;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovePolicyTest {
    @TempDir
    Path top;

    private Path workspace;
    private MovePolicy policy;

    @BeforeEach
    void makeTheWorkspace() throws IOException {
        workspace = top.toRealPath().resolve("api");
        for (String folder : List.of(".git", "src", "linked/src", "module/.git", "app/.husky", "../outside")) {
            Files.createDirectories(workspace.resolve(folder).normalize());
        }
        Files.createFile(workspace.resolve("a"));
        Files.createFile(workspace.resolve("src/a"));
        for (String link : List.of("out", "linked/out", "linked/src/a")) {
            Files.createSymbolicLink(workspace.resolve(link), workspace.resolveSibling("outside"));
        }
        policy = new MovePolicy(workspace, workspace);
    }

    @Test
    void allowsMovesAndCopiesWithinTheWorkspace() {
        assertThat(List.of(
                        "mv a b",
                        "mv -f -- a src/a",
                        "mv src/a .",
                        "mv a .gitignore",
                        "mv a 'b $c'; mv \"b c\" d\\ e\n",
                        "mv " + workspace + "/a src/../b",
                        "mkdir -p x/y z && mv a src x/ && git mv -k x w",
                        "mv out renamed",
                        "mv linked app x",
                        "cp -r src lib",
                        "cp -a src/. app"))
                .allMatch(policy::allows);
        assertThat(new MovePolicy(workspace, workspace.resolve("src")).allows("mv a ../b"))
                .isTrue();
    }

    @Test
    void refusesPathsThatAreOutsideOrProtected() {
        assertThat(List.of(
                        "mv a ../b",
                        "mv a ..",
                        "mv . x",
                        "cp -r ../outside x",
                        "mv a " + workspace + "2",
                        "mkdir ../x y && mv a b",
                        "git mv a .git/hooks/pre-commit",
                        "git mv a .G'I'T/config",
                        "mv .git x",
                        "mv module x",
                        "mv a .claude/settings.json",
                        "mv git .config",
                        "cp -r app/. .",
                        "mv app x && cp -r x/. src"))
                .noneMatch(policy::allows);
    }

    @Test
    void refusesToGoThroughALink() {
        assertThat(List.of(
                        "git mv a out/b",
                        "mv a out",
                        "mv out/ x",
                        "mv a out/../b",
                        "mv linked x && mv a x/out/b",
                        "cp -r linked x",
                        "cp -r src linked",
                        "cp -r src/. linked/src"))
                .noneMatch(policy::allows);
    }

    @Test
    void refusesWhatItCannotRead() {
        assertThat(List.of(
                        "",
                        "mv a",
                        "mv a ''",
                        "mv a ~/b",
                        "mv a \"$HOME\"",
                        "mv a `pwd`",
                        "mv * src",
                        "mv a {b,c}",
                        "mv a 'b",
                        "mv a b > c",
                        "mv a b & ls",
                        "mv a b && ls",
                        "cd src && mv a b",
                        "mv -t.. a b",
                        "mv a b -t..",
                        "cp -rs src x",
                        "git -C .. mv a b"))
                .noneMatch(policy::allows);
    }
}
