# What people say about a task after its report. These rules see the whole message.

# Manners and praise around the words that count.
courtesies:
  - id: courtesy.en
    words: [
      ok, okay, k, yes, yeah, yep, sure, please, pls, plz, thanks, thank you, thx, great, good, nice, cool, perfect, fine,
      awesome, looks good, looks great, looks fine, looks right, looks good to me, lgtm, good job, well done, alright, hi,
      hello, hey, now, just, then, go ahead and, can you, could you, can i, let me, let's, actually, hmm, first, for me]
    example: looks good
  - id: courtesy.zh
    words: [
      好, 好的, 好了, 行, 可以, 可以了, 没问题, 不错, 很好, 挺好, 看着没问题, 看起来不错, 看起来没问题, 嗯, 请, 麻烦, 帮我,
      给我, 让我, 我, 那, 那就, 就, 先, 直接, 吧, 呗, 哈, 啊, 呢, 谢谢, 多谢, 辛苦了, 收到, 你好]
    example: 没问题
# The next three sections see the message without those words and without punctuation.
diffRequests:
  - id: diff.en
    pattern: '^(?:(?:show|send|give|see|view|print|display|what''?s|what is|what are|where''?s|(?:i )?(?:want|need|''?d like) to see)(?: me| us)? )?(?:the |your |that |this |its )?(?:full |whole )?(?:(?:git )?diff|changes?|patch)(?: again| so far)?$|^(?:show me )?what (?:did you change|(?:has |have you |you )?changed|you did)$'
    example: show me the diff
  - id: diff.zh
    pattern: '^(?:想?(?:看|瞅|瞧|查看|显示|发|贴|展示)(?:看|一?下|一眼)? ?)?(?:你的?|这次的?|具体的?|刚才的?|代码的?)* ?(?:改动|修改|变更|差异|diff|补丁)(?:内容)? ?(?:看看|看一?下|发来|发)?$(?<!^修改)|^(?:看(?:看|一?下) ?)?你?都?改了(?:些?什么|些?啥|哪些\p{IsHan}{0,2}|哪里?)$|^把 ?(?:改动|diff) ?[发贴]? ?(?:出来|过来|看看|看一?下)?$'
    example: 看下改动
acceptances:
  - id: accept.words
    pattern: '^(?:i )?(?:accept(?:ed)?|approved?|apply)(?: (?:it|this|that|them|(?:the|this|these) changes?))?(?: anyway)?$|^(?:接受|采纳|采用|应用|批准)(?:这[个次些])?(?:改动|修改)?了?$'
    example: accept
rejections:
  - id: reject.words
    pattern: '^(?:no )?(?:i )?(?:reject(?:ed)?|discard|drop|scrap|ditch|throw|(?:don''?t|do not) (?:want|need))(?: (?:it|this|that|them|(?:the|this|these) changes?))?(?: away| out| anymore)?$|^(?:算了 ?)?(?:这[个次些])?(?:改动|修改)?(?:不要了|放弃|丢弃|丢掉|扔掉|拒绝|作废)(?:这[个次些])?(?:改动|修改)?了?$'
    example: 不要了
# An order to commit or push that has no other words means the task's change.
deliveryWords:
  - id: delivery.en
    words: [
      commit, push, force, force-push, git, it, this, that, them, these, those, the, a, an, your, changes, result, and,
      n, to, on, onto, into, in, as, up, new, branch, called, named, remote, origin, main, master, open, create, make,
      raise, pr, mr, pull request, merge request, draft, but, don't, do not, no, not, yet, only, too, also, straight,
      directly, go ahead, ship, accept, anyway, f, against, targeting, for, the fix, this fix, that fix, your fix,
      the change, this change, that change, your change, the work, this work, that work, your work]
    example: commit it
  - id: delivery.zh
    words: [
      提交, 推送, 强推, 强制, 推, 并, 并且, 然后, 再, 和, 把, 它, 这个, 这次, 这些, 刚才, 你, 的, 改动, 修改, 代码,
      一下, 下, 上去, 上, 到, 至, 在, 了, 掉, 远程, 远端, 仓库, 主分支, 主干, 分支, 新, 新建, 开, 提, 个, 一个, 叫, 但,
      不要, 别, 不用, 只, 接受, 就行, 草稿, 合并请求, 创建, 发起]
    example: 提交并推送
commitMessages:
  - id: delivery.message
    pattern: '(?:\b(?:with |using )?(?:(?:the|an?) )?(?:\w+ )?(?:message|msg)\b|(?:提交|commit ?)?(?:信息|说明|备注)|-m ).*|\uFFFC+'
    example: with the message x
# With `approvals`, a whole message that answers a question and says nothing on its own.
choices:
  - id: choice.words
    pattern: '^(?:(?:no|nope|nah|n|both|neither|either|none|all|(?:the )?(?:first|second|third|last|former|latter)(?: one| option)?|up to you|you (?:decide|choose|pick)|whatever|不|不是|不用|不行|不要|否|都要|都行|都可以|随便|你定|你决定|前者|后者|(?:就?[用选])?第[一二三四1-4][个种]?(?:方案)?|(?:方案|选项)[一二三四])[吧啊]?\P{L}{0,3}){1,2}$'
    example: the second one
# A message that begins like this goes on with the task, or corrects it.
corrections:
  - id: correction.en
    pattern: '^(?:(?:ok|okay|yes|good|great|thanks|please|hmm)[,.! ]+)*(?:(?:continue|keep going|carry on|go on|try again|retry|redo it|finish it|fix (?:it|that|them))(?: please)?(?:\P{L}*$|[,.;:] | (?:and|with|but)\b)|(?:no|nope|wrong|wait|stop|not (?:like )?that|not quite|that''?s (?:wrong|not)|almost|close)[,.!:;—-]+ *\S|no (?:use|do|make|just|don''?t|i meant)\b|(?:instead|rather|i meant)\b,? \S|(?:use|try|take|go with) (?:the other|another|a different) |(?:it''?s |it is |that''?s )?still (?:not|broken|fail|wrong|does|the same)|(?:that|it) (?:did|does)(?:n''?t| not) (?:work|help|fix)|(?:don''?t|do not) (?:commit|push)\b|(?:use|make it|call it|try) .{1,80} instead\P{L}*$)'
    example: no, use the other approach
  - id: correction.zh
    pattern: '^(?:(?:好的?|嗯|行|可以|请|那)[,。! ]*)*(?:继续(?:吧|做|改|干|修)?(?:\P{L}*$|,)|接着(?:做|改|干|来)|再试(?:试|一?[次下])|重试\P{L}*$|重新?[来做]|(?:不|错了|等等|等一?下|停)[,。! ]+\S|不对|不是(?:这样|这个|的|,)|不行,|(?:换|用)(?:一?[个种]|另一?[个种]|别的|其他的?)(?:方[法案式]|思路|做法|写法|实现)|(?:改|换)[成为用]|再(?:加|改|补|删)|还是(?:不|没|报错|有问题|失败|用)|先?(?:不要|别)(?:提交|推|用))'
    example: 不对，换一种方法
# One that begins like this does so only if it speaks of software, or plainly orders a change.
afterthoughts:
  - id: afterthought.words
    pattern: '^(?:(?:ok|okay|yes|good|great|thanks|please|hmm|好的?|嗯|行|可以|请|那)[,.。! ]*)*(?:(?:actually|also|and also|but|oh and)\b|另外|还有|顺便|对了|再把|再帮我)'
    example: also add paging
# A reply that has one of these and orders no push withdraws the task's push.
pushMentions:
  - id: push-mention.words
    pattern: '\bpush(?:ing|ed)?\b(?! notification)|\b(?:keep (?:it|this|that) local|locally)\b|(?<!消息)推送(?!通知|消息)|推上去|推到|只?在本地|留在本地'
    example: I will push it myself
# Never meant for a task.
smallTalk:
  - id: small-talk.words
    pattern: '^(?:good (?:morning|night|evening|afternoon)|how are you|what''?s up|lol|haha+|bye|brb|no (?:thanks|thank you|problem|worries)|no, thank|早上?好?\P{L}*$|早安|晚安|晚上好|在吗|哈哈+|再见)|\b(?:joke|poem|story|remind me|translate this)\b|笑话|写一?首|提醒我|吃什么|吃啥'
    example: good morning
# Words that a message may share with any question.
commonTalk:
  - id: common-talk.words
    words: [
      what, which, that, this, with, from, your, have, want, would, should, could, like, about, there, they, them,
      then, will, when, does, need, know, tell, make, some, more, time, today, please, 什么, 怎么, 还是, 可以, 需要,
      一下, 这个, 那个, 一个, 我们, 你们, 是不是, 哪个, 哪种, 现在, 今天, 告诉, 知道, 希望, 使用, 应该, using]
    example: which
