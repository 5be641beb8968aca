# How a project's own check is detected. The first rule whose files all exist in the project's root wins. In a name, *
# stands for any text. `python` is that of the project's own environment.
checks:
  - {id: check.maven-wrapper, files: [mvnw, pom.xml], command: ./mvnw -B -q test}
  - {id: check.maven, files: [pom.xml], command: mvn -B -q test}
  - {id: check.gradle-wrapper, files: [gradlew], command: ./gradlew --console=plain --continue test}
  - {id: check.gradle, files: [build.gradle], command: gradle --console=plain --continue test}
  - {id: check.gradle-kotlin, files: [build.gradle.kts], command: gradle --console=plain --continue test}
  - {id: check.gradle-settings, files: ['settings.gradle*'], command: gradle --console=plain --continue test}
  # A root script that goes through the members itself is left to do so.
  - id: check.pnpm-own-members
    files: [package.json, pnpm-workspace.yaml]
    contains: '"test"\s*:\s*"[^\n]*(?:pnpm[^&\n]* (?:-r|--recursive)\b|\b(?:turbo|nx|lerna|moon|vitest)\b)'
    command: pnpm test
  - id: check.pnpm-members
    files: [pnpm-workspace.yaml, package.json]
    contains: '(?m)^packages:'
    command: pnpm -r --include-workspace-root --workspace-concurrency=1 --no-bail --if-present test
  - {id: check.pnpm, files: [package.json, pnpm-lock.yaml], contains: '"test"\s*:\s*"', command: pnpm test}
  - id: check.yarn-members
    files: [package.json, .yarnrc.yml]
    contains: '(?s)\A(?!.*"test"\s*:\s*"[^\n]*\b(?:workspaces|turbo|nx|lerna|moon|vitest|jest)\b).*"workspaces"\s*:'
    command: yarn workspaces foreach --all run test
  - id: check.bun-members
    files: [package.json, 'bun.lock*']
    contains: '(?s)\A(?!.*"test"\s*:\s*").*"workspaces"\s*:'
    command: bun run --filter '*' test
  - id: check.npm-members
    files: [package.json]
    contains: '(?s)\A(?!.*"test"\s*:\s*"[^\n]*(?:\b(?:workspaces|turbo|nx|lerna|moon|vitest)\b| -ws\b|bun )).*"workspaces"\s*:'
    command: npm test --workspaces --include-workspace-root --if-present
  - {id: check.yarn, files: [package.json, yarn.lock], contains: '"test"\s*:\s*"', command: yarn test}
  - {id: check.bun, files: [package.json, 'bun.lock*'], contains: '"test"\s*:\s*"', command: bun run test}
  - {id: check.npm, files: [package.json], contains: '"test"\s*:\s*"', command: npm test}
  - {id: check.bun-builtin, files: ['bun.lock*'], command: bun test}
  - {id: check.cargo, files: [Cargo.toml], command: cargo test --workspace --no-fail-fast}
  - {id: check.go-work, files: [go.work], command: 'go test $(go list -m -f ''{{.Path}}/...'')'}
  - {id: check.go, files: [go.mod], command: go test ./...}
  - {id: check.pytest-venv, files: ['*/bin/pytest'], command: python -m pytest}
  - {id: check.pytest-ini, files: [pytest.ini], command: python -m pytest}
  - {id: check.pytest-conftest, files: [conftest.py], command: python -m pytest}
  - {id: check.pytest-pyproject, files: [pyproject.toml], contains: pytest, command: python -m pytest}
  - {id: check.pytest-setup-cfg, files: [setup.cfg], contains: '\[tool:pytest\]', command: python -m pytest}
  - {id: check.pytest-tox, files: [tox.ini], contains: '\[pytest\]', command: python -m pytest}
  - {id: check.make, files: [Makefile], contains: '(?m)^test\s*:(?!=)', command: make test}
  - {id: check.pytest-folder, files: [pyproject.toml, tests], command: python -m pytest}
  - {id: check.pytest-setup-py, files: [setup.py, tests], command: python -m pytest}
  - {id: check.pytest-requirements, files: [requirements.txt, tests], command: python -m pytest}
  - {id: check.pytest-files, files: ['test*/*test*.py'], command: python -m pytest}
  - {id: check.pytest-files-below, files: ['test*/*/test_*.py'], command: python -m pytest}
  - {id: check.pytest-files-in-root, files: ['test_*.py'], command: python -m pytest}

