# Why an agent stopped. These rules see only the error in its structured events, never its prose.
# The sections are tried in this order.

# No retry can mend these three kinds. In the first, the account, its plan or its region may not use the agent or the model.
accountFailures:
  - id: account.plan
    pattern: 'with your ChatGPT plan, upgrade|\busage_not_included\b|not supported when using Codex with|requires a newer version of|unsupported_access_program|access_program_not_enabled|workspace_access_denied|plan package has expired'
    example: 'To use Codex with your ChatGPT plan, upgrade to Plus: https://chatgpt.com/explore/plus.'
  - id: account.closed
    pattern: 'deactivated_workspace|(?:account|workspace|organization) (?:has been|is|was) (?:deactivated|disabled)|workspace missing from routing|Sign in to a government workspace'
    example: Your account has been deactivated.
  - id: account.region
    pattern: 'region, or territory not supported|Access blocked by Cloudflare|location is not supported|^unexpected status 403 Forbidden(?![^\n]*limit)'
    example: Country, region, or territory not supported
  - id: account.model
    pattern: '\bmodel_?not_?found|\bmodel\b[^\n]{0,80}\b(?:does not exist|not found)|模型不存在'
    example: The model `gpt-0` does not exist or you do not have access to it.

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
  - id: login.wrong-kind
    pattern: '(?:login|sign-in) (?:is )?required|Login is restricted to workspace|unauthorized \(401\)|requires login'
    example: ChatGPT login is required, but an API key is currently being used.
  - id: login.providers
    pattern: '(?:^|: )401\b|Incorrect API key|invalid_api_key|API key (?:not valid|is missing)|invalid access token|Invalid Authentication|Authentication fail(?:s|ed)|No auth credentials|to authenticate first|令牌已过期|身份验证失败'
    example: 'Internal error: 401 Incorrect API key provided'

# Some providers call a limit for each minute a quota too.
quotaFailures:
  - id: quota.exceeded
    pattern: '(?s)\A(?!.*(?:(?<!free )allocated quota exceeded|retry in \d)).*(?:Quota exceeded|exceeded your current quota|\binsufficient_quota\b)'
    example: Quota exceeded. Check your plan and billing details.
  - id: quota.credits
    pattern: '\bbilling_error\b|Credit balance is too low|out of credits|\bspend cap|reached its spend limit|budget reached|402 Payment Required|insufficient (?:balance|credits)|requires more credits|in good standing|credits are depleted|free tier of the model has been exhausted|Key limit exceeded|余额不足|欠费'
    example: Your workspace is out of credits. Add credits to continue.

# The task waits until the reset that the error states. With none, it backs off.
limitFailures:
  - id: limit.usage
    pattern: 'hit your [\w -]{0,20}limit|(?:usage|session|weekly|hour) limit reached|reached your [^.]{0,25}usage limit|Quota exhausted:|使用上限'
    example: You've hit your usage limit.
  - id: limit.rate
    pattern: '\brate[ _]limit|status:? 429|\(429\)|(?:^|: )429\b|Too Many Requests|allocated quota exceeded|Quota exceeded for metric|速率限制'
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
    pattern: 'high demand|at capacity|capacity (?:is )?unavailable|overloaded|Internal server error|Service Unavailable|Bad Gateway|Gateway Time-?out|server had an error|\bserver_error\b|(?:(?:status|error):? |^)5\d\d\b|访问量过大'
    example: Selected model is at capacity. Please try a different model.
  - id: transient.network
    pattern: 'stream disconnected|Connection (?:failed|error|refused|reset)|error sending request|request timed out|fetch failed|ECONN(?:REFUSED|RESET)|(?:Unable to|Cannot) connect'
    example: stream disconnected before completion

# Resuming the thread would fail again, so the next attempt starts a new one.
contextFailures:
  - id: context.full
    pattern: 'context window|context_length_exceeded|prompt[ _](?:is )?too[ _]long|maximum context length|Invalid image in your last message'
    example: Codex ran out of room in the model's context window.

# The thread cannot be resumed, so the same attempt starts a new one.
threadFailures:
  - id: thread.gone
    pattern: 'no rollout found|No conversation found|already has an active writer|start a new thread before'
    example: no rollout found for thread id

# How the last paragraphs of a message ask for an answer, where the agent has not said whether it needs one.
questionEndings:
  - id: question-ending.mark
    pattern: '[?？][*_)）"”\s]*$'
    example: Which database should I use?
  - id: question-ending.request
    pattern: '\b(?:(?:let me know|tell me) (?:which|what|whether|how|where)|please (?:confirm|clarify|choose|specify|provide|advise|approve)|(?:waiting for|need|awaiting) your (?:approval|confirmation|go-ahead|decision|answer)|once you (?:confirm|approve))\b|请(?:你|您)?(?:确认|选择|提供|告诉我|告知)|等(?:待)?(?:你|您)的?确认|确认后我'
    example: Please confirm the schema.
# Of those, what asks for leave to do the task itself.
goAheadQuestions:
  - id: go-ahead.words
    pattern: '\b(?:go ahead|go-ahead|proceed|continue|carry on|get started|start (?:on|implementing|now))\b(?! (?:and|with|to) (?:also|commit|push|open|adding|add|the (?:commit|push)))|\b(?:implement|apply|make) (?:it|this|that|these changes|the (?:plan|changes?))\s*(?:now)?\?|\b(?:this|the) (?:plan|approach|proposal)\b|(?:开始|继续|动手)(?:实现|实施|执行|修改|做)?了?[吗么？?]|是否(?:开始|继续|执行)|(?:这个|该|此|上述)(?:方案|计划)'
    example: Shall I go ahead?
# And what only offers more, once the work is done.
offers:
  - id: offer.en
    pattern: '^(?![^?]*\b(?:which|either|instead)\b)[^?]*\b(?:would you (?:also )?like|(?:do you )?want me to|do you (?:also )?want|(?:shall|should|can) i (?:also\b|(?![^?]*\bor\b))|anything else|need anything|any (?:other )?questions|(?:does|is) (?:that|this) (?:work|look|help|what you)|sounds? good|what(?:''s| would you like| should i do) next|how else|let me know what you think|let me know (?:how it|whether you(?:''d| would) like))'
    example: Would you like me to add paging too?
  - id: offer.zh
    pattern: '^(?!.*(?:还是|哪))(?:.*(?:需要|要不要|要|是否需要|想让)我.{0,60}|.*还(?:有|需要).{0,30}|.*(?:要不要|是否还?需要).{0,60}|.*如[果有需].{0,60}请.*)$'
    example: 需要我再加上分页吗？
# Where nothing was done, an offer is a question unless it has one of these.
furtherWork:
  - id: further.words
    words: [too, also, else, as well, 还, 再, 顺便, 另外]
    example: paging too
# A sentence that may follow a question, and leaves it open.
afterQuestions:
  - id: after-question.words
    pattern: '^(?:let me know|tell me|please|if |once |either|otherwise|i(?:''ll| will| can(?:not|''t)?| need| would|''d))|^(?:请|如果|否则|告诉我|我会|我需要|确认)'
    example: Let me know and I will finish it.
