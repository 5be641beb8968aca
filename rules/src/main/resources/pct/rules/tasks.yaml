# What kind of task an instruction is, and which git work it asks for.
# Except for `repairs`, these rules see one clause at a time, after its lead-ins and before any negation.

# An instruction made only of these clauses and fillers is a `check` task.
checkOnly:
  - id: check.zh
    pattern: '(?:跑|运行|执行)(?:一下|一遍|一次|下|个)? ?(?:所有|全部|全量)?的? ?(?:单元测试|测试|单测|tests?\b)|^把?(?:所有|全部)?(?:单元测试|测试|单测)都?跑'
    example: 跑一下测试
  - id: check.en
    pattern: '^(?:re-?)?run (?:all )?(?:of )?(?:the |our )?(?:full |whole )?(?:unit )?(?:tests|test suite|specs)\b'
    example: run the tests
# Words that ask for no work of their own.
fillers:
  - id: filler.zh
    words: [
      总结, 汇报, 告诉我, 发我, 给我, 把, 结果, 情况, 看看, 看下, 一下, 一遍, 下, 吧, 哈, 呗, 谢谢, 谢啦, 多谢, 辛苦了,
      在当前项目中, 通过后, 测试通过后, 没问题, 的话]
    example: 总结
  - id: filler.en
    words: [
      summarize, summarise, report, back, tell me, let me know, the, result, results, outcome, again, please, pls,
      thanks, now, for me, if they pass, if it passes, if green]
    example: report the result

# A whole message that tells an agent to go ahead, or picks one of its offers.
approvals:
  - id: approval.words
    pattern: '^(?:(?:y|yes|yeah|yep|ok|okay|sure|please|go|go for it|pls|yeh|go ahead|option|好的?|行|可以|是的?|对|要|嗯|确认|同意|选择?|方案|[a-e1-9])\P{L}{0,3}){1,4}$'
    example: yes please

# The task is about failing tests or a broken build, so a red check beforehand is expected.
repairs:
  - id: repair.zh
    pattern: '(?:(?:修(?!改)|解决|搞定|失败|挂(?![载钩起])).{0,30}|(?:让|使(?!用)).{0,8})(?:测试|单测|用例|构建|编译|\bci\b|build|tests?\b)|(?:测试|单测|用例|构建|编译|\bci\b|build|tests?\b).{0,30}(?:失败|挂|不过|报错|红|修(?!改)|通过)'
    example: 修复测试失败
  - id: repair.en
    pattern: '\b(?:fix|repair|failing|broken|red|flaky)\b.{0,60}(?:\btests?(?:\b|_\w)|\bspecs?\b|\bbuild\b|\bci\b|\bcompil|测试)|\b(?:tests?|test_\w+|specs?|build|ci|suite)\b.{0,60}\b(?:fail\w*|pass\w*|broken|green|red)\b'
    example: fix the failing tests
continue:
  - id: continue.start
    pattern: '^(?:继续|接着(?:刚才|上次|之前|做|改|干)|(?:continue|keep going|carry on|pick up where|resume (?:the|where|work))\b|resume$)'
    example: 继续刚才的工作

# A clause that one of the next three sections finds is git work. An instruction with no other work is a `git` task.
commit:
  - id: commit.zh
    pattern: '^(?:本地|分开|分别)?提交(?:一下|下|掉|上去)?(?:[这那当所全刚现本]\p{IsHan}{0,4}|一?个)? ?(?:代码|改动|修改|更改|变更|commit)?(?: ?到.{1,40})?(?:之?后|就[行好]了?|即可)?[吧哈呗啊]?\P{L}{0,4}$|^(?:把?.{0,20}(?:代码|改动|修改|更改|变更|修复|文件|它们?)|把 ?[\w./ -]{1,30})都?(?:提交| ?commit ?)(?:一下|下|了|掉|上去)?[吧哈]?$|^提交、'
    example: 把当前改动提交一下
  - id: commit.en
    pattern: '^(?:(?:if|once|when|after) (?:\w+ ){1,4})?(?:git )?commit\b(?![ -](?:messages?|msg|hash|hooks?|history|log|sha|ids?|lint|is|was|nothing|to (?!main|master|the |a new|a branch|dev|git|origin|remote|my |our |\w+/)|信息|记录))|^(?:make|do|create) (?:an?|one|another) (?:(?:new|git|quick|single) )*commit(?= (?:for|of|with|as|to|using)\b)'
    example: commit the hotfix
push:
  - id: push.zh
    pattern: '^(?:把.{1,30}?|提交、|代码|改动)?(?:直接|正常|普通|强制|强行|用 ?(?:force|-f|--force\S*) ?)?(?:推送|强推|直推|推)(?:一下|下|上去|代码|改动|覆盖|掉){0,2}(?: ?[到至上去回]? ?(?:远[端程]的?|这[个条]|当前|新|我自己的|自己的|我的|你的|主)?(?:功能|特性|开发)? ?(?:分支|仓库|主干|主线)? ?(?:(?:origin|upstream|fork|github|gitlab|gitee)[ /]?的? ?)?(?:[\w./-]{1,80}|\uFFFC{1,80})? ?(?:分支)?上?去?)(?:覆盖\p{IsHan}{0,4}|就[行好]了?|就可以了?|即可|没关系|没问题|好了|就是|(?:没事|反正|就我).{0,40})?[了吧哈呗啊]?\P{L}{0,4}$|^(?:直接|强制)?[往向朝] ?[\w./-]{1,80} ?(?:分支)?上?(?:直接)?(?:强推|推送|推)[吧哈]?$'
    example: 推送到 main
  - id: push.zh-branch
    pattern: '^(?:直接|强制)?(?:推送|强推|推) ?[到至] ?(?:(?:origin|upstream)[ /]?的? ?)?(?:[\p{IsHan}\w-]{1,20} ?分支上?|[\p{IsHan}\w-]{1,40}/[\p{IsHan}\w./-]{1,60})\P{L}{0,4}$'
    example: 推送到测试分支
  - id: push.en
    pattern: '^(?:(?:if|once|when|after) (?:\w+ ){1,4}|把.{1,30}?|[以用] ?)?(?:(?:do an? )?force[ -]?|强制 ?|git )?push\b(?=\P{L}{0,4}$|(?<=force.push) [\w./-]{1,80}\P{L}{0,4}$| ?覆盖| ?(?:一?下|上去|掉|了|吧|代码|过去|就[行好]){1,4}\P{L}{0,4}$| ?(?:一?下|代码)? ?(?:[到至上] ?(?:[\w\uFFFC]|远|主|功能|当前|新|我|这|分支)|(?:这个|当前)?分支)| (?:-|it\b|them\b|that\b|this\b|as is|away$|ours\b|mine\b|what(?:ever)? (?:we (?:have|got)|is there)$|at the end$|everything|anything|either|both|all\b|up\b|to\b|origin|upstream|main\b|master\b|straight|directly|normally|with|i mean|when|once|if|after|now|please|pls|too|over\b|changes|\w+/|(?:the|my|your|our|these|those|a) (?:[\w-]+ ){0,2}(?:branch|tweaks|edits|changes?|commits?|fix|hotfix|result|work|code|tags?|lot)\b))(?!.{0,60}(?:\b(?:(?<!\bas |tests |whatever |everything )(?:is|are)|should|must|tomorrow|later|requires?|needs?|breaks|broke|causes?|disabled|triggers?|fails?|only (?:after|when|once|if) i|(?:after|once|when|if) i|(?:after|once|when|if|pending) (?:[\w'']+ ){0,3}(?:review(?:ed)?|approv\w+|sign(?:ed)?.off))\b|[时会]|的时候|(?:之|以)?前))(?!.{0,20}\bto (?:\d|any\b|every\b|each\b|tomorrow|next|later|\w+day\b|the (?:client|user|registry|queue|array|list|stack)))'
    example: push it to origin
