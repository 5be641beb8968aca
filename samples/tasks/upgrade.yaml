# yaml-language-server: $schema=../../docs/schemas/task-file.schema.json
defaults: {maxRetries: 2, timeout: 20m}
tasks:
  - id: bump
    projects: [api, "svc-*"]
    instruction: 升级 jackson 到 2.23 并提交
    check: git diff --quiet HEAD
  - project: web
    needs: [bump]
    instruction: |
      Regenerate the API client.
      Keep the hand-written wrappers in src/api.
