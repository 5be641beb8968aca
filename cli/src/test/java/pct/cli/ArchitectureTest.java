package pct.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pct.agents.acp.AcpClient;
import pct.cli.print.Console;
import pct.executor.journal.Run;
import pct.rules.config.AgentDescriptor;
import pct.rules.config.Environment;
import pct.system.state.PrivateFiles;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .importPaths(PrivateFiles.list(Path.of("..")).stream()
                    .map(module -> module.resolve("target/classes"))
                    .filter(Files::isDirectory)
                    .toList());

    /** Each may use those before it. */
    private static final List<String> MODULES = List.of(
            "rules",
            "router",
            "taskfiles",
            "system",
            "workspace",
            "terminal",
            "agents",
            "checks",
            "forge",
            "executor",
            "cluster",
            "mcp",
            "openclaw",
            "cli");

    @Test
    void modulesDependOnlyOnThoseBeforeThem() {
        assertThat(sources().stream().map(ArchitectureTest::moduleOf).distinct())
                .containsExactlyInAnyOrderElementsOf(MODULES);
        for (int i = 0; i < MODULES.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage("pct." + MODULES.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(MODULES.stream()
                            .skip(i + 1L)
                            .map(name -> "pct." + name + "..")
                            .toArray(String[]::new))
                    .check(CODE);
        }
    }

    @Test
    void nothingNeedsTheAddOn() {
        noClasses()
                .that()
                .resideOutsideOfPackage("pct.cluster..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("pct.cluster..", "io.temporal..")
                .check(CODE);
    }

    @Test
    void noModuleOrPackageOutgrowsTheOthers() {
        Map<String, Long> bytes = sources().stream()
                .collect(groupingBy(
                        ArchitectureTest::moduleOf,
                        Collectors.summingLong(file -> file.toFile().length())));
        long total = bytes.values().stream().mapToLong(Long::longValue).sum();

        assertThat(bytes)
                .allSatisfy((module, size) ->
                        assertThat(100 * size / total).as(module).isLessThanOrEqualTo(30));
        assertThat(sources().stream().collect(groupingBy(Path::getParent))).allSatisfy((folder, files) -> {
            assertThat(files).hasSizeLessThanOrEqualTo(26);
            assertThat(folder.resolve("package-info.java")).exists();
        });
    }

    @Test
    void frontEndsReachTheExecutorThroughRunService() {
        noClasses()
                .that()
                .resideOutsideOfPackage("pct.executor..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("pct.executor.schedule", "pct.executor.task", "pct.executor.turn")
                .orShould()
                .callMethod(Run.class, "cancelFile")
                .check(CODE);
    }

    @Test
    void onlyItsOwnPackageNamesAnAgent() {
        // Conversations are a feature of one agent, and one command has another's name.
        Pattern exempt = Pattern.compile(
                "/(conversation|provider)/|/(ConversationSettings|ModelNames|CodexExecCommand|Installer|ClrunLink)\\.java");
        Pattern others =
                Pattern.compile("(?m)^.*(description|footer) =\\s*.*|codex-exec|CodexExecCommand|^.*\\bmcp add\\b.*");
        for (String name : AgentDescriptor.builtIn().keySet()) {
            assertThat(sources())
                    .filteredOn(file -> !file.toString().contains("/agents/" + name + "/")
                            && !exempt.matcher(file.toString()).find())
                    .isNotEmpty()
                    .filteredOn(file -> others.matcher(PrivateFiles.read(file).orElseThrow())
                            .replaceAll("")
                            .toLowerCase(Locale.ROOT)
                            .contains(name))
                    .isEmpty();
        }
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("pct.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onePackageStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("pct.system.process")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.commons.exec..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(CODE);
    }

    @Test
    void onlyTheTerminalEngineTalksToTmux() {
        noClasses()
                .that()
                .resideOutsideOfPackages("pct.terminal.engine", "pct.terminal.tmux")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("pct.terminal.tmux")
                .check(CODE);
    }

    @Test
    void theRouterTouchesNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage("pct.router..", "pct.taskfiles..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, File.class)
                .check(CODE);
    }

    @Test
    void onlyTheConsolePrintsAndOnlyTheEnvironmentReadsVariables() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Console.class, AcpClient.class)
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CODE);
        noClasses()
                .that()
                .doNotBelongToAnyOf(Environment.class)
                .should()
                .callMethod(System.class, "getenv")
                .orShould()
                .callMethod(System.class, "getenv", String.class)
                .check(CODE);
    }

    private static List<Path> sources() {
        return PrivateFiles.list(Path.of("..")).stream()
                .map(module -> module.resolve("src/main/java"))
                .flatMap(ArchitectureTest::filesIn)
                .toList();
    }

    private static Stream<Path> filesIn(Path folder) {
        return PrivateFiles.list(folder).stream()
                .flatMap(child -> Files.isDirectory(child) ? filesIn(child) : Stream.of(child));
    }

    private static String moduleOf(Path source) {
        return source.getName(1).toString();
    }
}
