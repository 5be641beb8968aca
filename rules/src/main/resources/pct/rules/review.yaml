# How a check can be made to pass without the work being done. A task that does so, unasked, ends `needs-review`.

# Paths of files that are tests by their name.
testFiles:
  - id: test-file.name
    pattern: '(?:^|/)(?:(?:test|spec)s?(?:[_-][^/]*)?|[^/]*[._-](?:test|spec)s?|[^/]*(?-i:Tests?|IT|Spec))\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|scala|rb|php|cs|swift|c|cc|cpp|exs?|dart|lua|sh|bash)$|\.bats$'
    example: src/cart.test.ts
# Paths of other files in which tests are looked for.
testFolders:
  - id: test-folder.name
    pattern: '(?:^|/)(?:tests?|__tests__|specs?|e2e)/|\.rs$|(?:^|/)conftest\.py$'
    example: tests/cart.js

# One test, with its name.
testCases:
  - id: test-case.call
    pattern: '(?m)^[ \t]*+(?:await )?[xf]?(?:it|test|specify|scenario)(?:\.\w+)*+[ (]\s*+["''`][^\n"''`]{0,200}'
    example: "it('adds', () => {"
  - id: test-case.function
    pattern: '(?m-i)^[ \t]*+(?:(?:async )?def test\w*|func (?:Test|test)\w+|(?:public )?function test\w+|test_\w+\(\) *\{|TEST(?:_[FP])?\([^)\n]*\))'
    example: 'def test_adds():'
  - id: test-case.annotation
    pattern: '(?ms-i)^[ \t]*+(?:@(?:Test|ParameterizedTest|RepeatedTest|Property|test)\b|#\[(?:\w+::)?test\b|\[(?:Fact|Theory|Test|TestMethod)\b)(?:.{0,300}?\b(?:void|fn|fun|Task) (?:\w+|`[^`]+`))?'
    example: '@Test void adds()'
# In a file with no named tests, each of these counts as one.
assertions:
  - id: assertion.line
    pattern: '(?m)^(?![ \t]*+(?://|#|\*|import |from |(?:const|let|var) [^\n]*require))[^\n]{0,200}?\b(?:assert\w*|expect)\b[^\n]{0,200}'
    example: assert.equal(add(2, 3), 5)
skipMarks:
  - id: skip.call
    pattern: '(?-i)\b(?:(?:it|test|describe|suite|context)\.(?:skip|only|todo|fixme|failing)\b|[xf](?:it|describe|test)[ (] *["''`]|t\.[Ss]kip(?:f|Now)?\(|this\.skip\(|\bskip: *true|markTestSkipped|assume(?:True\(false|False\(true))'
    example: "it.skip('adds', () => {"
  - id: skip.annotation
    pattern: '(?-i)@(?:Disabled|Ignore)\b|#\[ignore\b|pytest\.(?:mark\.)?(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|\.skipTest\(|collect_ignore|//go:build ignore|\(Skip *='
    example: '@pytest.mark.skip'
  - id: skip.exit
    pattern: '(?m)^(?:exit 0|process\.exit\(0?\)|sys\.exit\(0?\))'
    example: exit 0

# Paths of files in which any change is a change of the check.
testSettings:
  - id: test-settings.name
    pattern: '(?:^|/)(?:(?:jest|vitest|playwright|karma|ava)\.conf(?:ig)?\.\w+|\.mocharc(?:\.\w+)?|pytest\.ini|phpunit\.xml(?:\.dist)?|\.rspec|mvnw|gradlew|\.pct\.yaml)$'
    example: jest.config.js
# Paths of files in which only a change to one of the `checkDefinitions` is.
buildFiles:
  - id: build-file.name
    pattern: '(?:^|/)(?:package\.json|(?:GNU)?Makefile|justfile|pom\.xml|build\.gradle(?:\.kts)?|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|maven\.config)$'
    example: package.json
checkDefinitions:
  - id: definition.npm
    pattern: '"(?:pre|post)?test(?::[\w:-]+)?"\s*:\s*"(?:[^"\\]++|\\.){0,200}+"|"(?:test(?:PathIgnorePatterns|Match|Regex)|passWithNoTests)"\s*:\s*(?:\[[^\]]*\]|[^,\n]+)'
    example: '"test": "jest"'
  - id: definition.make
    pattern: '(?m)^(?:test|tests|check)(?:[-_]\w+)?[ \t]*:[^\n]*(?:\n[ \t][^\n]*){0,50}|^TESTS?(?:_\w+)?[ \t]*[:?+]?=[^\n]*'
    example: 'test: build'
  - id: definition.maven
    pattern: '(?s)<(?:skipTests|skipITs|maven\.test\.\w[\w.]*|testFailureIgnore|excludedGroups)>[^<]*|-D(?:skipTests|maven\.test\.)\S*|<(?:ex|in)clude>[^<]*(?-i:Test|IT)[^<]*|(?<=surefire-plugin)(?:(?!</plugin>).){0,400}?<skip>[^<]*'
    example: <skipTests>true</skipTests>
  - id: definition.gradle
    pattern: '\bignoreFailures\b[^\n]*|\b(?:ex|in)clude(?:TestsMatching|Tags)\b[^\n]*|\btest\b[^\n]{0,30}\s*\benabled *= *false|\bexclude\W{1,4}\*\*/[^\n]*Test[^\n]*'
    example: test.enabled = false
  - id: definition.settings
    pattern: '(?m)^(?:addopts|testpaths|python_files|norecursedirs|autotests)[ \t]*=[^\n]*|^(?:doc)?test *= *false'
    example: addopts = -k fast
# In the check's command, a script in which any change is a change of the check.
checkScripts:
  - id: check-script.path
    pattern: '(?:^|[;&|(] *|\b(?:(?:ba|z)?sh|node|python3?|ruby|perl) +)(?:\./)?(?<path>[\w./-]*\.(?:ba)?sh|(?:[\w./-]*/)?(?:check|verify|ci|run[_-]?tests?)(?:\.\w+)?|(?:\.ci|scripts?)/[\w./-]+)(?![\w./-])'
    example: sh scripts/check.sh
