# Whether a message asks for work, and for which project.
# These rules see folded text: lower case, with full-width forms as ASCII.

# At the start of a message, a prefix names the agent and makes the message a request.
# An open prefix also passes while autoCodeRouting is off.
openPrefixes:
  - id: prefix.codex
    pattern: '^\s*(?:@\S+\s+)?(?<agent>codex)(?:\s*[:,]\s*|\s+|$)'
    example: codex 首页白屏
  - id: prefix.use
    pattern: '^\s*(?:@\S+\s+)?使?用\s*(?<agent>codex|claude)(?![\w.-])[\s:,]*'
    example: 用 claude 重构支付回调
prefixes:
  - id: prefix.claude
    pattern: '^\s*(?:@\S+\s+)?(?<agent>claude)(?:\s*[:,]\s*|\s+|$)'
    example: claude fix the login

# Anywhere outside quotes and code, these stop the whole message.
bypass:
  - id: bypass.zh
    pattern: '(?:不要|不用|先别|别|不)\s*[执執]行[\s,;.。、!]*(?:只|仅)\s*做?分析|只做?分析[\s,;.。、!]*(?:不要|别|不)[执執]行'
    example: 不要执行，只分析
  - id: bypass.zh-hold
    pattern: '(?:不要|不用|别|先不)[执執]行 *(?:$|[\n,;:.。!)])'
    example: 先别执行！
  - id: bypass.en
    pattern: '\b(?:do not|don[''’]?t) (?:execute|run anything)(?: anything| it| this)?(?: yet)? *(?:$|[\n,;:.!)])'
    example: Do not execute, only analyze

# One of these, not negated, makes a message a request.
verbs:
  - id: verb.zh
    words: [增加, 新增, 实现, 添加, 修改, 重构, 优化, 修复, 解决, 删除, 移除, 提交]
    example: 增加搜索
  - id: verb.zh-phrase
    words: [跑测试, 运行测试, 检查项目, 分析代码, 帮我改代码, 在当前项目中]
    example: 跑测试并总结
  - id: verb.agent
    pattern: '用 ?(?:codex|claude)\b'
    example: 这个用 codex 处理
  - id: verb.en
    words: [fix, commit, push, build, npm, pnpm, yarn]
    example: fix the login

# A question is not routed. After a prefix, or as a direct order, it is answered read-only.
questions:
  - id: question.zh-opening
    pattern: '^\s*(?:请问?|想问下?)?(?:为什么|为啥|怎么|怎样|如何|什么|解释|讲讲|说说)'
    example: 为什么 build 很慢
  - id: question.zh-concept
    pattern: '(?:是什么|什么意思|如何理解|的(?:原理|概念|理论))[呢啊吗]?[\s?。]*$'
    example: 增量构建的原理
  - id: question.en
    pattern: '^\s*(?:what|why|how|when should|which|where|is it|is there|explain)\b'
    example: what does "push" do?
  - id: question.mark
    pattern: '^(?![\s\S]*?(?:能不能|能否|可以|帮我|麻烦|\b(?:can|could|would|will) (?:you|u)\b|\bplease\b))[^\n]*\?\s*$'
    example: 这个函数返回空数组？

# What may stand before an address. It asks for nothing, and is left out of the instruction.
leadIns:
  - id: lead-in.mention
    pattern: '@\S+ +'
    example: '@bot 给 api 项目修复登录'
  - id: lead-in.list
    pattern: '(?:\d{1,3}[.)、]|[一二三四五六七八九十]、|[-*•]) *'
    example: 1. api 项目修复登录
  - id: lead-in.zh
    pattern: '(?:请|麻烦|帮我|帮忙|然后|接着|另外|顺便|最后|再|先)[ ,]*'
    example: 然后给 crm 项目增加导出
  - id: lead-in.en
    pattern: '(?:please|then|also|and)[ ,]+'
    example: then in web, fix the footer

# At the start of a segment, these name a project. An unknown name runs nothing.
addresses:
  - id: address.zh-for-project
    pattern: '(?:给|为(?!什么|啥|了|何)|对于?|在) *(?<name>[^\n,:;。]{0,64}?) *项目(?:[中里下]面?)?'
    example: 给 api 项目修复测试
  - id: address.zh-for
    pattern: '(?:给|为|对)(?: +|(?=\w))(?<name>[\p{L}\p{N}_.-]{1,64}) '
    example: 为 docs 修复死链
  - id: address.zh-project
    pattern: '(?<name>[\p{L}\p{N}_./-]{1,64}?) *项目(?:[中里下]面?)?'
    example: api 项目：修复测试
  - id: address.en-project
    pattern: '(?:in|for) +(?:the +)?(?<name>[\p{L}\p{N}_./-]{1,64}) +(?:project|repo|repository)\b'
    example: in the api repo, fix the tests

# Everyday text has these shapes too, so they count only when the name is a known project.
looseAddresses:
  - id: address.label
    pattern: '(?<name>[\p{L}\p{N}_.-]{1,64})(?: +(?:project|repo))? *:(?!/)'
    example: 'api: fix the tests'
  - id: address.en-in
    pattern: '(?:in|for) +(?<name>[\p{L}\p{N}_.-]{1,64})[ ,:]'
    example: in api, fix the tests
  - id: address.zh-for-tight
    pattern: '(?:给|为|对)(?<name>[\p{L}\p{N}_.-]{1,64})[ :]'
    example: 给商城 增加搜索

# In the place of a name, these mean the current project.
currentProject:
  - id: current.zh
    pattern: '^(?:把|将)?(?:这个|当前|本|该|整个|我的|我们的?)?$'
    example: 这个
  - id: current.en
    pattern: '^(?:this|the|current|my|our)$'
    example: this