otherGit:
  - id: git.zh
    pattern: '^(?:新建|创建|新开|另开|开|建|拉|切换?到?|切出|删除|删掉|合并).{0,30}分支(?:上?再?[改做]|出来|上|叫? ?[\w./\uFFFC-]{1,80})?$|^在.{0,20}分支上|变基|^打.{0,20}(?:标签|tag)$|^把.{0,30}(?:提交|commit) ?(?:压|合并?|squash)|^(?:回滚|撤销|回退|还原).{0,20}(?:提交|commit)$|(?:合并?|merge ?)[到进入回] ?(?:本地的? ?)?(?:main|master|主干|主分支)|^合并(?:一?下)?(?:最新的?)? ?(?:origin/)?(?:main|master|develop)$|^把 ?(?:origin/)?(?:main|master|develop) ?(?:分支)?(?:合|merge)|(?:回到|退回到?|重置到|回滚到) ?commit'
    example: 新建一个分支
  - id: git.en
    pattern: '^(?:git )?(?:rebase|cherry-pick|stash|amend|squash)\b(?! (?:the |that |this )?bugs?\b)|^(?:create|make|work on|use|on|switch to|check ?out|merge|delete|cut|open|start) (?:a |the )?(?:new |fresh |separate )?(?:\S+ )?branch\b|\bon (?:a|its own) (?:new |fresh |separate |feature )?branch\b|^(?:revert|reword|drop|undo) (?:the |that |my )?(?:\w+ ){0,2}commits?\b|^merge .{0,40}\b(?:main|master|develop)\b|^tag (?:the release|(?:(?:it|this|that|the commit) (?:as |with )?)?v?\d)|^(?:create|make|add) (?:a |an |the )?(?:(?:new|git|annotated|release) )?tag (?:called |named )?v?\d|^revert (?:the )?(?:changes? |commit )?(?:in |from |of )?(?=[a-f]*\d)[\da-f]{7,40}$'
    example: rebase on main
  - id: git.pull
    pattern: '^(?:git (?:pull|fetch)\b|(?:pull|fetch)(?: (?:in |down )?(?:the )?(?:latest|newest))?(?: from)?(?: (?:main|master|develop|origin|upstream|changes|code)\S*){1,3}(?: branch| first)?\P{L}{0,3}$|pull(?: (?:the )?latest| first)?$|(?:get|grab|sync|update)\b.{0,30} (?:from|with) (?:the )?(?:origin|upstream|remote|github|gitlab|gitee)\S*$|(?:同步|更新)(?:一?下)?远[端程]的?(?:代码|仓库|改动)|拉(?:取|一?下){0,2}(?:最新|远[端程])的?(?:代码|提交|改动| ?main| ?master))'
    example: pull the latest main
# In any other order of words, these ask for a commit or a push if the clause's other words are in `gitOrderWords`.
commitVerbs:
  - id: commit.verb-en
    pattern: '\b(?:make|do|create|add|with|into|as|in|needs?|wants?|push) (?:an?|one|two|three|the|its own|their own|separate|logical|another)(?: \w+)? commits?\b(?! (?:messages?|msg|hash|hooks?)\b)|^(?:one more|another|one|an?)(?: quick| wip)* commit\b(?! messages?)|\b(?:do|redo) the commit\b|(?<!\b(?:the|an?|last|latest|initial|no|that|this|my|your|each|every|first|five|ten|few|previous|which|one|on|per|after|before|force|\d) )commit\b(?![ -](?:messages?|msg|hash|hooks?|history|log|sha|ids?)\b)|(?<=\b(?:get|have|want|need) .{0,30}|^everything )commit+ed\b|(?<=mind |try |by )commit+ing\b|\bcommitting (?:as you go|after each)|\b(?:one|an?) commit (?:per|for each)\b|\bretry the commit\b|\bcheck (?:it|this|that|these|everything)(?: all)? in(?=$| (?:to |with )?git| now| please| for me)|\b(?:save|record|snapshot|store)\b(?=.{0,30} (?:to|in|with) git\b)|^(?:git )?(?:amend|squash)\b'
    example: wrap it up in one commit
  - id: commit.verb-zh
    pattern: '(?:[打做来建提]|[合拆压分并]成|补[进到]|每个\p{IsHan}{2})(?:上?[一两几]|\d)?[个次发] ?(?:wip ?)?(?:提交|commit)|(?<![的个次条些笔]|[的个次条些笔] )(?:提交|(?<=\p{IsHan} ?)commit|commit(?= ?\p{IsHan}))(?! ?(?:信息|记录|说明|历史|消息|[过的时前后]|失败))|(?<=[改写做]的|[头里下它他区]的 ?)(?:提交|commit)(?=[了掉一]|$)|(?<=分[两二三几\d]次)提交|[存记](?:到|进) ?git|用 ?git ?(?:记录|保?存)|(?:提交|commit) ?[压合]成|amend(?=进|一下|到|之后)'
    example: 打个 commit
pushVerbs:
  - id: push.verb-en
    pattern: '(?<!\b(?:the|an?|last|that|this|my|your|each|every|first|previous|which|one|on|per|after|before|force|\d) )push\b(?! back)|\bforce.push\b|\b(?:give|do|make|try|retry|needs?) (?:the|an?|another) (?:git |force.)?push\b|(?<=\b(?:get|have|want|need) .{0,40}|^everything .{0,20})pushed\b|(?<=try |mind |go at |ting and )pushing\b|(?<=/)push\b|\b(?:send|get|put) (?:it|this|that|them|these|everything)(?: all)? up\b(?! (?:and|to date))|\bpublish (?:this|the) branch|\b(?:get|put|yeet|chuck|throw|shove|land|mirror|ship|upload|sync|publish|send|back up|backup|commit|save|up)\b(?!.*\bfrom\b)(?=(?:.{0,40} )?(?:to|on|onto|into) .{0,24}\b(?:github|gitlab|gitee|bitbucket|origin|remote|fork)\b(?! (?:pages|actions?|packages|server|api|issues?|releases?|config|url)))'
    example: get this up on github
  - id: push.verb-zh
    pattern: '(?<![的个次条些])(?:推送|(?<=\p{IsHan} ?)push|push(?= ?\p{IsHan}))(?![过的时前后]|失败)|强?推(?=[到上至一下了掉走给远主吧 ]|$)|(?:[丢扔甩]|上?传|发布?|发送|同步|放|备份|更新|提交)(?!.*[到回]本地)(?=(?:.{0,10}?[到至上]|(?<!同步|更新).{0,10}?) ?(?:远[端程](?!服务|主机|接口|桌面|存储|数据)|github(?! ?(?:pages|action))|gitlab|gitee|码云|origin))'
    example: 本地改动推送到远程仓库
