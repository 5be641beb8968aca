# Why an agent stopped. These rules see only the error in its structured events, never its prose.
# The sections are tried in this order.

# No retry can mend these two kinds.
loginFailures:
  - id: login.unauthorized
    pattern: '\b401 Unauthorized|not logged in|(?:log|sign) in again'
    example: unexpected status 401 Unauthorized
  - id: login.missing-key
    pattern: 'Missing environment variable'
    example: 'Missing environment variable: `OPENAI_API_KEY`.'
  - id: login.claude
    pattern: '\bauthentication_failed\b|Please run /login|Invalid API key'
    example: 'authentication_failed: Failed to authenticate. API Error: 401'

quotaFailures:
  - id: quota.exceeded
    pattern: 'Quota exceeded|exceeded your current quota|\binsufficient_quota\b|\bbilling_error\b|Credit balance is too low'
    example: Quota exceeded. Check your plan and billing details.

# The task waits until the reset that the error states. With none, it backs off.
limitFailures:
  - id: limit.usage
    pattern: 'hit your [\w -]{0,20}limit|(?:usage|session|weekly|hour) limit reached'
    example: You've hit your usage limit.
  - id: limit.rate
    pattern: '\brate[ _]limit|status:? 429|\(429\)|Too Many Requests'
    example: 'exceeded retry limit, last status: 429 Too Many Requests'

# `time` is a span (4h 30m), a clock time with an optional date and zone, an ISO instant, or seconds since 1970.
resetTimes:
  - id: reset.words
    pattern: '(?:try again|retry|resets?)(?: (?:at|in|after|on))? (?<time>(?:\d|[a-z]{3,9}\.? \d)[^\n]{0,80})'
    example: or try again at 7:16 PM.
  - id: reset.epoch
    pattern: 'limit reached\|(?<time>\d{10})'
    example: usage limit reached|1800000000

# The task backs off and tries again, without spending an attempt.
transientFailures:
  - id: transient.busy
    pattern: 'high demand|at capacity|overloaded|\bserver_error\b|(?:status|error):? 5\d\d\b'
    example: Selected model is at capacity. Please try a different model.
  - id: transient.network
    pattern: 'stream disconnected|Connection (?:failed|error|refused|reset)|error sending request|request timed out'
    example: stream disconnected before completion

# Resuming the thread would fail again, so the next attempt starts a new one.
contextFailures:
  - id: context.full
    pattern: 'context window|context_length_exceeded|prompt[ _](?:is )?too[ _]long'
    example: Codex ran out of room in the model's context window.

# The thread cannot be resumed, so the same attempt starts a new one.
threadFailures:
  - id: thread.gone
    pattern: 'no rollout found|No conversation found|already has an active writer'
    example: no rollout found for thread id
