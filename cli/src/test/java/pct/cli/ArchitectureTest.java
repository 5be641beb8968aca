package pct.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.File;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import pct.cli.print.Console;
import pct.rules.config.Environment;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pct");

    @Test
    void modulesDependOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("rules")
                .definedBy("pct.rules..")
                .layer("router")
                .definedBy("pct.router..")
                .layer("executor")
                .definedBy("pct.executor..")
                .layer("mcp")
                .definedBy("pct.mcp..")
                .layer("openclaw")
                .definedBy("pct.openclaw..")
                .layer("cli")
                .definedBy("pct.cli..")
                .whereLayer("rules")
                .mayNotAccessAnyLayer()
                .whereLayer("router")
                .mayOnlyAccessLayers("rules")
                .whereLayer("executor")
                .mayOnlyAccessLayers("router", "rules")
                .whereLayer("mcp")
                .mayOnlyAccessLayers("executor", "rules")
                .whereLayer("openclaw")
                .mayOnlyAccessLayers("mcp", "executor", "router", "rules")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(CODE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("pct.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onePackageStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("pct.executor.process")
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
                .resideOutsideOfPackages("pct.executor.terminal", "pct.executor.tmux")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("pct.executor.tmux")
                .check(CODE);
    }

    @Test
    void theRouterTouchesNoFile() {
        noClasses()
                .that()
                .resideInAPackage("pct.router..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, File.class)
                .check(CODE);
    }

    @Test
    void onlyTheConsolePrintsAndOnlyTheEnvironmentReadsVariables() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Console.class)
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
}