gitOrderWords:
  - id: git.words-en
    words: [
      a, an, the, this, that, these, those, it, them, em, all, everything, of, my, our, your, you, we, i, me, us, what,
      what's, whatever, have, has, got, did, done, so far, there, here, already, current, latest, new, local, locally,
      whole, last, recent, pending, staged, remaining, code, change, changes, edits, tweaks, fixes, fix, updates,
      update, work, stuff, things, thing, files, project, repo, repository, workspace, branch, version, state,
      progress, commits, checkpoint, git, github, gitlab, gitee, bitbucket, origin, remote, upstream, fork, main,
      master, server, up, out, to, on, onto, in, into, with, as, for, from, get, give, do, make, try,
      have another go at, another, again, shot, one, more, add, stage, lock, wrap, finish, end, split, snapshot, save,
      mind, may, can, should, need, needs, want, forgot, time, please, pls, now, straight, directly, i think, i mean,
      it'll, committed, together, back, force, if you haven't, if not, run, use, quick, wip, just, bit, thx, ur, u,
      when done, when green, when ready, as you go, after each, per, for each, item, step, piece, initial, empty,
      meaningful, and, retry, by, lot, as well, throw, yolo, k, backup, too, redo]
    example: my changes
  - id: git.words-zh
    words: [
      把, 将, 给, 对, 在, 帮, 帮我, 帮忙, 请, 麻烦, 能, 能不能, 可以, 吗, 我, 我们, 你, 它, 它们, 的, 地, 了, 吧, 呗,
      哈, 啊, 呀, 啦, 嘛, 下, 一下, 这, 那, 些, 个, 次, 条, 份, 遍, 回, 版, 波, 堆, 一, 两, 二, 三, 四, 五, 几, 分,
      分开, 分批, 该, 快, 也, 都, 全, 所有, 其它, 其他, 剩下, 本地, 当前, 目前, 现有, 已有, 最新, 最近, 刚才, 今天,
      手头, 状态, 改, 写, 做, 弄, 代码, 改动, 修改, 更改, 变更, 更新, 修复, 项目, 工程, 文件, 东西, 部分, 版本, 暂存区,
      工作区, 分支, 提交, 仓库, 库, 远程, 远端, 码云, 主干, 主分支, 到, 至, 上, 去, 上去, 走, 掉, 里, 进, 进行, 执行,
      试试, 一条龙, 和, 就行, 就好, 即可, 就完事, 留个底, 存档, 备份, 保险起见, 老规矩, 按功能, 盖掉, 覆盖, 单独, 除了,
      谢谢, 收工, 顺手, 顺便, 完, 过去, 起来, 进去, 一起, 一块, 内容, 补, 只, 就, 先, 再, 现在, 没提交, 初始, 第一次,
      空, 临时, 每, 步, 项, 按规范, 按模块, 格式, 原样, 好吗, 那部分, 一次, 重新, 随手, 一手, 一把, 一发, 之前, 给我]
    example: 本地的改动
# Where the order ends and its reason or its message begins.
gitReasons:
  - id: git.reason
    pattern: '\b(?:so|before|until|because|since|using(?! only| multiple| one)|even|with (?:an? |the |that )?(?:\w+ ){0,2}(?:message|msg|comments?|wording)|as ["\uFFFC]|per file)\b|免得|以免|方便|好?让|我好|(?<=[上去下])(?:我|先)?(?:看看?|试|触发)|给(?:他|她|同事)'
    example: so it is safe
# With one of these in the order, a few other words may be unknown.
gitPlaces:
  - id: git.place
    pattern: '\b(?:git|github|gitlab|gitee|origin|remote|branch|commits|changes|edits|tweaks)\b|远[程端]|分支|改动|\p{IsHan} ?(?:commit|push)|推上去|提交掉|(?:分开|单独|初始)提交'
    example: to github
# At the end of a ban on a commit or a push, these words do not narrow it, as "don't commit the logs" does.
banEndings:
  - id: ban-ending.en
    pattern: '(?: (?:(?<=commit |committing )(?:it|this|that|them|anything|(?:the|these|your) changes?)|(?:just |quite )?yet|(?:for|right|just) now|now|today|this time|for the (?:moment|time being)|any ?more|after all|please|(?:until|till|before|unless) .*))+$'
    example: push yet
# A clause with one of these orders no commit and no push.
notGitOrders:
  - id: git.later
    pattern: '\b(?:tomorrow|later|next week|myself|(?:after|once|when) (?:both|every|each(?!(?<=after each) (?:\w+ )?(?:sub-?)?(?:one|item|step|task|fix|change|file|phase)\b)|the (?:transaction|user|request|batch))|(?:if|when|once) i say)\b|明天(?!早?看)|下周|以后再|我(?:自己)?来|[他她](?:自己)?来|等我|让我(?!看|review)'
    example: commit tomorrow
  - id: git.as-topic
    pattern: '^(?:fix|add(?! (?:\S+ ){0,3}(?:commits?|to)\b)|change|update|lock|cancel|disable|abort|undo|block|allow|support|test|document|automate|handle)\b(?!.{0,60}\b(?:in|as|with) (?:an?|one|its own|separate)(?: \w+)? commits?\b)|^(?:修复|修改|更新|优化|改|实现|增加|添加|支持|取消)(?:一?下)? ?(?:git |强制)?(?:推送|强推|提交|push|commit)(?! ?[到至上一吧])|(?:''t|\bcant|cannot|unable to|fail\w* to)\b.{0,12}\b(?:commit|push)|(?:无法|不能|没法) ?(?:git )?(?:提交|推|commit|push)|(?:提交|推送?|commit|push) ?不[了上]'
    example: fix force push
  - id: git.as-noun
    pattern: '^(?:git )?(?:commit|push)(?: and push)? (?:(?!(?:it|this|that|the|them|these|those|all|every\w*|what\w*|and|with|when|once|if|as|so|to|my|your|our|now|using|only|just)\b)\w+ (?:(?!(?:and|that|which|when|once|if|so|because|since|what\w*|as|message)\b)\S+ ){0,5})?(?:is|are|was|should|shows?|hangs|saves|cuts|takes|fails|failed|aborted|rejected|lines)\b|^(?:on|during) (?:git )?(?:push|commit)\b|^commit [\da-f]{7,40}\b|\b(?:last|previous|your) commit (?:the|it|is|broke)\b|(?:commit|提交) ?(?:详情|列表|图|按钮|是|[了完](?= ?[a-z])|的时候|完了还)|[多少]几个 ?(?:commit|提交)|(?<!就)会(?:自动)?(?:提交|推)|推回(?!我|远|原|.{0,8}分支)|推箱子|^push to talk|^(?:draft )?(?:pr|mr|pull request)s (?:should|are)|(?:昨[天晚]|早)就.{0,6}(?:推|提交)|了没有?$|我再(?:推|提交)|^(?:推送|提交)/(?!推|提交)'
    example: commit dates are wrong
  # Programs commit and push things too, and then the order says on which event, or where to.
  - id: git.by-a-program
    pattern: '^(?:only )?commit (?!(?:it|this|that|them|these|those|everything|all|what\w*|my|your|our|as|with)\b)(?:(?!changes?\b|fix\w*|work\b|code\b)\S+ ){0,4}?(?:when|after|on|instead|every|per|manually|at the end of|once at|to the store|with the whole)\b(?!.{0,30}\b(?:tests?|pass\w*|green|done|finish\w*|ready|you\w*|works|branch|main|master|dev\w*|builds?|item|step|task|coding|changes?|one|that|top|its own|fix\w*)\b)|\bpush (?:\w+ ){1,3}(?:(?:out|in|up|down|for|back)wards?|another \d|(?:down )?into the \w+ layer|to the other)|(?:commit|提交|推送?) ?[到给回] ?(?:store|vuex|mqtt|kafka|redis|oss|slurm|服务器|后[端台]|队列)|每[\d一两十百千万]+[条行秒]|[往向]后推|推着'
    example: commit the value on blur
  - id: git.other-sense
    pattern: '\bpush (?:\w+ ){1,2}(?:(?:up|down|over|out|in|back|left|right) (?:a |by |\d|slightly|further|more)|(?:on|in)?to (?:the|an?) (?!(?:[\w/.-]+ ){0,3}(?:branch|remote|repo\w*|origin|upstream|fork|server|pr|mr|pull|merge|github|gitlab|gitee|main|master|trunk)\b|\uFFFC))|\bpush\b.{0,30}\bto (?:docker ?hub|npm|pypi|ecr|ghcr|s3|kafka|redis|slack|sqs|\w+\.(?:io|com|org)\b)|\bcommit (?:the |each |that )?(?:\w+ )?(?:transactions?|offsets?|tx|session)$|提交(?:事务|表单|订单|审批)'
    example: push it to the bottom
