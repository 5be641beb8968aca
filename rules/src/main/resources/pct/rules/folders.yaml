# Names of files and folders that git ignores and that tools make. * stands for any text.

# Dependencies. They are never delivered, and never saved for undo.
dependencyFolders:
  - id: folders.dependencies
    words: [
      node_modules, bower_components, jspm_packages, .pnpm-store, .yarn, '.pnp.*', .venv, '.venv*', venv, 'venv*', site-packages,
      __pypackages__, .tox, .nox, .pixi, .conda, .eggs, '*.egg-info', vendor, .bundle, Pods, Carthage, deps, .dart_tool, .terraform,
      elm-stuff]
    example: node_modules

# A check sees what the agent built here only if the checkout has the folder too. They are not saved for undo.
buildFolders:
  - id: folders.build
    words: [
      target, build, _build, dist, out, obj, 'cmake-build-*', .build, .gradle, .next, .nuxt, .output, .svelte-kit, .angular, .turbo,
      .parcel-cache, .vite, .cache, .stack-work, dist-newstyle, zig-out, .zig-cache, DerivedData, coverage, htmlcov, .nyc_output,
      __pycache__, .pytest_cache, .mypy_cache, .ruff_cache, .hypothesis]
    example: target

# No task is taken to be for one of these, unless its instruction names it.
byProducts:
  - id: folders.by-products
    words: ['*.log', '*.tmp', '*.pyc', '*.o', '*.class', '*.swp', '*.tsbuildinfo', .DS_Store, .coverage, .eslintcache, tmp, logs, '.aider*']
    example: .DS_Store

# New files here count as ignored, also in a project whose .gitignore has forgotten them.
toolOutput:
  - id: folders.tool-output
    words: [node_modules, .venv, __pycache__, .pytest_cache, .mypy_cache, .ruff_cache, .DS_Store]
    example: __pycache__

# The dependency folders that a set-up fills. What an agent writes in them is taken back before the check.
installedFolders:
  - id: folders.installed
    words: [node_modules, '.venv*', 'venv*', site-packages]
    example: node_modules
# What tools write in those folders as they run.
installedCaches:
  - id: folders.installed-caches
    words: [
      .cache, '.vite*', .tmp, .prisma, __pycache__, .lock, .package-lock.json, '.pnpm-workspace-state*', .pnpm-task-run-state-v1,
      .yarn-integrity, '*.tsbuildinfo']
    example: .prisma

# Of the folders that a failed check has made, these stay for its second run.
compilerCaches:
  - id: folders.compiler-caches
    words: [target, build, _build, .build, obj, 'cmake-build-*', .gradle, .cache, .turbo, .stack-work, dist-newstyle, .zig-cache]
    example: target
