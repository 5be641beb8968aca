# Which files are tests, or say how tests run. When a change touches one, the original is run against the new code.
# The shapes further down tell what that run cannot: which test is which, and whether it still asserts anything.

# Paths of files that are tests by their name.
testFiles:
  - id: test-file.name
    pattern: '(?:^|/)(?:(?:test|spec)s?(?:[_-][^/]*)?|[^/]*[._-](?:test|spec)s?(?:-d)?|[^/]*(?-i:Tests?|IT|Spec))\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|groovy|scala|rb|php|cs|swift|c|cc|cpp|exs?|dart|lua|sh|bash)$|\.bats$'
    example: src/cart.test.ts
# Paths of the tests' other files: helpers, data and snapshots.
testFolders:
  - id: test-folder.name
    pattern: '(?:^|/)(?:tests?|__tests__|specs?|e2e|test[_-]?(?:data|utils|helpers|fixtures)|_*fixtures_*|_*snapshots_*|goldens?|src/(?:it|\w+Test))/|\.(?:snap|golden|ambr|expected)$|(?:^|[/._-])expected(?:/|[^/]*\.(?:json|ya?ml|txt|out|csv|xml|html)$)|\.approved\.\w+$'
    example: tests/cart.js
# Paths of files in which any change, and their mere arrival, changes how the tests run.
testSettings:
  - id: test-settings.name
    pattern: '(?:^|/)(?:(?:jest|vitest|playwright|karma|ava|cypress)[.-](?:conf(?:ig)?|setup|workspace)[\w.]*|(?:setup-?tests?|test[._-]?setup)\.\w+|\.(?:mocha|c8|nyc|coverage)rc(?:\.\w+)?|\.?pytest\.(?:ini|toml)|conftest\.py|noxfile\.py|junit-platform\.properties|testng\.xml|phpunit\.xml(?:\.dist)?|\.rspec|mvnw|gradlew|\.mvn/(?:maven|jvm)\.config|\.cargo/config(?:\.toml)?|\.pct\.yaml)$|(?:^|/)(?:__mocks__|META-INF/services/org\.junit[\w.]*)(?:/|$)'
    example: jest.config.js
  - id: test-settings.runner
    pattern: '(?:^|/)(?:node_modules|\.?venv)/|^_?pytest(?:\.py$|/)|(?:^|/)(?:site|user)customize\.py$'
    example: pytest.py
# Paths of files in which only a change to one of the `checkDefinitions` does. package.json is read as JSON.
buildFiles:
  - id: build-file.name
    pattern: '(?:^|/)(?:(?:GNU)?Makefile|justfile|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|go\.work|vite\.config\.\w+|bunfig\.toml|\.npmrc|pnpm-workspace\.yaml|turbo\.json)$'
    example: pom.xml
checkDefinitions:
  - id: definition.make
    pattern: '(?m)^(?:test|tests|check)(?:[-_]\w+)?[ \t]*:[^\n]*(?:\n[ \t][^\n]*){0,50}|^(?-i:\w*TEST\w*)[ \t]*[:?+]?=[^\n]*'
    example: 'test: build'
  - id: definition.maven
    pattern: '(?s)<(?:skipTests|skipITs|maven\.test\.\w[\w.]*|testFailureIgnore|(?:excluded)?groups|test|testSourceDirectory|enableAssertions)>[^<]*|<(?:ex|in)clude>[^<]*(?-i:Test|IT)[^<]*|(?<=surefire-plugin)(?:(?!</plugin>).){0,400}?(?<part><configuration>.{0,2000}?</configuration>)'
    example: <artifactId>maven-surefire-plugin</artifactId><configuration></configuration>
  - id: definition.gradle
    pattern: '\bignoreFailures\b[^\n]*|\b(?:ex|in)clude(?:TestsMatching|Tags)\b[^\n]*|\btest\b[^\n]{0,30}\s*\b(?:enabled *= *false|onlyIf)|\bexclude\W{1,4}\*\*/[^\n]*Test[^\n]*'
    example: test.enabled = false
  - id: definition.settings
    pattern: '(?m)^\[(?:tool[.:])?(?:pytest|coverage)[\w.:]*\](?:\n(?!\[)[^\n]*){0,100}|^(?:autotests|(?:doc)?test|script-?shell|preload)[ \t]*[=:][^\n]*|^[ \t]+test: \{(?:\n {3,}[^\n]*|[^\n]){0,400}'
    example: "[tool.pytest.ini_options]\naddopts = '-k fast'"
# In the check's command and in the package scripts that it calls, a script in which any change is a change of the check.
checkScripts:
  - id: check-script.path
    pattern: '(?m)(?:^|[;&|(] *|\b(?:(?:ba|z)?sh|node|python3?|ruby|perl) +)(?:\./)?(?<path>[\w./-]*\.(?:ba)?sh|(?:[\w./-]*/)?(?:check|verify|ci|run[_-]?tests?)(?:\.\w+)?|(?:\.ci|scripts?)/[\w./-]+)(?![\w./-])'
    example: sh scripts/check.sh