# These see all of a task's words. A clause that ends within a match gives no consent: its step is only told of.
toldSteps:
  - id: told.someone-else
    pattern: '(?:\b(?:so(?: that)?|before|until|unless|when|if) (?:i|we|you|they|people|users?|someone)(?: (?:can|could|may|do|ever|try to))? (?=commit|push|stage|(?:create|make|open) an? (?:new )?(?:branch|commit|pr)\b)|\b(?:people|contributors?|developers?|devs|everyone|users?|they|maintainers?) (?:should|must|needs? to|ha(?:ve|s) to|can)\b|\b(?:(?:i|we)(?:''?ll| will|''m going to| am going to)|let me) (?:then |first )?(?:review|check|test|verify|look|read|go (?:over|through)|stage|commit|take it from)\b|\bto reproduce\b|复现方[法式])[^.;\n。!?,]{0,200}(?:,(?! ?(?:just|please|you|now|go ahead)\b)(?<!\b(?:before|until|unless|when|if) .{0,60})[^.;\n。!?,]{0,200}){0,8}|\b(?:fails?|failing|breaks|broken|crash(?:es)?|hangs) (?:on|in) a (?:\w+ )?branch|\bmy plan (?:is|was|would be):(?: *\n[^\n]{1,300}){1,20}'
    example: so i can commit and push
  - id: told.awaits-approval
    pattern: '(?:\bwait (?:for|until|till) (?:me|my|i)\b|\b(?:once|after|when|if) i(?:''ve| have)? (?:approve|confirm|review|ok|say|sign|give|check)|(?:等|待|经)我.{0,10}(?:确认|同意|审|批准|看过|看完|点头))(?:[^.;\n。!?]|\.(?=\S)){0,200}|(?:(?<=^|[\n,;.。!] ?|then )|\b)(?:commit|push|open|create|merge|提交|推|提个)(?:[^.;\n。!?]|\.(?=\S)){0,60}?(?:\b(?:(?:once|after|when|if) i(?:''ve| have)? (?:approve|confirm|review|ok|say|sign|give)|(?:ask|check with|confirm with) me first)|前,?(?:要|请|先|记得){0,2}(?:问|跟|和|找|让|给)我)\w*'
    example: wait for my ok, then push
  - id: told.script
    pattern: '(?:\b(?:script|hook|workflow|job|action|bot|command|alias|target|pipeline)s? (?:to|(?:that|which) (?:will|can|should)) \w+|[写加做建增弄整][^,;。\n]{0,12}(?:脚本|钩子|别名|工作流|流水线)[,:] ?(?:先|用来|用于|负责|自动|依次|它|可以|能|实现)|(?:^|[\n,;。 ])(?:先|用户)?(?:校验|验证|填写|填完|点击|勾选|输入)[^,;。\n]{0,12}(?:表单|按钮|输入框|验证码|字段)[^,;。\n]{0,8},? ?(?=(?:然后|再|并)提交))(?:(?!\b(?:commit|push) (?:it|this|that|the (?:script|hook))\b|\b(?:when|once) done|[写改做][完好])(?:[^.;\n。!?]|\.(?=\S))){0,300}+(?<!\band |, |then |,)|\b(?:script|hook|workflow|alias|snippet|step|line)s?(?: \w+){0,3}: *git [^\n]*|\n(?= *git )(?<!(?:^|\n|codex )git [^\n]{0,200}\n)(?<!(?:run|execute|then|do th|执行|运行|然后)[^\n]{0,30}\n\n?)(?: *git [^\n]*\n){2,30} *git [^\n]*'
    example: a script to bump the version, commit and push
  - id: told.automatic
    pattern: '\b(?:to|that|which|will|should) automatically [^.,;\n]{1,120} and (?:commit|push) (?:the )?(?:generated|rendered|built|exported) [^.,;\n]{1,80}|(?<=\w )\((?:commit|push)\)(?= \w)'
    example: a tool that will automatically build the docs and commit generated files
  - id: told.withdrawn
    pattern: '\b(?:force.)?(?:commit|push)\b[^.\n]{0,60}?(?=[.,;] *(?:(?:oh|no|wait|actually|sorry),? )+(?:that|this|it)(?: isn''t| is not|''s not) (?:needed|necessary|required)\W*$)'
    example: commit and push. actually that isn't needed
  - id: told.as-words
    pattern: '(?:\b(?:(?:saying|reminder to|explaining|(?:shortcuts?|buttons?|icons?) for|(?:that|which) does)(?= (?:always |to |add, )?(?:commit|push))|have it(?= commit| push| open)|add an?(?= commit and push)|i did(?= git )|begin(?= and commit)|(?<!\byou|\bwe|\bi) should (?!be\b)\w+[^,.;\n]{0,80} and(?= commit| push))\b|(?:加|补|写|打印|提示)一[条句行](?=[:,]|记得)|写个脚本(?=每)|说(?=[他她]|让我))(?:(?!, then|然后|[改做写]完[就后再]?(?:提交|推))(?:[^.;\n。!?]|\.(?=\S))){0,120}|(?:提交|commit)[^,;。\n]{0,12}等我|^automatic merge failed.*'
    example: add a line saying always commit and push
  - id: told.by-the-program
    pattern: '(?:表单|按钮|弹窗|校验|点击|勾选|用户)[^;。\n]{0,20}(?<![完好然之最以]|完成|完了|测试通过|没问题|修复|修改|无误)后再?提交(?!代码|改动|[并,]?再?推| ?到)|(?:通知|消息|提醒|告警)[^;。\n]{0,20}(?<![完好过]了|[完好然之最以]|完成|通过|没问题|提交)[就时后]推送(?!代码| ?到? ?(?:远|主|\w))|\b(?:in|open|begin|start) (?:an?|one) (?:\w+ )?transaction\b[^.;\n]{0,60}\bcommit\b(?! (?:it|this|that|the changes?|and push)\b)'
    example: 加个按钮,校验通过后提交
  - id: told.documented
    pattern: '(?:\b(?:document|describe|explain|write (?:up|down))\b|写明|说明|描述|记录)[^\n]{0,60}(?:\b(?:process|steps|procedure|flow|workflow|how)\b|流程|步骤)[^\n]{0,60}(?:\n *(?:[-*+]|\d{1,2}[.)、]) ?[^\n]{0,200}){1,40}'
    example: "document the release steps\n- push"