# A detected check that fails with such a line had nothing to run, so it proves nothing either way.
noTests:
  - id: no-tests.npm-placeholder
    pattern: '^"?Error: no test specified"?\s*$'
    example: 'Error: no test specified'
  - id: no-tests.script
    pattern: '^(?:npm (?:error|ERR!) Missing script: "?test|error Command "test" not found|\s*ERR_PNPM_NO_SCRIPT\b)'
    example: 'npm error Missing script: "test"'
  - id: no-tests.pytest
    pattern: '^(?:=+ )?no tests ran in '
    example: no tests ran in 0.01s
  - id: no-tests.javascript
    pattern: '^(?:Error: )?No (?:tests|test files) found|^error: 0 test files matching'
    example: No tests found, exiting with code 1
  - id: no-tests.go
    pattern: '^no packages to test$'
    example: no packages to test

# In a workspace of packages, one such line for each member whose script has failed.
failedMembers:
  - id: failed-member.line
    pattern: '^npm (?:error|ERR!) Lifecycle script `test` failed|^\h*ERROR\h+\S+ test: `'
    example: 'npm error Lifecycle script `test` failed with error:'

# Commands whose tests leave XML reports. If there is none, no test has run.
reportingCommands:
  - id: reporting.jvm
    pattern: '\b(?:mvn[wd]?\b[^;&|]* (?:test|verify|package|install)|gradlew?\b[^;&|]* [\w:-]*(?:test|check|build))(?![\w:-])'
    example: mvn -q verify

# In a check's command or its scripts, what keeps later tests or steps from running once a test has failed.
earlyStops:
  - id: early-stop.usual
    pattern: '(?:\b(?:jest|vitest|mocha|ava|pytest|unittest|test)\b|--test\b)[^&\n]*&&(?! *(?:echo|exit)\b)| (?:--bail|--maxfail|--exitfirst|-?-fail-?fast)\b|\bcargo test\b(?![^\n]*--no-fail-fast)'
    example: jest && tsc
# In its output, the same.
stoppedEarly:
  - id: stopped-early.usual
    pattern: '^!+ (?:stopping after|Interrupted: )|resume the build with the command'
    example: '!!! stopping after 1 failures !!!'

# The check could not start.
missingPrograms:
  - id: missing.program
    pattern: '(?:^|: )[\w.@-]+: (?:command )?not found$|command not found: \S+$|^make.*: [\w.-]+: No such file or directory$|No module named pytest$|Command "[\w-]+" not found|Failed to spawn: `'
    example: 'sh: 1: jest: not found'
# The check started, and lacks a package.
missingPackages:
  - id: missing.package
    pattern: '(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url)|ModuleNotFoundError: No module named) [''"]?(?![./~#]|@/)(?<part>[\w@-]+)'
    example: "Error: Cannot find module 'left-pad'"

# What `pct init` takes from a project's CI for `.pct.yaml`: commands that run tests,
ciTests:
  - id: ci.test
    pattern: '^(?:(?:uv|poetry|pdm|hatch) run |bundle exec |npx |python3? -m )?(?:(?:npm|pnpm|yarn|bun|deno|composer|make|just|cargo|go|mix|dotnet|swift|dart|flutter|rake)(?: run)? test(?![\w-])|(?:pytest|unittest|vitest|jest|mocha|rspec|rake|(?:\./)?vendor/bin/phpunit)(?: |$)|(?:\./)?(?:mvnw?|gradlew?) (?:.* )?(?:test|verify|check)(?: |$))'
    example: bundle exec rspec
# that check the code in another way,
ciLinters:
  - id: ci.linter
    pattern: '^(?:(?:uv|poetry|pdm|hatch) run |bundle exec |npx |python3? -m )?(?:(?:npm|pnpm|yarn|bun|deno|composer|make|just)(?: run)? (?:lint(?::[\w-]+)?|type-?check|check[:-]types|(?:format|fmt)[:-]check)(?: |$)|(?:eslint|tsc|ruff check|mypy|pyright|flake8|rubocop|golangci-lint run|go vet|cargo clippy)(?: |$)|(?:prettier|black|isort|ruff format|cargo fmt|mix format) .*--check)'
    example: npm run lint
# and that install dependencies which pct would not install by itself.
ciSetups:
  - id: ci.setup
    pattern: '^(?:(?:bundle|composer|pipenv|pdm) install|mix deps\.get|(?:dart|flutter) pub get|(?:make|just) (?:deps|setup|bootstrap))(?: |$)'
    example: bundle install --jobs 4
# It leaves out a command that needs the CI's variables, never ends, or does more than one thing,
ciOnly:
  - id: ci.only
    pattern: '[$`;|>]|--(?:watch|shard|target)(?![\w-])| \+\w'
    example: jest --shard 1/2
# and a command, a script or a recipe that rewrites files.
ciRewrites:
  - id: ci.rewrites
    pattern: '--(?:fix|write|update\w*)(?![\w-])|[:-]fix\b| -w\b|\b(?:go fmt|(?:black|isort|ruff format|cargo fmt)(?!.*--check))\b'
    example: eslint --fix .
