# Keys of a repository's git configuration that an agent may not change, because they make git run a program or send
# the work elsewhere. List them as `words`, in which * stands for any text.
guardedKeys:
  - id: guarded.programs
    words: [
      core.hooksPath, core.fsmonitor, core.sshCommand, core.askPass, core.gitProxy, core.pager, core.editor,
      core.alternateRefsCommand, sequence.editor, 'filter.*', 'hook.*', 'alias.*', 'pager.*', 'gpg.*', diff.external,
      'diff.*.command', 'diff.*.textconv', 'merge.*.driver', 'submodule.*.update']
    example: core.hooksPath
  - id: guarded.places
    words: [
      'credential.*', 'include*', 'url.*', 'http.*', 'protocol.*', 'remote.*.url', 'remote.*.pushurl', 'remote.*.push',
      'remote.*.mirror', 'remote.*.receivepack', 'remote.*.uploadpack', 'remote.*.vcs', 'remote.*.proxy',
      core.worktree, extensions.worktreeConfig]
    example: remote.*.url

# The value of a variable with such a name is redacted wherever it appears, if it has 8 characters or more.
secretNames:
  - id: secret-name.usual
    pattern: 'TOKEN(?!IZER|S\b)|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|API_?KEY|WEBHOOK|(?:^|_)(?:KEY|PASS|PAT|AUTH|AUTHORIZATION|COOKIE|DSN)(?:_|$)|_PWD$'
    example: OPENAI_API_KEY
notSecretNames:
  - id: not-secret-name.usual
    pattern: '^SSH_AUTH_SOCK$|^GIT_CONFIG_KEY_|_(?:FILE|PATH|DIR|HOME|HELPER|NAME|USER|USERNAME|TYPE|METHOD|MODE|HOST|DOMAIN)$'
    example: SSH_AUTH_SOCK

# Text of these shapes is redacted. Where a pattern has a group named `part`, only that is.
secrets:
  - id: secret.sk
    pattern: '(?-i)sk-(?<![A-Za-z0-9-]sk-)(?:(?:ant|proj|svcacct|or)-[\w-]{16,}|[\w-]{0,20}?[A-Za-z0-9]{20}[\w-]*)|[sr]k_(?:live|test)_\w{16,}'
    example: sk-proj-EXAMPLEEXAMPLEEXAMPLE
  - id: secret.forge
    pattern: '(?-i)g(?:h[pousr]_[A-Za-z0-9]{20,}|ithub_pat_\w{20,}|lpat-[\w-]{16,})'
    example: ghp_EXAMPLEEXAMPLEEXAMPLE
  - id: secret.cloud
    pattern: '(?-i)A(?:[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])|Iza[\w-]{30,})'
    example: AKIAEXAMPLEEXAMPLE00
  - id: secret.registry
    pattern: '(?-i)npm_[A-Za-z0-9]{30,}|hf_[A-Za-z0-9]{30,}|pypi-AgE[\w-]{30,}'
    example: npm_EXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLE
  - id: secret.slack
    pattern: '(?-i)x(?:ox[abeoprs]|app)-[\w-]{10,}'
    example: xoxb-EXAMPLE-EXAMPLE
  - id: secret.telegram
    pattern: '(?-i):(?<=\d{8}:)(?<part>AA[\w-]{30,})'
    example: '00000000:AAEXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLE'
  - id: secret.jwt
    pattern: '(?-i)eyJ(?<![\w-]eyJ)[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,}'
    example: eyJEXAMPLE00.EXAMPLE00.EXAMPLE00
  - id: secret.header
    pattern: '(?-i)(?:Bearer|Authorization: (?:Basic|token)) (?<part>(?=[^\s\d]{0,40}\d|\S{24})[\w.~+/=-]{16,})'
    example: 'Authorization: Bearer EXAMPLE0EXAMPLE0EXAMPLE'
  - id: secret.url
    pattern: '://[^\s/:@]{0,100}+:(?<part>[^\s/@]{1,200}+)@'
    example: https://user:example@example.invalid/repo.git
  - id: secret.private-key
    pattern: '-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----\s*+(?<part>[\w+/=\s:,\\]{16,}+)'
    example: '-----BEGIN PRIVATE KEY----- EXAMPLEEXAMPLEEXAMPLE'
  # The last lines of a log may begin inside a key.
  - id: secret.private-key-end
    pattern: '(?m)^(?<![\w+/=]{60}\n)(?<part>(?:[\w+/=]{60,76}+\n){1,120}+(?:[\w+/=]{1,59}+\n)?+)-----END [A-Z ]{0,20}PRIVATE KEY'
    example: "EXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLEEXAMPLE\n-----END PRIVATE KEY-----"

# Names of the files whose values are redacted too.
envFiles:
  - id: env-file.name
    pattern: '^(?:\.env(?:\.[\w.-]+)?|[\w.-]+\.env|\.envrc|\.dev\.vars)$(?<!example|sample|template|dist|defaults)'
    example: .env.local
# Such a value is left alone, unless its name looks secret.
plainValues:
  - id: plain-value.usual
    pattern: '^(?:(?-i:[a-z]{1,13}(?:[ .,/-][a-z]{1,13}|(?:_[a-z]{1,13}){1,3})?|(?:[A-Z][a-z]{1,13}[ /_]?){1,4})|[\d.:-]{1,15}|[a-z]{2}_[a-z]{2}\.utf-?8|(?:~|\.{0,2})/[a-z_./-]*|(?:[a-z-]+\.)+[a-z]{2,}|localhost:\d+|[a-z+]+://[\w.-]*(?::\d+)?(?:/(?:[a-z_.-]{0,20}|v?\d{1,2}))*)$'
    example: development
# Such a value is left alone whatever its name, because it is everybody's.
defaultValues:
  - id: default-value.usual
    pattern: '^(?:password|postgres(?:ql)?|changeme|change_me|username|localhost|database|development|minioadmin|rabbitmq|keycloak|testtest|12345678)$'
    example: password