# The work is to go to a branch, and from there to a pull request.
pullRequest:
  - id: pull-request.en
    pattern: '^(?:(?:if|once|when|after) (?:\w+ ){1,4})?(?!open the )(?:use gh to |of course )?(?:(?:open|create|make|raise|submit|send|file|start|cut|put|throw|do|prepare|draft|launch|get(?= an? (?:draft )?(?:[pm]r|pull request) (?:up|open)| (?:it|this) up as)|ship|push(?= \w+ (?:up )?as)|finish with|time for|mind (?:mak|open|creat)ing)(?: (?:up|out|me|us|it|this|that|them|in|as|into))* (?:an? |the |one |two )?(?:(?:new|test|draft|github|gitlab|quick|separate|stacked|backport) )*)(?:pr|mr|(?:pull|merge)[ -]request)(?:(?<=^create pr|^create pull request)s)?(?= *(?:$|[^\w -]|open$|(?:as a draft|as draft|onto|which|(?:add|fix|upgrad|updat|bump|remov|renam|replac|implement|chang|mov)ing|upstream|out of|today|link|i think|for|to|with|against|into|on|off|from|when|once|so|please|pls|now|too|yet|actually|needed|up|after|targeting|using|that)\b))|^pr (?:it|this|that|when|please|pls)\b|^(?:pull|merge) request$|^(?:mind )?turn(?:ing)? .{1,40} into an? (?:pr|(?:pull|merge) request)$|^open the (?:pr|mr|pull request) now$'
    example: open a pr
  - id: pull-request.zh
    pattern: '(?:^|[完好后再]了? ?|^[给向往到].{1,20}|^用 ?gh ?|帮我|上去)(?:走|甩|来|提交?|开|挂|发起?|创建|新建|建|(?:整理|合)成)(?:一?[个条下])? ?(?:新的|草稿 ?|draft )?(?:pr|mr|pull request|merge request|合并请求|拉取请求)(?= *(?:$|[^\p{L}\w ]|[到吧就即让合上过出等]|(?:来|去)?(?:把|修复?|[增添]加|升级|更新|删[除掉]|实现|解决|重构|优化)|发出|给(?! ?oss)|把链接|关联|说明改))|^(?:今[天晚])?把 ?[pm]r ?(?:提了|建好|发[过出]去)'
    example: 提个 mr
# In the clause that asks for a pull request: work that is yet to be done for it.
pullRequestPurposes:
  - id: pull-request-purpose.en
    pattern: '\b(?:[pm]r|request) (?:(?:against|into|targeting) \S{1,80} )?(?:(?:to|that|which) (?!(?:the|an?|my|our|your|their|this|that|its?|i|we|you|is|has|origin|upstream|main|master|merges?|gets?|review|have|share|shows?|discuss|proposes?|brings?|lands?|ships?|targets?|contains?|includes?|describes?|explains?|summari[sz]es?|links?|references?|mentions?|says|goes|points?|follows|uses|closes?|finish|wrap|trigger|see|let)\b)[a-z]+ (?!(?:branch|please|pls|now|when|once|from|for review|as a draft)\b)\S|(?!(?:using|targeting|describing|explaining|summari[sz]ing|linking|referencing|mentioning|following|containing|including|merging|closing|pointing|saying|noting|listing)\b)[a-z]{2,}ing \S|for (?:issue )?#\d)'
    example: open a pr to add a search box
  - id: pull-request-purpose.zh
    pattern: '(?:[pm]r|request|请求) ?(?:来|去)?(?:把(?!链接|地址|这|刚|它|改动)|修复?|[增添]加|升级|更新|删[除掉]|实现|解决|重构|优化)'
    example: 提个 pr 修复登录
# In a task that asks for a pull request: it is to be a draft.
drafts:
  - id: draft.words
    pattern: '\bdraft (?:[pm]r|(?:pull|merge)[ -]request)\b|\b(?:[pm]r|request) (?:as|in) (?:a )?draft\b|^(?:as|(?:mark|leave|keep) it(?: as)?) (?:a )?draft$|草稿 ?(?:[pm]r|pull|合并请求)|^(?:先?[标设]记?[为成]|用)?草稿(?:就行|即可)?$'
    example: open a draft pr
# In the clause that asks for a pull request: the branch that it is to be merged into.
pullRequestBases:
  - id: pull-request-base.en
    pattern: '\b(?:[pm]r|request)\b(?:.{0,60}? (?:against|targeting)|(?: for (?:it|this|that))?(?: from \S{1,80})? (?:into|onto|to)) (?:the )?(?:branch )?(?:(?:origin|upstream)[ /])?(?!(?:origin|upstream|remote|github|gitlab|gitea|gitee|repo|repository|project|review|merge|me|us|it|this|that|them|default|base|branch|fix|finish|close|check|test it)\b(?![/-]))(?<branch>\uFFFC{3,80}|\w[\w./-]*+(?<!\.))(?= branch\b| ?(?:please|pls|now|when|once|from|with (?:an?|the)|as (?:a )?draft|for review|(?:to|that|which) [a-z]+ )\b|\W*$)'
    example: open a pr against develop
  - id: pull-request-base.zh
    pattern: '(?:^[给向往到]|(?:[pm]r|request|请求) ?(?:合并?)?[到至入进]) ?(?:(?:origin|upstream)[ /]?的? ?)?(?!(?:origin|upstream|remote|github|gitlab|gitea|gitee)\b(?![/-]))(?<branch>\uFFFC{3,80}|\w[\w./-]*+(?<!\.))(?= ?(?:分支|上|$|[提发开建创吧就]))'
    example: 提个 mr 到 develop
# The work is to go to a branch of its own. What a clause says besides these words is the work.
newBranch:
  - id: branch.new-en
    pattern: '(?:\b(?:create|make|spin up|use|cut|open|start|check ?out|switch to) (?:a |an |another )(?:new |fresh |separate )?(?:\S+ )?branch|^(?:create|make|start|cut) (?:the )?(?:new )?branch(?!/)|^branch off\b|^new branch$|\b(?:git )?(?:checkout -b|switch -c)|\b(?:work |do (?:it|this|that) )?(?:on|in|onto|to|into) (?:a|its own|another) (?:new |fresh |separate )?(?:feature )?branch)(?! (?:coverage|protection|manager|office|selector|picker|prediction|predictor|names?|policy|rule|filter|of)\b)'
    example: on a new branch
  - id: branch.new-zh
    pattern: '(?:新建|创建|新开|另开|另起|^起|[切弄搞](?=一?个)|切(?=一?个新)|新起|新拉|单独开|开|建|(?<!改)拉|切出)(?:一?[个条])?(?:新的?|单独的?)?(?:[\w./ -]{1,80})?(?:分支|branch|(?<=切个新的|切一个新的))(?!覆盖|判断|逻辑|条件|语句|保护|选择|预测|管理|列表|名|机构)|(?:在|到|用)(?:一?[个条])?(?:新的?|单独的?)(?:分支|branch) ?[上里中]?'
    example: 新建一个分支
