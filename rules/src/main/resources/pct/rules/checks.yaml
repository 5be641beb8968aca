# How a project's own check is detected. The first rule whose files all exist in the project's root wins.
checks:
  - {id: check.maven-wrapper, files: [mvnw, pom.xml], command: ./mvnw -B -q test}
  - {id: check.maven, files: [pom.xml], command: mvn -B -q test}
  - {id: check.gradle-wrapper, files: [gradlew], command: ./gradlew --console=plain test}
  - {id: check.gradle, files: [build.gradle], command: gradle --console=plain test}
  - {id: check.gradle-kotlin, files: [build.gradle.kts], command: gradle --console=plain test}
  - {id: check.pnpm, files: [package.json, pnpm-lock.yaml], contains: '"test"\s*:\s*"', command: pnpm test}
  - {id: check.yarn, files: [package.json, yarn.lock], contains: '"test"\s*:\s*"', command: yarn test}
  - {id: check.npm, files: [package.json], contains: '"test"\s*:\s*"', command: npm test}
  - {id: check.cargo, files: [Cargo.toml], command: cargo test}
  - {id: check.go, files: [go.mod], command: go test ./...}
  - {id: check.pytest-venv, files: [.venv/bin/pytest], command: .venv/bin/pytest -q}
  - {id: check.pytest-ini, files: [pytest.ini], command: pytest -q}
  - {id: check.pytest-conftest, files: [conftest.py], command: pytest -q}
  - {id: check.pytest-pyproject, files: [pyproject.toml], contains: pytest, command: pytest -q}
  - {id: check.pytest-setup-cfg, files: [setup.cfg], contains: '\[tool:pytest\]', command: pytest -q}
  - {id: check.pytest-tox, files: [tox.ini], contains: '\[pytest\]', command: pytest -q}
  - {id: check.make, files: [Makefile], contains: '(?m)^test\s*:(?!=)', command: make test}
  - {id: check.pytest-folder, files: [pyproject.toml, tests], command: pytest -q}
  - {id: check.pytest-setup-py, files: [setup.py, tests], command: pytest -q}
  - {id: check.pytest-requirements, files: [requirements.txt, tests], command: pytest -q}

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
    pattern: '^(?:Error: )?No (?:tests|test files) found'
    example: No tests found, exiting with code 1
