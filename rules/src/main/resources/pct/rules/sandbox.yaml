# What checks, installs and hooks can reach. In the home folder they see no hidden file or folder (nor ~/Library or
# ~/snap) that is not listed here. A path starts with /, with ~/, or with a variable that names a folder or a file.
# Paths under ~/.config, ~/.cache, ~/.local/share, ~/.cargo and ~/.gradle follow the variables that move those folders.

# Readable.
toolchains:
  - id: toolchains.managers
    words: [
      ~/.local/bin, ~/.local/lib, ~/.local/include, ~/.asdf, ~/.tool-versions, ~/.local/share/mise, ~/.config/mise, ~/.local/state/mise,
      ~/.proto, ~/.nix-profile, ~/.local/state/nix, ~/.linuxbrew, ~/.pixi, ~/.fonts, ~/.local/share/fonts, /run/current-system,
      /run/wrappers, /run/opengl-driver]
    example: ~/.asdf
  - id: toolchains.javascript
    words: [
      ~/.nvm, ~/.config/nvm, ~/.fnm, ~/.local/share/fnm, ~/.local/state/fnm_multishells, ~/.volta, ~/.nodenv, ~/.npm-global, ~/.bun,
      ~/.deno/bin, ~/.yarn/bin, ~/.config/yarn/global, ~/.local/share/pnpm, ~/Library/pnpm, ~/.cache/node/corepack,
      ~/Library/Caches/node/corepack, ~/.cache/ms-playwright, ~/Library/Caches/ms-playwright, ~/.cache/Cypress, ~/Library/Caches/Cypress,
      ~/.cache/puppeteer, ~/Library/Application Support/fnm]
    example: ~/.nvm
  - id: toolchains.python
    words: [
      ~/.pyenv, ~/.virtualenvs, ~/.local/share/virtualenvs, ~/.local/share/uv/python, ~/.local/share/uv/tools, ~/.local/pipx,
      ~/.local/share/pipx, ~/.local/share/pypoetry, ~/.cache/pypoetry/virtualenvs, ~/Library/Caches/pypoetry/virtualenvs,
      ~/Library/Application Support/pypoetry/venv, ~/.local/share/hatch, ~/.conda/envs, ~/Library/Python, ~/.cache/pre-commit,
      ~/.cache/huggingface/hub]
    example: ~/.pyenv
  - id: toolchains.others
    words: [
      ~/.sdkman, ~/.jdks, ~/.jenv, ~/Library/Java, ~/Library/Android, ~/.konan, ~/.m2/toolchains.xml, ~/.rustup, ~/.cargo/bin, ~/.gvm,
      ~/.goenv, ~/.rbenv, ~/.rvm, ~/.rubies, ~/.gem, ~/.local/share/gem, ~/.dotnet, ~/.ghcup, ~/.stack, ~/.opam, ~/.mix, ~/.pub-cache,
      ~/Library/Developer]
    example: ~/.rustup

# Writable, but what is written stays with the one project.
packageCaches:
  - id: caches.javascript
    words: [
      ~/.npm, $npm_config_cache, $NPM_CONFIG_CACHE, ~/.local/share/pnpm/store, ~/.local/share/pnpm/.tools, ~/Library/pnpm/store,
      ~/.cache/pnpm, ~/.cache/yarn, ~/.yarn/berry, $YARN_CACHE_FOLDER, ~/.bun/install/cache, ~/.cache/node/corepack, ~/.cache/node-gyp,
      ~/.cache/ms-playwright, ~/.cache/Cypress, ~/.cache/puppeteer, ~/.cache/prisma, ~/.cache/deno]
    example: ~/.npm
  - id: caches.python
    words: [~/.cache/pip, $PIP_CACHE_DIR, ~/.cache/uv, $UV_CACHE_DIR, ~/.local/share/uv/python, ~/.cache/pypoetry/artifacts, ~/.cache/pre-commit]
    example: ~/.cache/uv
  - id: caches.others
    words: [
      ~/.m2/repository, ~/.m2/wrapper, ~/.gradle/caches, ~/.gradle/wrapper, ~/.gradle/jdks, ~/.gradle/native, ~/.ivy2/cache,
      ~/.cache/coursier, ~/.cargo/registry, ~/.cargo/git, $CARGO_TARGET_DIR, ~/go/pkg, $GOPATH/pkg, $GOMODCACHE, ~/.cache/go-build,
      ~/Library/Caches/go-build, $GOCACHE, ~/.nuget/packages, ~/.cache/composer, ~/.cache/ccache]
    example: ~/.m2/repository