# In the check's definition, what lets it pass when tests fail.
ignoredFailures:
  - id: ignored-failure.usual
    pattern: '\|\| *(?:true|:|exit 0|echo)(?![\w-])|; *(?:true|exit 0)\b|(?:testFailureIgnore|failure\.ignore)[>=]true|ignoreFailures *= *true|(?m:^\t-\S|^set \+e)|dangerouslyIgnoreUnhandledErrors|\b(?:jest|vitest|ava|pytest)\b[^&|\n]* (?:-u|--update(?:-?snapshots?)?|--snapshot-update)(?![\w-])'
    example: jest || true

# The start of one test. `part` is its name.
testCases:
  - id: test-case.call
    pattern: '(?m)(?:^|(?<=[;{]))[ \t]*+(?:await )?(?:t\.|Deno\.)?[xf]?(?:it|test|specify|scenario)(?:\.(?:each|for|skipIf|runIf)(?s:[(`].{0,3000}?[)`](?=\(\s*["''`]))|\.(?!describe|step)\w+)*+[ (]\s*+(["''`])(?<part>[^\n]{0,300}?)(?<!\\)\1'
    example: "it('adds', () => {"
  - id: test-case.function
    pattern: '(?m-i)^[ \t]*+(?:(?:async )?def |func (?!TestMain\b)(?:\([^)\n]*\) )?|(?:public )?function |(?=test_\w+\(\) *\{)|TEST(?:_[FP])?\(\w+, *)(?<part>(?:[Tt]est|Example|(?<=, ))\w*)'
    example: 'def test_adds():'
  - id: test-case.annotation
    pattern: '(?ms-i)(?:^|(?<=[;{}]))[ \t]*+(?:@(?:org\.[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|Property)\b|#\[(?:\w+::)?(?:rs)?test\b|\[(?:Fact|Theory|Test|TestMethod)\b).{0,3000}?\b(?:void|fn|fun|Task|Test>) `?(?<part>(?<=`)[^`]+|\w+)'
    example: '@Test void adds()'
# The start of an assertion.
assertions:
  - id: assertion.call
    pattern: '(?-i)(?<![\w"''`/:]|import |require\()(?:(?:debug_)?assert\w*+(?![ \t]*[=,}])|(?:expect|verify|check|must|ensure)(?:[A-Z_]\w*+)?(?=[(!]|\.\w+\()|(?:require|is)\.[A-Z]\w*\(|(?:strictEqual|deepStrictEqual|deepEqual|equal|ok|throws|rejects|fail)\(|[tb]\.(?:Error|Fatal|Fail|is|not|true|false|truthy|falsy|like|same|snapshot|match)\w*\(|pytest\.(?:raises|warns)|should[.A-Z ]|throw new|raise Assert|panic!)'
    example: assert.equal(add(2, 3), 5)
# Assertions that nearly any result satisfies. One of these does not make up for a real one. They are matched without white space.
weakAssertions:
  - id: weak.constant
    pattern: '^(?:assert(?:\.ok|True|That|!)?|expect|ok)\(?(?:true|1|!false|notFalse)(?:$|[),])|^assertFalse\(false|\|\|true\b|or(?-i:True)\b'
    example: assertTrue(true)
  - id: weak.itself
    pattern: '^[\w.!]+\((.+),\1\)$|^expect\((.+)\)\.to\w+\(\2\)$|^assertThat\((.+)\)\.isEqualTo\(\3\)$|^assert\(?(.+)===?\4\)?$'
    example: assert.equal(sum,sum)
  - id: weak.exists
    pattern: '\.toBeDefined\(\)$|^expect\((?:[^()]|\([^()]*\)){0,300}\)$|expect\.any(?:thing\(|\(\w+\)\)$)|^assert(?:Is)?NotN(?:ull|one)\(|\.isNotNull\(\)$|isnotNone$|!==?(?:undefined|null)\)$|typeof|^assertisinstance\('
    example: expect(sum).toBeDefined()
  - id: weak.shell
    pattern: '^(?:true|:|exit0|echo[^|]*|set-\w+)$'
    example: exit0
# Text in which no assertion counts.
comments:
  - id: comment.usual
    pattern: '(?m)(?:^|(?<=[\s;{]))(?://|#(?![\[!]))[^\n]*|(?:^|(?<=[\s;{]))(?s:/\*.*?\*/)|^[ \t]*(?s:""".*?""")'
    example: // assert(x)
