# An issue's number in an instruction. A bare #12 may be a colour or a step, so a word must lead up to it.
issueNumbers:
  - id: issue.en
    pattern: '(?:\b(?:issue|ticket)s? ?[#＃]?|\b(?:fix(?:es|ing)?|clos(?:e|es|ing)|resolv(?:e|es|ing)|solve|address|implement|handle|investigate|reproduce|explain|look (?:at|into)|work on|bug)\b:? [#＃]|(?<=(?:fix|issues?|resolve) #\d{1,8}),? (?:and )?[#＃]|\b(?:do|see|at|on|in|into|about|from|for|per) [#＃](?!(?:\d{3}|\d{6})\b)|^[#＃])(?<number>[1-9]\d{0,7}|(?<=[#＃])(?-i:I[A-Z0-9]{4,6}))(?![\w%]|[.-]\d)'
    example: 'fix #12'
  - id: issue.zh
    pattern: '(?:(?:议题|工单) ?[#＃]?|(?:修复?|解决|处理|实现|关闭|完成|排查|分析|复现|看看?|按照?|根据|参[考见]|问题)(?:一?下)? ?[#＃]|(?<=(?:修复|解决|处理) ?#\d{1,8}) ?[和、] ?[#＃]|把 ?[#＃](?!(?:\d{3}|\d{6})\b))(?<number>[1-9]\d{0,7}|(?<=[#＃])(?-i:I[A-Z0-9]{4,6}))(?![\w%]|[.-]\d)'
    example: '修复 #12'

# A word that makes a forge close the issue whose number or link follows it.
closingWords:
  - id: closing.words
    pattern: '(?:\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?|complet(?:e[sd]?|ing)|finish(?:e[sd]|ing)?|reopen(?:s|ed)?)\b|修复|解决|关闭|完成)[:：]?\s*(?:issues? +)?(?<reference>(?:[\w./-]{1,200})?[#!](?:\d+|(?-i:I[A-Z0-9]{4,6}))\b|(?:GH|GL)-\d+|https?://\S{1,300}/(?:issues|pulls?|work_items)/\w+)'
    example: 'fixes #12'

# The end of an instruction that only says where the work goes. It is left out of a title and of a commit's subject.
deliveryEndings:
  - id: delivery-ending.en
    pattern: '(?:(?:[,.;]? ?(?:and then|and|then)|[,.;]) (?:commit|push)(?: it)?)*(?:[,.;]? (?:and then|and|then)|[,.;]) (?:please )?(?:open|create|make|raise|submit|send|file) (?:an? |the )?(?:new |draft )?(?:pr|mr|(?:pull|merge) request)\b[^\n]{0,60}$'
    example: 'add a search box, and open a PR'
  - id: delivery-ending.zh
    pattern: '(?:(?:[，,。；] ?(?:并且?|然后|再)?|并且?|然后)(?:提交|推送))*(?:[，,。；] ?(?:并且?|然后|再|[改做弄]?[完好][了后]?)?|并且?|然后) ?(?:提交?|开|发起?|创建|新建)(?:一?[个条下])? ?(?:草稿|draft )? ?(?:pr|mr|pull request|合并请求)[^\n]{0,40}$'
    example: 增加搜索并提个 MR
  - id: delivery-ending.git-en
    pattern: '(?:,? on a new branch(?: (?:called |named )?[\w.-]*[/-]\S+)?(?=[,.!]?$| and push| and open)|(?:[,.;]? (?:and then|and|then)|[,.;]) (?:please )?commit(?: (?:it|that|this|them|the changes?))?(?: on a new branch)?|,? (?:and )?then(?= push)|,(?= push| and push)|(?= and push (?:it|to)\b))(?:,?(?: and then| and| then)? push(?: (?:it|that|this|them))?(?: to \S+)?)?(?:,? please)?[.!]?$'
    example: add a search box, then commit and push
  - id: delivery-ending.git-zh
    pattern: '(?:[，,。；] ?(?:并且?|然后|再|[改做弄]?[完好][了后]?)?|(?<![合归吞兼])并且?|然后)(?:提交(?:代码)?(?:(?:[，,]?(?:并|然后|再))?推送(?:到 ?[a-z0-9_./-]+(?: ?分支)?)?)?|推送?到 ?[a-z0-9_./-]+(?: ?分支)?|推送)[。！]?$'
    example: 增加搜索并提交

# Headings in a pull request's template: where the description goes, and where the checks go.
descriptionHeadings:
  - id: template.description
    pattern: '^(?!.*(?:\btypes?\b|\bkind\b|checklist|breaking|related|user-facing|类型))(?=.*(?:descri|summary|overview|\bwhat\b|\bchanges?\b|proposed|描述|说明|概述|简介|内容|变更|改动|做了))'
    example: Description
evidenceHeadings:
  - id: template.evidence
    pattern: '\btest|verif|validat|\bqa\b|测试|验证|自测'
    example: How has this been tested?

# A comment on a pull request that asks nothing of an agent: thanks, an approval, or a command for a bot.
idleComments:
  - id: idle-comment.words
    pattern: '^(?:[^\p{L}]*+(?:lgtm|looks good(?: to me)?|thanks?(?: you)?|thx|nice(?: work)?|great|approved?|ship it|ok|好的?|可以|谢谢|感谢|没问题|辛苦了?|通过))*+[^\p{L}]*+$|^(?:/[a-z][a-z-]*|@[\w-]*bot\b)(?: [^\n]{0,40})?$'
    example: LGTM, thanks!

# Paths of the files that say what CI runs. A repair that changes one is held for the user.
ciFiles:
  - id: ci-file.usual
    pattern: '^\.(?:github|gitea|forgejo)/(?:workflows|actions)/|^\.(?:circleci|woodpecker|buildkite|workflow|gitlab/ci)/|(?:^|[/.])(?:gitlab-ci|drone|travis|woodpecker|cirrus|appveyor|azure-pipelines|codecov)\.ya?ml$|(?:^|/)Jenkinsfile$'
    example: .github/workflows/test.yml

# A whole reply that is an order about the pull request itself, which no agent can follow.
pullRequestOrders:
  - id: pull-request-order.en
    pattern: '^(?:(?:ok|okay|great|lgtm|looks good|thanks|please|now|go ahead and)\W*+)*+(?:(?:squash and )?merge(?: (?:it|this|that|them(?: all)?|all))?|(?:merge|close) (?:all )?(?:the |this |that )?(?:[pm]rs?|(?:pull|merge) requests?)|close (?:it|them)|mark (?:it|the [pm]r) (?:as )?ready(?: for review)?)(?: (?:now|please|(?:when|once|if) [^,.;\n]{1,40}))?\W*$'
    example: merge it
  - id: pull-request-order.zh
    pattern: '^(?:(?:好的?|可以|没问题|请|帮我)\P{L}*+)*+(?:(?:合并|合入|合了|关闭|关掉)(?:一下|它|这[个些]|所有|全部)? ?(?:[pm]r|合并请求)?|把(?:它|这[个些])? ?(?:[pm]r)? ?(?:合并|合|关闭|关掉|关)了?)吧?\P{L}*$'
    example: 合并这个 PR

# An instruction that asks for its pull request to be merged too.
mergeWishes:
  - id: merge-wish.words
    pattern: '\b(?:[pm]r|request)\b.{0,80}\b(?:(?:and|then) merge|auto-?merge)\b|(?:[pm]r|请求).{0,30}(?:[就后再并]|然后|自动|直接)合[并入](?!到)'
    example: open a PR and merge it
