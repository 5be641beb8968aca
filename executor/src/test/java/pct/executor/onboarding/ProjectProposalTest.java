package pct.executor.onboarding;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pct.rules.Rules;
import pct.rules.config.Environment;
import pct.rules.config.Settings;
import pct.rules.error.PctException;
import pct.system.state.PrivateFiles;

class ProjectProposalTest {
    @TempDir
    Path root;

    private final List<PctException> unreadable = new ArrayList<>();

    @Test
    void itTakesTestsAndLintersFromCiAndNothingThatShipsOrRewrites() {
        write("package.json", "{\"scripts\": {\"test\": \"jest\"}}");
        write("server/Gemfile", "");
        write(".github/workflows/release.yml", "on: push\njobs: {a: {steps: [{run: npm run typecheck}]}}");
        write(".github/workflows/weekly.yml", "on: {schedule: []}\njobs: {a: {steps: [{run: npx tsc}]}}");
        write(".github/workflows/ci.yml", """
        on: [push]
        jobs:
          web:
            steps:
              - uses: actions/checkout@v4
              - run: npm ci && npm run lint
              - run: npm test -- --coverage
              - run: npx eslint --fix .
              - run: npx prettier ${{ matrix.files }} --check
              - run: npm publish
              - run: |
                  if [ -e x ]; then
                    mypy .
                  fi
          server:
            defaults: {run: {working-directory: ./server}}
            steps:
              - run: |
                  bundle install
                  bundle exec rspec \\
                    --format progress
          outside:
            steps: [{run: cd .. && pytest}]
        """);

        assertThat(proposed().checkCommands())
                .containsExactly("npm test", "(cd server && bundle exec rspec --format progress)", "npm run lint");
        assertThat(proposed().setup()).contains("(cd server && bundle install)");
    }

    @Test
    void itReadsGitLabsJobsAndPassesOverAFileThatIsBroken() {
        write(
                ".gitlab-ci.yml",
                "test:\n  before_script: [composer install]\n  script: [vendor/bin/phpunit]\ndeploy:\n  script: [make lint]");
        write(".travis.yml", "script: [");

        assertThat(proposed().checkCommands()).containsExactly("vendor/bin/phpunit");
        assertThat(unreadable).singleElement().asString().contains(".travis.yml");
    }

    @Test
    void withNoCiItTakesTheScriptsThatOnlyRead() {
        write("pnpm-lock.yaml", "");
        write("Makefile", "lint:\n\tgofmt -w .\nfmt-check:\n\tgofmt -l $(FILES)\n");
        write(
                "package.json",
                "{\"scripts\": {\"test\": \"jest\", \"lint\": \"eslint --fix .\", \"typecheck\": \"tsc\", \"dev\": \"vite\"}}");

        assertThat(proposed().checkCommands()).containsExactly("pnpm test", "pnpm run typecheck", "make fmt-check");
        assertThat(proposed().setup()).isEmpty();
    }

    private Settings proposed() {
        write(
                Settings.PROJECT_FILE,
                ProjectProposal.of(
                                root,
                                Rules.defaults(),
                                new Environment(Map.of(), root, root.toString()),
                                unreadable::add)
                        .yaml());
        return Settings.ofProject(root);
    }

    private void write(String name, String text) {
        PrivateFiles.folder(root.resolve(name).getParent());
        PrivateFiles.write(root.resolve(name), text);
    }
}