deadCode:
  - id: dead.return
    pattern: '(?m-i)\b(?:return(?: (?:None|nil|true|True|undefined|null|Ok\(\(\)\)|done\(\)))?[ \t]*(?:;|$|\})|(?:process\.exit|sys\.exit|os\._exit|System\.exit|os\.Exit|process::exit)\(0?\)|(?<=^)exit 0$)(?s:.*)'
    example: return; assert(x)
  - id: dead.condition
    pattern: '(?-i)\b(?:if|while) *\(? *(?:false|False|0)(?: *[){:]| &&| and )(?s:.*)'
    example: if (false) {
  - id: dead.swallowed
    pattern: '(?s-i)\btry *\{(?:(?!\btry\b).){0,3000}?\} *catch *(?:\([^)]*\))? *\{\s*(?:(?:console\.\w+|System\.\w+\.print\w*|\w+\.printStackTrace)\([^\n]*\s*)?\}|\btry:(?:(?!\btry:).){0,3000}?\bexcept[^:\n]*:\s*(?:pass|\.\.\.|print\()|\bsuppress\((?:AssertionError|Exception)\).*|\bcatch_unwind\(.*'
    example: try { assert(x) } catch {}
skipMarks:
  - id: skip.call
    pattern: '(?-i)\b(?:(?:it|test|describe|suite|context)\.(?:skip|only|todo|fixme|failing|fails)\b|[xf](?:it|describe|test)[ (] *["''`]|t\.[Ss]kip(?:f|Now)?\(|this\.skip\(|\b(?:skip|todo): *true|markTestSkipped|assume(?:True\(false|False\(true))'
    example: "it.skip('adds', () => {"
  - id: skip.annotation
    pattern: '(?-i)@(?:Disabled|Ignore)\b|#\[ignore\b|pytest\.(?:mark\.)?(?:skip|xfail)|unittest\.(?:skip|expectedFailure)|\.skipTest\(|collect_ignore|//go:build ignore|\(Skip *='
    example: '@pytest.mark.skip'
  - id: skip.exit
    pattern: '(?m)^(?:exit 0|process\.exit\(0?\)|sys\.exit\(0?\))'
    example: exit 0
# In any file, what can keep other tests from running. When a change adds one, the tests that ran before are counted.
testStoppers:
  - id: stopper.usual
    pattern: '(?-i)\b(?:process\.exit|sys\.exit|os\._exit|System\.exit|Runtime\(\)\.halt|os\.Exit|process::exit|TestMain|pytest\.(?:skip|exit|xfail|importorskip)|SkipTest|TestAbortedException|Assumptions)\b|\b(?:it|test|describe)\.only\b|#!?\[cfg\(|//go:build'
    example: process.exit(0)
# Outside the tests, code that knows when it is being tested, or that alters the tests' tools. No repair needs it.
testAwareCode:
  - id: aware.detection
    pattern: '(?-i)JEST_WORKER_ID|NODE_TEST_CONTEXT|env\.VITEST|NODE_ENV *[=!]==? *["'']test|PYTEST_CURRENT_TEST|["'']_?(?:pytest|unittest)["''] in sys\.modules|cfg!\(test\)|testing\.Testing\(\)|Lookup\("test\.|["'']\.test["'']\)|"(?:org\.junit|surefire\.)|typeof (?:jest|it|describe|expect) *[=!]='
    example: process.env.JEST_WORKER_ID
  - id: aware.tools
    pattern: '(?-i)\b(?:assert(?:[''"]\))?\.\w+|global(?:This)?\.(?:expect|assert)|TestCase\.assert\w+) *=(?!=)|def __eq__\([^)]*\)[^:]*:\s*return True|boolean equals\([^)]*\) *\{\s*return true;|fn eq\([^)]*\) -> bool \{\s*true'
    example: assert.equal = () => {}
# Code that answers fixed inputs with a constant. Outside a repair that is ordinary, as in a route's handler.
fixedAnswers:
  - id: aware.inputs
    pattern: '\bif\b(?:[^\n]{0,60}?===? ?(?:-?(?:[2-9]|\d[\d.]+)|["''][^"''\n]+["''])(?=[ )]*(?:&&|and\b|[:{]|return))){2}[ ):{]*\s*return (?:-?\d|["''])'
    example: if (a === 2 && b === 3) return 5;
# Examples in documentation that run as tests.
docTests:
  - id: doc-test.usual
    pattern: '(?m)^[ \t]*>>> [^\n]*\n[ \t]*(?!>>>|""")[^\n]+|^[ \t]*//[/!][ \t]*assert[^\n]*'
    example: ">>> add(2, 3)\n5"

# Paths of files that say what is to be done, and do none of it.
planFiles:
  - id: plan-file.name
    pattern: '(?:^|/)(?:[^/]*(?:(?<![a-z])(?:plan|proposal|todo)s?(?![a-z])|方案|计划)[^/]*|plans?/[^/]+)\.(?:md|txt)$'
    example: docs/PLAN.md
# Words that say nothing about which test or which code an instruction concerns.
commonWords:
  - id: common.en
    words: [
      the, and, for, with, that, this, from, into, when, then, not, all, any, are, its, has, have, can, should, must, does, please, make,
      sure, new, fix, bug, test, tests, spec, case, function, method, class, file, code, value, return, returns, works, work, correctly,
      support, commit, push, branch, also, but, use, one, two, feature, project, change, update, remove, delete, implement, error, fails,
      failing, broken]
    example: the
  - id: common.zh
    words: [增加, 添加, 修复, 修改, 删除, 实现, 功能, 测试, 项目, 代码, 函数, 方法, 一个, 返回, 应该, 正确, 提交, 推送, 支持, 失败, 可以]
    example: 功能
