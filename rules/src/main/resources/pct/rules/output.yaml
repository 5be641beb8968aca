# Reading the output of commands. These rules see one line at a time, without escape sequences.

errorLines:
  - id: error.word
    pattern: '(?<![\w./-])(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|panic(?:ked)?|exception|traceback)(?![\w/-]|\.\w)'
    example: 'fatal: not a git repository'
  - id: error.class
    pattern: '(?-i:[a-z](?:Error|Exception))(?:[:\s]|$)'
    example: 'AssertionError: expected 3'
  - id: error.test-marks
    pattern: '^\s*(?:not ok \d|[✕✖✗×●] )|^(?-i:E {2,}\S|npm ERR!)'
    example: not ok 1 - adds
  - id: error.go-position
    pattern: '^\s*\S+\.go:\d+(?::\d+)?: '
    example: './main.go:7:2: undefined: x'
  - id: error.rust-position
    pattern: '^ *--> \S+\.rs:\d+:\d+$'
    example: ' --> src/lib.rs:12:5'
  - id: error.system
    pattern: 'command not found|: not found$|permission denied|no such file or directory|segmentation fault|undefined reference|^\s*! \[(?:remote )?rejected\]|^(?-i:CONFLICT) \('
    example: 'bash: mvn: command not found'
  - id: error.zh
    words: [错误, 失败, 异常]
    example: 构建失败

# What these find is taken out of a line before errorLines sees it.
notErrorLines:
  - id: not-error.zero-count
    pattern: '(?<![\w.])(?:0|no|zero|without) (?:\w+ )?(?:errors?|fail(?:s|ed|ures?|ing)?)\b|\b(?:errors?|fail(?:s|ed|ures?)?)(?:[:=] *| +)0(?![\w:]|\.\d)'
    example: 'Tests run: 4, Failures: 0, Errors: 0'
  - id: not-error.zero-count-zh
    pattern: '(?:(?<!\d)0 ?个?|没有|无)(?:错误|失败|异常)|(?:错误|失败)[:： ]*0(?!\d)'
    example: 0 个错误
  - id: not-error.passed-test
    pattern: '^\s*(?:[✓✔√] |ok \d|# Subtest: |(?-i:PASS\b|--- PASS|=== RUN)).*|^.*(?: \.\.\. ok|(?-i: PASSED\b).*)$'
    example: ✓ reports an error
  - id: not-error.stack-frame
    pattern: '^\s+at .*'
    example: '    at fail (assert.js:1:2)'
  - id: not-error.headings
    pattern: '^(?:=+ (?:errors|failures) =+|failures:|(?-i: - Error and warning improvements))$'
    example: '==== ERRORS ===='

# What does not tell one failure from another.
runNoise:
  - id: noise.runner
    pattern: '^\s*(?:g?make(?:\[\d+\])?: \*\*\*|npm (?:ERR!|error)|ELIFECYCLE|error Command failed).*'
    example: 'make: *** [Makefile:2: test] Error 1'
  - id: noise.duration
    pattern: '\d+(?:\.\d+)? ?(?:ms|s|secs?|seconds|min)\b|duration_ms:? [\d.]+'
    example: 1 failed in 0.12s
  - id: noise.time
    pattern: '\d{4}-\d\d-\d\d[T ]\d\d[:_]\d\d[\d:_.,]*Z?|\d\d:\d\d:\d\d[\d.]*'
    example: '2026-01-02T03:04:05Z'
  - id: noise.position
    pattern: '(?<=\w)(?::\d+){1,2}\b|\bline \d+|(?<=^not ok )\d+'
    example: math.test.js:12:5
  - id: noise.address
    pattern: '\b0x\p{XDigit}+|@\p{XDigit}{6,}|/tmp/\S+'
    example: <Cart at 0x7f3a>
  - id: noise.passed-count
    pattern: '\d+ (?:passed|total)|Tests run: \d+'
    example: 1 failed, 7 passed
