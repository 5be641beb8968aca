package pct.executor.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pct.rules.config.Environment;
import pct.system.process.Program;
import pct.system.process.ShellWords;
import pct.system.state.PrivateFiles;

/** A test of whole runs with the real test runners and installers, which {@code test.sh} has installed. None reaches a registry. */
public abstract class WithRunners extends InProcess {
    protected static final Path RUNNERS =
            Path.of(System.getProperty("pct.checkout"), "tools/runners").normalize();

    /** Its plugins and JUnit are those of this build, so the local repository has them. */
    protected static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>example</groupId>
              <artifactId>app</artifactId>
              <version>1</version>
              <properties>
                <maven.compiler.release>17</maven.compiler.release>
                <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              </properties>
              <dependencies>
                <dependency>
                  <groupId>org.junit.jupiter</groupId>
                  <artifactId>junit-jupiter</artifactId>
                  <version>%s</version>
                  <scope>test</scope>
                </dependency>
              </dependencies>
              <build>
                <plugins>
                  <plugin><artifactId>maven-resources-plugin</artifactId><version>%s</version></plugin>
                  <plugin><artifactId>maven-compiler-plugin</artifactId><version>%s</version></plugin>
                  <plugin><artifactId>maven-surefire-plugin</artifactId><version>%s</version></plugin>
                </plugins>
              </build>
            </project>
            """.formatted(
                    Test.class.getPackage().getImplementationVersion(),
                    versionOf("resources"),
                    versionOf("compiler"),
                    versionOf("surefire"));

    @BeforeEach
    final void putRunnersOnPath() {
        assertThat(RUNNERS.resolve("node_modules/.bin/jest"))
                .as("the runners, which ./test.sh installs")
                .exists();
        Environment machine = Environment.ofThisProcess();
        set(
                "PATH",
                String.join(
                        ":",
                        home() + "/bin",
                        RUNNERS + "/bin",
                        RUNNERS + "/node_modules/.bin",
                        machine.get("PATH").orElseThrow()));
        set("JAVA_HOME", System.getProperty("java.home"));
        set("RUSTUP_HOME", machine.get("RUSTUP_HOME").orElse(machine.home() + "/.rustup"));
        set("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -DforkCount=0");
        set("npm_config_update_notifier", "false");
        set("npm_config_registry", "http://127.0.0.1:9/");
        set("npm_config_fetch_retries", "0");
        set("GOPROXY", "off");
        set("GOTOOLCHAIN", "local");
        set("CARGO_NET_OFFLINE", "true");
        set("PIP_NO_INDEX", "1");
        set("UV_OFFLINE", "1");
        program(
                "mvn",
                "exec "
                        + ShellWords.join(List.of(
                                Program.require("mvn", machine).file().toString(),
                                "-o",
                                "-Dmaven.repo.local=" + repository()))
                        + " \"$@\"");
        set("REPOSITORY_DIR", repository().toString());
    }

    protected static Path repository() {
        return Path.of(System.getProperty("pct.repository"));
    }

    private static String versionOf(String plugin) {
        return PrivateFiles.read(RUNNERS.resolve("../../pom.xml"))
                .orElseThrow()
                .replaceFirst("(?s).*?maven-" + plugin + "-plugin</artifactId>\\s*<version>([^<]+).*", "$1");
    }
}