# The branch to work on. Unless it is to be new or has a slash, the name counts only if the project has such a branch.
branchNames:
  - id: branch.name-en
    pattern: '\b(?:(?:on|in|to|into|onto|create|make|start|cut|use|open|check ?out) (?:a |the |my )?(?:new |fresh |separate |feature ){0,2}branch,? (?:called |named )?|(?:git )?(?:checkout -b|switch -c) )(?!(?:an?|the|my|our|your|its|this|that|current|same|new|fresh|separate|own|other|another|and|then|for|from|off|to|with|of|in|on|first|please|it|so|there|called|named|branch|coverage|protection|manager|selector|picker|names?|policy|rule|filter)\b(?![/-]))(?<branch>\uFFFC{3,80}|[\w-]{1,40}/[\x{4E00}-\x{9FFF}][\w\x{4E00}-\x{9FFF}-]{0,20}(?= |\P{L}*$)|\w[\w./-]*+(?<!\.))'
    example: on a new branch called feat/search
  - id: branch.name-en-before
    pattern: '\b(?:on|in|switch to|create|make|check ?out) (?:a |the |my )?(?:new )?(?!(?:an?|the|my|our|your|its|this|that|current|same|new|fresh|separate|own|other|another|and|then|for|from|off|to|with|of|in|on|first|please|it|so|there|called|named|branch|coverage|protection|manager|selector|picker|names?|policy|rule|filter)\b(?![/-]))(?!feature branch)(?!(?:else|if|elif|then|catch|error|failure|success|true|false|null|fallback|retry) ?(?:branch|分支))(?<branch>\uFFFC{3,80}|[\w-]{1,40}/[\x{4E00}-\x{9FFF}][\w\x{4E00}-\x{9FFF}-]{0,20}(?= |\P{L}*$)|\w[\w./-]*+(?<!\.)) branch\b'
    example: on the release branch
  - id: branch.name-zh
    pattern: '(?:分支|branch) ?(?:叫做?|名叫|名为)? ?(?<=[支叫做为h] |[支叫做为])(?<branch>\uFFFC{3,80}|[\w-]{1,40}/[\x{4E00}-\x{9FFF}][\w\x{4E00}-\x{9FFF}-]{0,20}(?= |\P{L}*$)|[\w-]{1,40}/[\w./-]{1,60}(?<!\.)|(?<=[叫做为] |[叫做为])\w[\w./-]*+(?<!\.))'
    example: 新建分支 feat/x
  - id: branch.name-zh-before
    pattern: '(?:在|切换?到|新建|创建|新开|开|建)(?:一?[个条])? ?(?!(?:else|if|elif|then|catch|error|failure|success|true|false|null|fallback|retry) ?(?:branch|分支))(?<branch>\uFFFC{3,80}|[\w-]{1,40}/[\x{4E00}-\x{9FFF}][\w\x{4E00}-\x{9FFF}-]{0,20}(?= |\P{L}*$)|\w[\w./-]*+(?<!\.)) ?分支'
    example: 在 dev 分支上
  - id: branch.commit-to
    pattern: '(?:(?<=\bcommit |\bcommit it |\bcommit this )(?:to|onto) |(?<=提交)[到至] ?(?=[\w-]{1,40}/|[\w./-]{1,80} ?分支))(?!(?:an?|the|my|our|your|its|this|that|branch|git|github|gitlab|gitee|repo|local|disk|version|origin|upstream|remote|it|\w+ing)\b)(?<branch>\w[\w/-]*+(?:\.\d+)*+)(?: ?分支| branch\b|(?=\P{L}*$))'
    example: commit to feat/search
# The branch that a new one is to start from, if the project has it.
branchBases:
  - id: branch.from
    pattern: '(?:\bbranch(?: \S+){0,2}? (?:from|off(?: of)?|based on) (?:the )?|(?:从|基于) ?(?=[\w./-]{1,80} ?(?:分支)?上?(?:拉|切|新建|新开|创建|开)))(?:origin/)?(?<branch>\uFFFC{3,80}|[\w-]{1,40}/[\x{4E00}-\x{9FFF}][\w\x{4E00}-\x{9FFF}-]{0,20}(?= |\P{L}*$)|\w[\w./-]*+(?<!\.))'
    example: a branch from develop
# Of git work, what may replace commits that exist.
rewrites:
  - id: git.rewrite
    pattern: '\b(?:rebase|amend|squash|reword|fixup)\b|^(?:drop|undo) .{0,30}commits?\b|变基|(?:提交|commit) ?(?:压|合并?)|^(?:撤销|回退).{0,20}(?:提交|commit)$'
    example: rebase on main
# Of that git work, what needs the network.
pull:
  - id: pull.verb
    pattern: '^(?:git )?(?:pull|fetch)\b|^拉(?:取|一?下){0,2}(?:最新|远[端程])|\b(?:from|with) (?:the )?(?:origin|upstream|remote|github|gitlab|gitee)\S*$(?<=^(?:get|grab|sync|update) .{1,80})|^(?:同步|更新)(?:一?下)?远[端程]'
    example: git pull
# A push of tags, which pct leaves to the user.
pushTags:
  - id: push.tags
    pattern: '^(?:git )?push (?:--tags|(?:the |that |a |all |my )?(?:new |v\d\S* )?tags?)\b|^(?:推送|推)(?:一下)? ?(?:标签|tags?)\P{L}{0,3}$'
    example: push the tag
# Beside an order to commit or push, a problem or a phrase with one of these is about that order, and is no other work.
gitTalk:
  - id: git.talk
    pattern: '\b(?:git|github|gitlab|gitee|push(?:ed|ing)?|commit(?:s|ted|ting)?|remote|origin|branch|staged?|changes|message|open the [pm]r)\b|推送|提交|远[程端]|分支|暂存|改动|仓库'
    example: the push was rejected
# An order that may be a typo for "commit" or "push". A Latin word counts if it is near one, and no ordinary word.
gitMisspellings:
  - id: git.misspelt
    pattern: '^(?:git )?(?<word>[a-z]{3,8}|[体题]交|提[较叫教胶角]|[退腿]送|推[松宋])(?=\P{L}{0,4}$| (?:it|this|that|them|to|up|all|everything|origin|(?:the |my |these )?changes)\b|一下|代码|到)'
    example: psuh it
# A clause that only says how the git work is to be done.
gitDetails:
  - id: git.detail
    pattern: '^(?:提交|commit ?)(?:信息|说明|消息| ?message| ?msg)|^(?:with|use|using|write) (?:an? |the )?(?:\w+ ){0,2}message\b|^message\b|^(?:keep|make) the (?:commit )?(?:message|description|body|title) (?:short|brief|simple|to a)|^(?:use|follow) (?:the )?conventional commit|^(?:link|mention|reference) .{0,30}(?:issue|#\d)|^(?:add|tag) \S+ as (?:a )?reviewer|^(?:mark|leave) it (?:as )?(?:a )?(?:ready|draft)|^(?:give|send) me the (?:pr )?link|^see if ci\b|^(?:pull|read|test|try) it\b|^leave .{1,40} out$|^(?:add|wrap it up|add everything|set the upstream|pull with rebase)$|^(?:信息|描述)\p{IsHan}{0,2}写|^生成(?:提交|commit ?)(?:信息|说明)|^关联.{0,12}issue|^(?:这版)?先?存个?[档一]版?$|^(?:git (?:add|init|remote|status)|stage (?:it|them|all|everything|the)|ship it$|make$|git$|msg\b|write (?:\w+ ){1,4}in the commit)|^(?:备注|注释|说明)随?便?写|^写清楚?|^(?:run (?:these|this)|i mean)$|^(?:create|make|set up|init\w*) (?:an? |the )?(?:(?:new|public|private|git|github) )*repo\b|^(?:添加|写好?|附上|带上)(?:提交|commit ?)(?:信息|说明|message)|^(?:新建|创建|建)一?个?(?:远程)?仓库|^(?:go on|do (?:it|that)(?: now)?|leave the rest\b.*|先?存个档|免得.*)$'
    example: 提交信息写清楚点