# Hidden, apart from the project, the repositories beside it and toolchains.
personalFolders:
  - id: folders.personal
    words: [
      ~/Desktop, ~/Documents, ~/Downloads, ~/Pictures, ~/Movies, ~/Videos, ~/Music, ~/Mail, ~/Maildir, ~/Dropbox, ~/OneDrive, ~/Nextcloud,
      ~/Google Drive, ~/Notes, ~/Backups, ~/桌面, ~/文档, ~/下载, ~/图片, ~/视频, ~/音乐]
    example: ~/Documents

# Hidden wherever they are, also behind a link or in a folder that is readable.
credentialStores:
  - id: stores.keys
    words: [
      ~/.ssh, ~/.gnupg, $GNUPGHOME, ~/.password-store, ~/.local/share/keyrings, ~/Library/Keychains, ~/.pgpass, ~/.vault-token,
      $XAUTHORITY, ~/.gem/credentials, ~/.local/share/gem/credentials, ~/.pypirc, /etc/shadow, /etc/ssl/private]
    example: ~/.ssh
  - id: stores.cloud
    words: [
      ~/.aws, $AWS_CONFIG_FILE, ~/.azure, $AZURE_CONFIG_DIR, ~/.config/gcloud, $CLOUDSDK_CONFIG, ~/.aliyun, ~/.kube, $KUBECONFIG,
      ~/.docker, $DOCKER_CONFIG, ~/.terraform.d, $HF_HOME/token]
    example: ~/.aws
  - id: stores.forges
    words: [~/.git-credentials, ~/.config/git/credentials, ~/.config/gh, $GH_CONFIG_DIR, ~/.config/glab-cli, $GLAB_CONFIG_DIR, ~/.config/tea]
    example: ~/.config/gh
  - id: stores.agents
    words: [
      ~/.codex, $CODEX_HOME, ~/.claude, ~/.claude.json, $CLAUDE_CONFIG_DIR, ~/.gemini, ~/.qwen, ~/.kimi, ~/.kimi-code,
      $QWEN_HOME, $KIMI_CODE_HOME, $GEMINI_CLI_HOME/.gemini, ~/.local/share/opencode, ~/.config/opencode,
      ~/.openclaw, $OPENCLAW_STATE_DIR, $OPENCLAW_CONFIG_PATH, $OPENCLAW_HOME/.openclaw, ~/.config/pct]
    example: ~/.codex

# Installs can read these. Checks and hooks get the settings without their logins, and do not get the logins.
registrySettings:
  - id: registry.settings
    words: [
      ~/.npmrc, $NPM_CONFIG_USERCONFIG, $npm_config_userconfig, ~/.yarnrc, ~/.yarnrc.yml, ~/.bunfig.toml, ~/.config/pnpm/rc,
      ~/.config/pnpm/config.yaml, ~/.pip/pip.conf, ~/.config/pip/pip.conf, $PIP_CONFIG_FILE, ~/.config/uv/uv.toml,
      ~/.config/pypoetry/config.toml, ~/.m2/settings.xml, ~/.mavenrc, ~/.gradle/gradle.properties, ~/.gradle/init.gradle,
      ~/.gradle/init.gradle.kts, ~/.gradle/init.d, ~/.cargo/config, ~/.cargo/config.toml, ~/.config/go/env,
      ~/Library/Application Support/go/env, ~/.bundle/config, ~/.gemrc, ~/.condarc]
    example: ~/.npmrc
registryLogins:
  - id: registry.logins
    words: [
      ~/.netrc, $NETRC, ~/.config/pypoetry/auth.toml, ~/.config/pnpm/auth.ini, ~/.local/share/uv/credentials, ~/.cargo/credentials,
      ~/.cargo/credentials.toml, ~/.m2/settings-security.xml]
    example: ~/.netrc
# Always without their logins.
toolSettings:
  - id: tool.settings
    words: [~/.gitconfig, ~/.config/git, $GIT_CONFIG_GLOBAL, ~/.config/husky, ~/.huskyrc, ~/.editorconfig]
    example: ~/.gitconfig

