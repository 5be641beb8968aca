# What kind of task an instruction is, and which git work it asks for.
# These rules see one folded clause at a time, without its quotes and code.

clauseBreaks:
  - id: clause.punctuation
    pattern: '[\n,;。!?、()]|\.(?= |$)'
    example: 修复登录，然后提交
  - id: clause.zh
    words: [并且, 然后, 但是, 但]
    example: 修复登录然后提交
  - id: clause.zh-and
    pattern: '(?<!合)并(?![发行列])'
    example: 修复登录并提交
  - id: clause.en
    words: [and, then, but]
    example: fix it and commit

# A negation cancels whatever follows it in its clause.
negations:
  - id: negation.zh
    pattern: '不要|不用|不必|不准|不许|不得|不需要|无需|禁止|先不|暂不|(?<![分区类级特识性告个])别|不(?=提交|推送|强推| ?push| ?commit)'
    example: 不要提交
  - id: negation.en
    pattern: '\b(?:do not|don[''’]?t|never|no need to|without|not|no)\b'
    example: don't push

# Seen in the whole instruction, and not subject to negation.
readOnly:
  - id: read-only.zh
    pattern: '只读(?:分析|检查|模式下|审查)|^\s*先?只读[ ,]|(?:不要?|别)(?:修?改|动)(?:任何)?(?:代码|文件)\s*(?:$|[,;.。!])'
    example: 先只读分析，不改代码
  - id: read-only.zh-review
    pattern: '^\s*(?:检查项目|分析代码)[\s.。]*$'
    example: 分析代码
  - id: read-only.en
    pattern: '^\s*read-?only[:,]|\b(?:analy[sz]e|analysis|review) only\b|\b(?:do not|don[''’]?t) (?:change|edit|modify) (?:anything|any (?:code|files))\s*(?:$|[,;.!])'
    example: review the parser, don't change anything

# An instruction made only of these clauses and fillers is a `check` task.
checkOnly:
  - id: check.zh
    pattern: '(?:跑|运行|执行)(?:一下|一遍|下)?(?:所有|全部)?(?:单元)?测试'
    example: 跑一下测试
  - id: check.en
    pattern: '\brun (?:all )?(?:the )?(?:unit )?(?:tests|test suite)\b'
    example: run the tests

# Words that ask for no work of their own.
fillers:
  - id: filler.zh
    words: [总结, 汇报, 告诉我, 结果, 一下, 请, 帮我, 麻烦, 谢谢, 在当前项目中]
    example: 总结
  - id: filler.en
    words: [summarize, summarise, report, back, tell me, the, result, results, please, thanks, now]
    example: report the result

# The task is about failing tests or a broken build, so a red check beforehand is expected.
repairs:
  - id: repair.zh
    pattern: '(?:修|解决|搞定|让|使|失败|挂).{0,30}(?:测试|单测|用例|构建|编译|\bci\b|build|tests?\b)|(?:测试|单测|用例|构建|编译|\bci\b|build|tests?\b).{0,30}(?:失败|挂|不过|报错|红|修|通过)'
    example: 修复测试失败
  - id: repair.en
    pattern: '\b(?:fix|repair|failing|broken|red|flaky)\b.{0,60}(?:\btests?\b|\bspecs?\b|\bbuild\b|\bci\b|\bcompil|测试)|\b(?:tests?|specs?|build|ci|suite)\b.{0,60}\b(?:fail\w*|pass\w*|broken|green|red)\b'
    example: fix the failing tests

continue:
  - id: continue.start
    pattern: '^\s*(?:继续|continue\b)'
    example: 继续刚才的工作

# A clause that one of the next sections finds is git work. An instruction with no other work is a `git` task.
commit:
  - id: commit.zh
    pattern: '(?:^ *(?:再|就|先|直接|请|帮我|记得|最后)*|(?:后|完|把.{1,20}))(?:再|就)?提交(?:一下|掉|吧|代码|(?:当前|所有|全部|这些)?的?(?:改动|修改|更改)|到.{1,40}|后.*)? *$'
    example: 测试通过后提交
  - id: commit.en
    pattern: '^ *(?:(?:please|just|also|now|git|再|最后) *)*commit\b(?! (?:messages?|hash|hooks?|history|log)\b)'
    example: commit the hotfix
push:
  - id: push.zh
    pattern: '(?:^ *(?:再|就|先|直接|请|帮我|记得|最后)*|(?:后|完|提交))(?:再|就|直接)?(?:推送|强推|强制推送|推上去|推(?=到))(?:一下|吧|代码|分支|上去| *[到至].{1,60})? *$'
    example: 提交后推送到 main
  - id: push.en
    pattern: '^ *(?:(?:please|just|also|now|git|force|再|直接|最后)[ -]*)*push\b(?![ -]?(?:notifications?|messages?|通知|消息))'
    example: push it to origin
otherGit:
  - id: git.zh
    pattern: '(?:新建|创建|切换到?|切到|删除|合并).{0,30}分支|变基|打.{0,20}(?:标签|tag) *$'
    example: 新建一个分支
  - id: git.en
    pattern: '^ *(?:please +|git +)*(?:rebase|cherry-pick|stash|amend|squash)\b|\b(?:create|make|on|switch to|check ?out|merge|delete) (?:a |the )?(?:new )?(?:\S+ )?branch\b'
    example: rebase on main

# Details of a push, looked for only in a clause that asks for one.
pushTo:
  - id: push.to
    pattern: '(?:[到至] *|\bto (?:the )?)(?:origin[ /])?(?!(?:origin|remote|upstream|github|gitlab|an?|the|my|our)\b)(?<branch>\w[\w./-]*)'
    example: 推送到 fix/exit-code
forcePush:
  - id: push.force
    pattern: '强推|强制推送|\bforce[ -]push\b|\bpush (?:-f|--force)\b'
    example: force push the branch