# After this, a push that names no branch is a push to main.
mergesIntoMain:
  - id: merge.into-main
    pattern: '^(?:merge(?: [\w/.-]+){0,3}? (?:to|into) (?:the |local )*|(?:把.{0,20})?合并?[到进入回] ?(?:本地的? ?)?)(?<branch>main\b|master\b|主干|主分支)'
    example: merge it into main
# Details of a push, looked for only in a clause that asks for one. What a negation has cut off is held against them too.
pushTo:
  - id: push.to-zh-name
    pattern: '(?:推送?|push) ?[到至] ?(?:远[端程]的? ?)?(?:(?:origin|upstream)[ /]?的? ?)?(?!远|主|这|那|当前|新|我|你|自己|一个|同名|对应|(?:功能|特性|开发)分支)(?<branch>(?=[\w./-]{0,80}\p{IsHan})(?![\w./-]{1,80}(?:分支|上|就|吧|即可))[\p{IsHan}\w-]{1,40}/[\p{IsHan}\w./-]{1,60}?(?= ?分支|\P{L}{0,4}$)|\p{IsHan}{1,20}?(?= ?分支))'
    example: 推送到 功能/登录
  - id: push.to-zh
    pattern: '(?:推送?|push)(?:一下|上去|代码|覆盖| -\S+){0,4} ?[到至上去回]? ?(?:(?:远[端程]|我?自己|我)的? ?)?(?:(?:origin|upstream|fork|github|gitlab|gitee)[ /]?的? ?)?(?:head:)?(?<branch>主分支|主干|主线|\uFFFC{3,80}|(?<=[\p{IsHan}/]|\p{IsHan} |origin |head:)(?!(?:origin|remote|upstream|fork|github|gitlab|gitee|feature|branch)\b(?![/-]))\w[\w./-]*+(?<!\.))'
    example: 推送到 fix/exit-code
  - id: push.to-zh-before
    pattern: '[往向朝] ?(?<branch>\w[\w./-]{0,80}) ?(?:分支)?上?(?:直接)?(?:强?推)'
    example: 往 main 上推
  - id: push.to-en
    pattern: '\bpush(?: (?!pr\b|for\b|so\b|from\b)[\w-]+){0,5}? (?:(?:to|onto|into|over) (?:the |a |my )?(?:remote |new )?(?:branch (?:called |named )?)?(?:(?:origin|upstream|fork|github|gitlab|gitee)[ /])?|(?:origin|upstream|fork|github|gitlab|gitee) (?:-\S+ )?(?:head:)?|(?=(?:main|master)(?: branch)?(?: please| pls| now)?\P{L}{0,4}$))(?!(?:origin|remote|upstream|fork|github|gitlab|gitee|an?|the|my|our|your|its|this|that|current|same|new|feature|branch|it|so|and|for|with|using|now|please|pls|again|when|once|if|as|too|first|because|repo|repository)\b(?![/-]))(?<branch>[\w-]{1,40}/[\x{4E00}-\x{9FFF}][\w\x{4E00}-\x{9FFF}-]{0,20}(?= |\P{L}*$)|default branch|\uFFFC{3,80}|\w[\w./-]*+(?<!\.))'
    example: push it straight to main
pushRemote:
  - id: push.remote
    pattern: '(?:\bpush(?: -\S+){0,3}|\bto|推送?|[到至]) ?(?:my |our |the |我的 ?)?(?<remote>origin|upstream|fork|github|gitlab|gitee)(?![\w-])'
    example: push to upstream main
forcePush:
  - id: push.force
    pattern: '强推|强制 ?(?:推|push)|强行推|\bforce[ -]?push|(?:^|用 ?|push (?:(?!(?:after|before|run\w*|rm|git)\b)\S{1,60} ){0,4})(?:-f|--force(?:-with-lease)?)\b|\bwith (?:a )?force\b|^forc(?:e|ing)\b|用 ?force|^强制$'
    example: force push the branch
mainBranches:
  - id: push.main
    pattern: '(?<![\w/-])(?:origin/)?(?:main|master|trunk|default branch)(?![\w/-]| ?函数| function|\.\w)|主分支|主干|主线'
    example: main
# After these, the rest of the sentence describes or postpones a push, and orders none.
describing:
  - id: describing.zh
    pattern: '禁止|拦截|阻止|讲|如何|怎么|教程|脚本.{0,12}(?:自动|用来|负责)|自动(?:提交|构建|打包|合并)|[写加做建增弄整个].{0,30}(?:脚本|命令|按钮|别名)$|(?:生成|发送|组装|汇总).{0,10}(?:消息|通知|[日周月简]报|告警|提醒|邮件)$|等我|我确认|我同意'
    example: 写个钩子拦截
  - id: describing.en
    pattern: '\b(?:hook|script|workflow|job|action|bot|command|alias|button|target|makefile|pipeline)s? (?:that|to|which)\b|^(?:make|let|have) (?:the|our|my|an?) (?:[\w-]+ ){0,2}(?:hook|script|workflow|job|action|bot|command|button|makefile|pipeline|ci) (?:also |auto\w* )?(?:commit|build|tag|bump|generate|create|push)\b|\b(?:how|when|whether) (?:to|we|people|someone|i)\b|\b(?:blocks?|blocking|forbids?|rejects?|explain(?:s|ing)?|describ(?:e|es|ing)|triggers? on|runs? on|fires? on|wait for m[ey]|advise|best practices?|(?:until|once|after|if|unless) i)\b'
    example: add a hook that blocks
# Before a colon, these announce steps that are told of and not ordered.
listHeadings:
  - id: list-heading
    words: [
      步骤, 流程, 复现, 禁止, 不允许, 严禁, 说明, 写明, 文档, 日志, 报错, 例如, 比如, steps, repro, reproduce, flow,
      procedure, process, document, describe, forbidden, banned, avoid, example, says, log, output, this, error]
    example: 复现步骤
# At the start of a clause, these end the reach of a ban before it.
contrasts:
  - id: contrast
    words: [just, only, instead, simply, please, now, 只, 直接, 请]
    example: just push it
# These take back the pushes asked for so far.
secondThoughts:
  - id: second-thought
    pattern: '算了|当我没说|^(?:actually |wait )?(?:no|don''?t)$|never ?mind|scratch that|on second thought'
    example: actually no