# What is taken out of those settings. A proxy's login stays, because the network must.
loginSettings:
  - id: login.line
    pattern: '(?m)^(?![^\n]*proxy)[ \t]*+(?:export )?[^\s=<]*(?:_auth|auth_?token|authIdent|passw(?:or)?d|passphrase|token|secret|api[._-]?key|[._-]key|extraheader)\w*"?[ \t]*+[=: ][^\n]*'
    example: //registry.example.org/:_authToken=example
  - id: login.url
    pattern: '(?m)^(?![^\n]*proxy)[^\n]*?https?://(?<part>[^\s/@"]++@)'
    example: index-url = https://user:example@example.org/simple
  - id: login.inline
    pattern: '\b(?:token|password) ?= ?"(?<part>[^"\n]+)"'
    example: registry = { url = "https://example.org", token = "example" }
  - id: login.maven
    pattern: '(?s)<servers>.*?</servers>|<([\w.-]+(?:password|passphrase|token|secret)[\w.-]*)>[^<]*</\1>'
    example: <servers></servers>

# Variables that are taken away, besides those with secret names or values.
hiddenVariables:
  - id: variable.sockets
    pattern: '^(?:SSH_AUTH_SOCK|SSH_AGENT_PID|(?:SSH|GIT)_ASKPASS|GPG_AGENT_INFO|(?:DOCKER|CONTAINER)_HOST|DBUS_SESSION_BUS_ADDRESS|XDG_RUNTIME_DIR|XAUTHORITY|(?:WAYLAND_)?DISPLAY|TMUX_TMPDIR|PCT_TMUX_SOCKET|VSCODE_\w*IPC\w*|KRB5CCNAME|BW_SESSION|OP_SESSION\w*)$'
    example: SSH_AUTH_SOCK
# An ACP agent that can use any provider's models keeps these.
modelKeys:
  - id: variable.models
    pattern: '^(?:OPENAI|AZURE(?:_OPENAI)?|ANTHROPIC|GEMINI|GOOGLE(?:_GENERATIVE_AI)?|DASHSCOPE|MOONSHOT|KIMI|DEEPSEEK|ZHIPU(?:AI)?|ZAI|MINIMAX|SILICONFLOW|MODELSCOPE|ARK|OPENROUTER|GROQ|MISTRAL|XAI|TOGETHER|FIREWORKS|CEREBRAS|DEEPINFRA|OLLAMA|AI_GATEWAY)_(?:API_KEY|AUTH_TOKEN)$|^AWS_BEARER_TOKEN_BEDROCK$'
    example: DEEPSEEK_API_KEY
# Installs keep these, and any that the registry settings name.
registryVariables:
  - id: variable.registry
    pattern: '^(?:P?NPM_CONFIG_|(?:NPM|NODE|BUN)_(?:AUTH_)?TOKEN$|BUN_CONFIG_|YARN_|COREPACK_|PIP_|UV_(?!PUBLISH)|POETRY_(?!PYPI_TOKEN)|CARGO_REGISTRIES_|GOPROXY$|BUNDLE_)'
    example: NPM_TOKEN
# The folders and files that these variables name are readable. One that ends in HOME, ROOT, DIR or PREFIX must name a toolchain.
toolVariables:
  - id: variable.tools
    pattern: '(?:PATH|_HOME|ROOT|_DIR|_PREFIX|VIRTUAL_ENV|_CERTS?|_CERT_FILE|_CA_BUNDLE|CAINFO|CAFILE)$'
    example: JAVA_HOME

# Failures that show what is lacking, though they name no variable or path.
wantsDocker:
  - id: wants.docker
    pattern: 'connect to the Docker (?:daemon|API)|valid Docker environment|working container runtime|while fetching server API version'
    example: Cannot connect to the Docker daemon
wantsSsh:
  - id: wants.ssh
    pattern: 'Permission denied \(publickey|Host key verification failed|connection to your authentication agent'
    example: Permission denied (publickey).
wantsAws:
  - id: wants.aws
    pattern: 'Unable to (?:locate|load) credentials|Could not load credentials from any providers|NoCredentialProviders'
    example: Unable to locate credentials
wantsRegistryLogin:
  - id: wants.registry
    pattern: '(?:Could not (?:transfer|GET|HEAD)|failed to (?:get|download)|npm (?:error|ERR!)|go: |fetch).{0,400}\bE?40[13]\b|no token found for'
    example: 'Could not transfer artifact a:b:pom:1: status code: 401'
