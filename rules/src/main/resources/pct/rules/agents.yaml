# Why an agent stopped. These rules see only the error that it reports, never its prose.

# No retry can mend these two kinds.
loginFailures:
  - id: login.unauthorized
    pattern: '\b401 Unauthorized|not logged in|(?:log|sign) in again'
    example: unexpected status 401 Unauthorized
  - id: login.missing-key
    pattern: 'Missing environment variable'
    example: 'Missing environment variable: `OPENAI_API_KEY`.'

quotaFailures:
  - id: quota.exceeded
    pattern: 'Quota exceeded|hit your usage limit'
    example: Quota exceeded. Check your plan and billing details.

# Resuming the thread would fail again, so the next attempt starts a new one.
contextFailures:
  - id: context.full
    pattern: 'context window|context_length_exceeded'
    example: Codex ran out of room in the model's context window.