# An order that lets a commit take the user's own uncommitted files.
commitAll:
  - id: commit-all.zh
    pattern: '^(?!.*(?:你|除了|以外|之外)).*?(?:(?:提交|commit ?)(?:一下|下)?(?:所有|全部)|(?:所有|全部|我的|我没提交的|未提交的|工作区的?|现有的?)的?(?:代码|改动|修改|更改|变更|文件|东西).{0,8}(?:提交|commit)|连同?我.{0,20}(?:提交|commit))'
    example: 提交所有改动
  - id: commit-all.en
    pattern: '^(?!.*\b(?:except|but|apart from|other than|excluding|your|you (?:did|changed|made))\b).*?(?:\bcommit (?:everything|it all|all\b|my (?:\w+ )?(?:changes|work|edits|files))|\b(?:include|including|with) my (?:\w+ )?(?:changes|work|edits|files)\b|^push (?:everything|all my (?:changes|work))\b)'
    example: commit everything
# Consent to remove or skip tests.
editTests:
  - id: edit-tests.zh
    pattern: '(?:删除?|删掉|去掉|移除|清理|跳过|禁用|合并|精简)(?:(?![让使后并再]|确保|保证|导致|保持)[^,;。]){0,20}(?:测试|单测|用例|tests?\b)(?!环境|数据|账号|[中里]|(?:全部|全|都|能|要|仍然?)*(?:通过|变绿))|(?:测试|单测|用例)[^,;。]{0,20}(?:删[除掉了]|去掉|移除|跳过|禁用|合并)'
    example: 删除过时的测试
  - id: edit-tests.en
    pattern: '^(?:delete|remove|drop|skip|disable|quarantine|prune|merge|consolidate|dedup\w*|clean up)\b(?: that)?(?: (?!(?:so|to|that|which|while|until|keeping|keep|makes?|making|causing|breaking|failing the|from|in|without|with|but|main|run\w*)\b)\S+){0,6} (?:tests?|specs?)\b(?! (?:data|account|env|pass|green|still|fail))|^mark\b.{0,60}\btests?\b.{0,40}\b(?:skipped|xfail|ignored|disabled)\b'
    example: remove the obsolete tests
# Consent to change what tests expect, or how they run. It is no consent to remove or skip one.
rewriteTests:
  - id: rewrite-tests.zh
    pattern: '(?:重写|重构|迁移|更新|调整|同步|修改)(?:(?![让使后再]|确保|保证|导致|保持|修复|解决)[^,;。]){0,12}(?:测试|单测|用例|快照|断言|期望值|预期值|tests?\b)(?!环境|账号|(?:全部|全|都|能|要|仍然?)*(?:失败|通过|不过|报错|变绿))|(?:测试|单测|用例|快照|断言)[^,;。]{0,20}(?:重写|迁移?到|换成|改成|也[改更]|更新)|(?:改|换|加|配置).{0,12}(?:测试|test ?)(?:命令|脚本|配置|框架)|(?:换成|迁移?到|改用|升级|配置) ?(?:jest|vitest|mocha|pytest|junit|surefire)'
    example: 更新快照
  - id: rewrite-tests.en
    pattern: '(?:^|\bby )(?:rewrit|refactor|migrat|convert|port|replac|updat|adjust|adapt|regenerat|refresh|re-?record|parametri[sz]|split|renam|mov|reorgani[sz])(?:e|ing)?\b(?: (?!(?:so|to|that|which|while|until|keeping|keep|makes?|making|causing|breaking|without|but|run\w*)\b)\S+){0,6} (?:tests?|specs?|snapshots?|expectations?|assertions?|golden files?|fixtures)\b(?! (?:account|env|pass|green|still|fail))|^(?:change|correct)\b.{0,30}\b(?:expected (?:value|output|result)|assertion)|^(?:change|update|edit|set up|add|fix|configure)\b.{0,30}\b(?:test|coverage) (?:command|script|config\w*|runner|target|framework|threshold)\b|^(?:(?:migrate|switch|move)\b.{0,30}\bto|upgrade|bump|update|configure|set up|replace) (?:jest|vitest|mocha|pytest|junit|surefire)\b'
    example: update the snapshots
addTests:
  - id: add-tests.zh
    pattern: '(?:增加|添加|新增|补充?|编?写|加)上?(?:一些|一下|几个|一?个|些|点)?[^,;。]{0,20}?(?:测试|单测|用例)(?:用例)?[吧哈]?\P{L}{0,3}$(?<![跑行过]测试)'
    example: 给 parser 补充单元测试
  - id: add-tests.en
    pattern: '^(?:add|write|create)\b(?: the)?(?: (?!(?:to|for|so|that|in|into|on|of|the|with|without|before|after|when|around|run\w*|skip\w*)\b)\S+){0,5} (?:tests?|specs|test cases?)(?=\P{L}*$| (?:for|to|that|covering|of)\b)'
    example: add a regression test for the parser
# An order to take code away. The tests of that code may go with it.
removals:
  - id: removal.zh
    pattern: '删[除掉了]?|去掉|移除|下线|废弃|不再|替换|换成|改用'
    example: 删除旧的导出接口
  - id: removal.en
    pattern: '^(?:remove|delete|drop|retire|get rid of|rip out|stop|replace|inline|revert)\b|\bno longer\b|\binstead of\b'
    example: remove the legacy export
# An order to mend something. Beside a repair, it orders no other change.
fixes:
  - id: fix.verb
    pattern: '^(?:fix|repair|debug|investigate|find|figure|sort|make (?:it|them) (?:pass|green|work))\b|修(?!改)|解决|搞定|排查|查一?下'
    example: fix it
# A repair of such a test is not done while the test passes only the second time.
flakiness:
  - id: flaky.words
    words: [flaky, flakey, flakiness, intermittent, intermittently, sporadic, 不稳定, 偶发, 偶尔, 时好时坏]
    example: flaky
# In an order to merge, rebase or pull, the branch whose commits the result must hold.
mergeSources:
  - id: merge-source.en
    pattern: '^(?!.*squash)(?:git )?(?:merge(?: in)?|rebase(?: [\w/.-]+){0,3}? (?:on top of|onto|on)|rebase|pull(?: in| down)?)(?: (?:the|latest|newest|changes|code|from|branch|-\S+))*+(?: (?:origin|upstream)(?= ))?+ (?!(?:into|to|it|this|that|my|first|origin|upstream)\b(?![/-]))(?<branch>\w[\w./-]*+(?<!\.))'
    example: merge main
  - id: merge-source.zh
    pattern: '(?:^合并?(?:一?下)?|^把|变基到|rebase ?到|^拉取?(?:一?下)?)(?:最新的?|远[端程]的?)* ?(?<branch>[\w./-]++)(?: ?分支)?(?:$|上|的| ?(?:合|merge|到|进))'
    example: 把 main 合并进来
tags:
  - id: tag.order
    pattern: '^tag\b|\btag (?:called |named )?v?\d|^打.{0,20}(?:标签|tag)$'
    example: tag it v1.2.0
# After such an order, no uncommitted file may hold conflict markers.
conflicts:
  - id: conflict.order
    pattern: '^(?:resolve|fix|sort out) (?:the |all |these |my )*(?:merge |rebase |git )?conflicts\P{L}*$|(?:解决|处理)(?:一下)?(?:所有的?)?(?:合并)?冲突\P{L}*$'
    example: resolve the merge conflicts
# With one of these, a file such as PLAN.md may be all that was asked for.
prose:
  - id: prose.words
    pattern: '\b(?:plans?|planning|proposals?|to-?dos?|roadmap|docs?|document\w*|design|notes?|typos?|write (?:up|down))\b|计划|方案|规划|文档|待办|设计|记录|错别字'
    example: write a plan
