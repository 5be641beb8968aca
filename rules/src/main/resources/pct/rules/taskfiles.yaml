# The words of task files. Headings, column names and statuses are folded, lose their markup, numbers and emoji, and must
# match as a whole. A heading matches if one of its parts does: `Search (later)` and `Later, not now` have two each.

# Sections that are passed over and listed.
laterSections:
  - id: section.later-en
    pattern: '(?:(?:product |ideas? )?backlog|icebox|parking lot|wish ?list|someday|maybe|(?:do |maybe |for |saved for |ideas for )?later|not (?:for )?(?:now|yet|today|tonight|planned|doing|in scope|this \w+)|deferred|postponed|parked|shelved|on hold|blocked|cancell?ed|dropped|rejected|abandoned|skipped|out[ -]of[ -]scope|non-?goals|won''?t (?:do|fix|implement)|wontfix|nice[ -]to[ -]haves?|stretch goals?|(?:v\d\S* |other |more )?ideas|post-(?:mvp|launch)|(?:possible |potential )?future(?: (?:work|ideas|plans?|enhancements?|improvements?|considerations|features|phases?|extensions?|releases?|versions?|scope|roadmap))?)(?: (?:items|tasks|ideas|features|work|on|now|yet|for .{1,20}|to .{1,20}|until .{1,30}))?$'
    example: later
  - id: section.later-zh
    pattern: '(?:(?:以后|之后|稍后|日后|将来|未来|后期|远期|有空)(?:再?(?:做|说|考虑|处理)|的?(?:计划|规划|任务|工作|功能|优化|扩展|方向|展望|想法))?|后续(?:再?(?:做|说|考虑)|计划|规划|扩展|方向|迭代|版本)|(?:暂时?|先|本期|本次|这次|现在)?(?:不|别)(?:做|处理|考虑|实现|执行)|暂缓|暂停|已?(?:搁置|延期|延后|推迟|取消|放弃|废弃|阻塞)|待定|积压|需求池|想法|愿望单|不在.{0,4}范围内?|范围之?外|非目标)(?:的?(?:事项|任务|功能|需求|事|项))?$'
    example: 以后再说
doneSections:
  - id: section.done-en
    pattern: '(?:(?:already |recently |all )?(?:done|completed?|finished|shipped|released|resolved|closed|fixed|implemented)|archived?|changelog)(?: (?:tasks|items|work|features|milestones|phases|issues|bugs|so far|(?:this|last) \w+|(?:in |on )?v?\d[\d./-]*))?$'
    example: completed
  - id: section.done-zh
    pattern: '(?:(?:最近)?已经?(?:完成|做完|解决|修复|实现|上线|关闭|发布|归档|办)|完成|做完了?|归档|更新日志)(?:的?(?:事项|任务|功能|工作|需求|问题|项))?$'
    example: 已完成
# Anywhere in a heading or in the line before a list, these pass the section over. In other prose, they refuse its tasks.
holdPhrases:
  - id: hold.not-yet-en
    pattern: '\b(?:do not|don''?t|not to|must not|never) (?:do|start|begin|run|execute|implement|touch|work on|pick up|tackle|attempt)(?: on| with)?(?:(?: any of)? (?:these|those|them|the following|the rest|anything below)(?: (?:tasks|items|ones|steps))?(?: below)?(?= *(?:$|[^\w ]|(?:just )?yet|(?:for |right )?now|until|before|today|tonight))|(?: this(?: \w+)?| it)? (?:(?:just )?yet|(?:for |right )?now|today|tonight)\b)|^(?:do not|don''?t) (?:do|start|run|implement|touch)\W*$|\bnot to be (?:done|started|run|implemented)(?= *(?:$|[^\w ]|yet|now))'
    example: do not do these yet
  - id: hold.later-en
    pattern: '\b(?:these|the following|everything below|the (?:tasks|items|ones) below)(?: (?:tasks|items|ones))? (?:(?:are|is) (?:all |only |just )?(?:for later|not for (?:now|today|tonight)|on hold|deferred|postponed|parked|out of scope|already done)|can wait)\b|\b(?:skip|ignore|hold off on|leave|save|keep) (?:these|the following)(?: tasks| items)?(?: for (?:now|later)| until\b|(?=:? *$))'
    example: these are for later
  - id: hold.zh
    pattern: '(?:以下|下面|下列|这些|这几[个项条])的?(?:这些|几[个项条])?(?:任务|事项|内容|需求|功能)?,?都?(?:(?:先|暂时?|现在|本期|这次)?先?(?:不要|不用|别|不)(?:急着)?(?:做|动|开始|执行|处理|实现)|(?:以后|之后|稍后)再(?:做|说|处理)|留到以后|暂缓)(?!\p{IsHan})|(?:先|暂时?)(?:不要|别|不)(?:做|开始|执行|处理)(?:这些|以下|下面|下列)|^(?:先|暂时)(?:不要|别)(?:做|开始|执行)(?!\p{IsHan})'
    example: 以下任务先不要做

# In a task's first line, these pass it over, whatever its box says.
doneMarks:
  - id: mark.done
    pattern: '(?:(?<!\w)[(\[【]|\s[-—–]+ |^(?=\S+:))[✅✔ ]*(?:already )?(?:done|completed|finished|已完成|已做完?)(?:(?:,? (?:by|in|on|see) |:? \d)[^)\]】]{0,40})?(?:[)\]】]?[.!。 ]*$|(?<=^.{1,16})[)\]】:] ?(?!\())|(?: [(\[]complete|[(\[【]已?完成)[)\]】][.。]?$'
    example: add search (done)
  - id: mark.tick
    pattern: '(?<!\b(?:to|with|an?|the|as|of|or|and|shows?|prints?) |[为成个/] ?|显示 ?)[✅✔✓☑](?: ?\(?(?:done|completed?|已?完成|\d[\d/-]{5,})\)?)?[.!。]?$'
    example: add search ✅
  - id: mark.struck
    pattern: '^(?:[\w.-]{1,30}: |\w?[\d.]+ )?~~.+~~'
    example: ~~add search~~ not needed
heldMarks:
  - id: mark.held
    pattern: '(?:(?<!\w)[(\[【]|\s[-—–]+ )(?:(?:for )?later|not (?:now|yet|needed)|no longer needed|deferred|postponed|on hold|blocked(?: (?:by|on) [^)\]]{1,60})?|cancell?ed|dropped|skip(?:ped)?|obsolete|won''?t (?:do|fix)|wontfix|out of scope|(?:do not|don''?t) (?:do|start)(?: yet)?|暂缓|暂?不做了?|先不做|以后再[做说]|已?(?:取消|搁置))[)\]】]?[.。]?$'
    example: add search (not needed)

# The boxes of these sections are context for the tasks, unless the file has no other task.
criteriaSections:
  - id: section.criteria
    pattern: '(?:\w+ ){0,2}(?:acceptance|success|exit|completion|done) (?:criteri(?:a|on)|checklist|conditions)(?: for .{1,40})?$|(?:acceptance|definition of done|dod|done when|done means)$|\p{IsHan}{0,4}(?:验收(?:标准|条件|清单|要求)?|完成的?(?:标准|定义|条件)|成功标准)$'
    example: acceptance criteria

# In a file with no checkboxes, the lists of these sections are prose.
noteSections:
  - id: section.notes-en
    pattern: '(?:\w+ )?(?:(?:\w+ )?notes|note|remarks|comments|context|background|overview|summary|goals?|purpose|motivation|constraints|rules|conventions|guidelines|principles|assumptions|references?|links|resources|risks|criteria|architecture|decisions|questions|learnings|dependencies|prerequisites|stack|structure|status|files|legend)$|(?:about|why|important|see also|keep in mind|remember|definition of done)$|(?:do not|don''?t|never)\b(?! forget).*'
    example: notes
  - id: section.notes-zh
    pattern: '\p{IsHan}{0,4}(?:备注|说明|背景|概述|简介|目标|目的|约束|规则|规范|约定|原则|参考|参考资料|链接|风险|标准|架构|注意|注意事项|技术栈|结构|现状|状态|文件|记录)$|(?:不要(?!忘)|禁止|请勿).*'
    example: 注意事项
# Within such a section, these hold tasks again.
taskSections:
  - id: section.tasks
    pattern: '(?:\w+ )?(?:tasks?|to[ -]?dos?|steps|action items)(?: list| \d+)?$|\p{IsHan}{0,4}(?:任务|待办|步骤)(?:事项|清单|列表)?$'
    example: next steps
# In a file with no checkboxes, a heading that starts with one of these and a colon is a task, with all of its section.
taskHeadings:
  - id: heading.numbered-task
    pattern: '(?:task|任务) ?#?[\d一二三四五六七八九十][\d.]*$'
    example: task 3

# These are neither a project that is missing nor a slip for one.
ordinaryHeadings:
  - id: heading.stage
    pattern: '(?:phase|step|stage|part|sprint|milestone|week|day|round|wave|iteration|p|m|v) ?\d[\w.]*$|\d[\d./-]*$|第.{1,3}(?:阶段|步|期|轮|周|天|批|部分)$|(?:阶段|步骤|迭代) ?.{1,3}$'
    example: phase 2
  - id: heading.ordinary-en
    words: [
      setup, set-up, general, misc, miscellaneous, other, others, common, shared, features, fixes, bugs, tests, testing,
      documentation, cleanup, clean-up, refactoring, polish, performance, security, implementation, verification, validation,
      deployment, release, plan, roadmap, checklist, now, next, doing, in progress, wip, high, medium, low, optional, required]
    example: setup
  - id: heading.ordinary-zh
    pattern: '.{0,4}(?:其他|其它|杂项|通用|准备|优先级|功能|优化|修复|测试|文档|重构|部署|发布|计划|清单|事项|问题|进行中|收尾|今天|今晚|本周)$'
    example: 高优先级
  - id: heading.about-the-project
    pattern: '(?:set ?up|create|initiali[sz]e|init|scaffold|configure|build|new|test|sample|about) (?:the |a )?(?:project|repo\w*)$|(?:初始化|创建|搭建|新建|配置|关于).*(?:项目|仓库|工程)$'
    example: set up the project
# Beside headings that are projects, these may be one too, so a task below them must name its project.
nameLikeHeadings:
  - id: heading.name-like
    pattern: '\S+(?: \S+)? (?:service|app|site|server|client|library|sdk|frontend|backend|服务|系统|平台|应用)$'
    example: payment service
# Sentences that may say which project the tasks are for. ◇ stands for the name of a known project.
projectStatements:
  - id: statement.project-en
    pattern: '(?<!\b(?:like|as|see|unlike|than|not|lives?|defined|found|used|exists?|already|described|documented)\b[^.;]{0,30})\b(?:in|inside|for|against|on|targets?|concerns?|covers?|about|(?:appl(?:y|ies)|belongs?|go(?:es)?|changes) to) (?:the |our |my )?(?:◇ (?:repo|repository|project|codebase)\b|(?:repo|repository|project) ◇)|\b(?:repo|repository|project) is ◇|\bwork(?:ing)? (?:on|in) ◇(?= *(?:$|[^\w ]|this|to|now|only))|\b(?:plan|tasks|work|changes|items|list|todos?|roadmap|everything|these|this)\b[^.;]{0,30}\b(?:for|in|against|targets?|(?:appl(?:y|ies)|belongs?) to) ◇(?= *(?:$|[^\w ]|only))|^(?:target|service|app|codebase|working directory|workdir|cwd): \S*◇\W*$|^\W*(?:project|repo|repository) \| ◇\W*$'
    example: this plan is for the ◇ repository
  - id: statement.project-zh
    pattern: '(?<!(?:参考|参照|类似|像|见|不|定义).{0,6})(?:在|针对|给|属于|用于|关于|是) ?◇ ?(?:这个)?(?:项目|仓库|代码库|工程)|(?:计划|任务|改动|以下|这些).{0,10}(?:在|针对|属于|用于) ?◇|(?:项目|仓库) ?(?:是|为|\|) ?◇'
    example: 以下任务都在◇仓库
# In a text file, such a sentence is a title and no task if it starts with one of these.
projectTitles:
  - id: statement.title
    pattern: '^(?:(?:this|the|my|our|all|of|some|open|following|today''s) )*(?:plan|tasks|to-?dos?|chores|fixes|changes|these|everything)(?: (?:list|below|is|are|all))* (?:for|in|belongs? to) |^(?:以下|下面|这些|本|所有)的?(?:任务|计划|改动)?都?[是在属针]'
    example: tasks for the web repo

# Columns. Any other is context for the agent.
projectColumns:
  - id: column.project
    pattern: '(?:target )?(?:projects?|repos?|repositor(?:y|ies))(?: ?(?:name|path|url))?$|(?:所属|目标)?(?:项目|仓库|代码库|代码仓库|工程|专案)(?:名称?|路径|地址)?$'
    example: repository
# One of these is the column of projects if there is no other, and a cell of it names a project.
serviceColumns:
  - id: column.service
    pattern: '(?:(?:micro)?services?|apps?|applications?|codebases?)(?: name)?$|(?:微?服务|应用|系统)(?:名称?)?$'
    example: service
taskColumns:
  - id: column.task
    pattern: '(?:tasks?|instructions?|prompt|to[ -]?do|title|summary|subject|message|work item|action item|what to do)(?: ?(?:name|title))?$|(?:任务|指令|待办|事项|待办事项|标题|主题|摘要|概要|需求|提示词|要做的事|做什么)(?:名称?|标题)?$'
    example: task
# These follow the task's own column in the instruction.
detailColumns:
  - id: column.details
    pattern: '(?:task ?)?(?:description|details?|body|content)$|(?:任务|需求|工作|详细|具体)?(?:描述|详情|内容)$|任务说明$'
    example: description
statusColumns:
  - id: column.status
    pattern: '(?:task ?)?(?:status|state|done|completed?|finished|closed)(?: ?(?:at|on))?$|is ?(?:done|completed?)$|[✓✔✅☑]$|(?:任务|完成|当前)?(?:状态|进度)$|(?:是否)?已?完成(?:情况)?$'
    example: status
# A row is done if one of these has a word of `doneStatuses`. Anything else in it is context.
progressColumns:
  - id: column.progress
    pattern: '(?:progress|completion|(?:%|percent(?:age)?) ?(?:done|completed?))(?: ?%)?$|(?:done|completed?) ?%$|%$|完成(?:度|率|比例|进度)$'
    example: progress
agentColumns:
  - {id: column.agent, words: [agent, 智能体], example: agent}
checkColumns:
  - {id: column.check, words: [check, check command, 检查命令, 验证命令], example: check}
attemptColumns:
  - {id: column.attempts, words: [maxretries, max retries, max-retries, 尝试次数, 重试次数], example: max retries}
timeoutColumns:
  - {id: column.timeout, words: [timeout, 超时, 超时时间], example: timeout}
checkTimeoutColumns:
  - {id: column.check-timeout, words: [checktimeout, check timeout, check-timeout, 检查超时], example: check timeout}
idColumns:
  - {id: column.id, words: [id, task id, 编号, 任务编号], example: id}
needsColumns:
  - {id: column.needs, words: [needs, 前置任务], example: needs}
# A column called "PR" usually holds links.
pullRequestColumns:
  - {id: column.pull-request, words: [pullrequest, pull request], example: pullRequest}

# A row with any other status is refused.
openStatuses:
  - id: status.open
    pattern: '(?:to[ -]?do|open|opened|reopened|new|pending|planned|ready|queued|next|active|started|doing|wip|in[ -]?progress|not[ -]?(?:started|done|completed?)|unstarted|incomplete|selected for development|no|n|false|0|\d\d?(?:[.,]\d+)? ?%|[-—–]|\[ ?]|[☐⬜🔲⏳🚧]|待(?:办|处理|开始|开发|做|完成|修复|解决|实现)|未(?:开始|完成|处理|做|解决|修复)|(?:进行|处理|开发|计划)中|新建|打开|否)$'
    example: to do
doneStatuses:
  - id: status.done
    pattern: '(?:done|completed?|finished|closed|resolved|fixed|merged|shipped|released|yes|y|true|1|x|\[x]|100(?:[.,]0+)? ?%?|[✓✔✅☑☒√]|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[t ]\d.*)?|已?(?:完成|关闭|解决)|已(?:修复|上线|合并|发布|办|做|处理|实现)|是)$'
    example: done
# These rows are passed over and listed, as are those with a word of `laterSections`.
heldStatuses:
  - id: status.held
    pattern: '(?:(?:in |code |needs |under )?review|(?:in )?(?:testing|qa)|waiting|hold|paused|skip|duplicate|invalid|draft|triage|待(?:评审|审核|测试|验收|确认)|(?:评审|审核|测试)中|挂起|跳过|重复|已拒绝)$'
    example: in review

# Prose gives no consent, but these forbid what a task may ask for. A match that speaks of force or of the main branch
# forbids only that.
prosePushBans:
  - id: prose.no-push-en
    pattern: '\b(?:not|never|no|none|nothing|neither|without|avoid|refrain from|hold off|forbidden|prohibited|\w+n''t|dont|cannot)\b(?! forget)(?:[^.;!?\n]|\n(?![-*#\d])){0,50}?\bpush(?:e[sd]|ing)?\b(?![ -](?:notif|messag|token|button))[^.;!?\n]{0,40}|(?:\bforce[ -])?\bpush(?:es|ing)?\b(?![ -]notif)[^.;!?\n]{0,30}?(?:\b(?:forbidden|prohibited|banned|disallowed|off[ -]limits|not (?:allowed|permitted)|myself)\b|: ?(?:no|false|never)\b)|\bkeep \w+(?: \w+){0,2} local\b|\blocal (?:commits )?only\b'
    example: nothing is to be pushed
  - id: prose.no-push-zh
    pattern: '(?:不要|不用|不必|不准|不许|不得|不能|不可|不允许|不需要|无需|禁止|严禁|勿|避免|(?<![分区类级特识个])别)(?!忘)[^。;!?\n]{0,20}?(?:推送(?!通知|消息|服务)|强推|推(?![荐进迟理导广出测断])|push)[^。;!?,\n]{0,20}|不 ?(?:推送|推到|push)[^。;!?,\n]{0,20}|(?:推送|push)[^。;!?\n]{0,6}(?:由我|我自己|我来|: ?否)|我(?:自己|来|手动)+ ?(?:推|push)'
    example: 以上都不要推送
  - id: prose.no-push-list
    pattern: '(?:\b(?:never|do not|don''?ts?|must not|not allowed|forbidden|prohibited)\b|禁止|严禁|不要)(?:[^.。\n]{0,30}:)?\**\n(?:(?:[-*+]|\d+[.)、])[^\n]{0,200}\n){0,20}?(?:[-*+]|\d+[.)、])[^\n]{0,40}?(?:\bpush|推送|强推)[^.。\n]{0,40}'
    example: "never do these:\n- push to main"
# In such a match, these show that it forbids more than one kind of push.
proseWideBans:
  - id: prose.wide-ban
    pattern: '(?:push|推).*(?:,|\b(?:or|nor|and|not even)\b|或|、|也)|(?:push|推).*(?:push|推)|(?:force|强).*(?:\bmain\b|master|主)'
    example: do not push or merge to main
prosePullRequestBans:
  - id: prose.no-pull-request
    pattern: '\b(?:(?:do not|don''?t|never|must not|should not|no need to|without|avoid)\**(?: \w+,?(?: or| nor)?){0,2} (?:open|creat|rais|mak|submit|send|fil)\w*(?: an?| any| the)?|no|without(?: an?| any)?) (?:new |draft )?(?:[pm]rs?|(?:pull|merge)[ -]requests?)\b(?![ -](?:template|title|description|number|comment|review))|\b(?:[pm]rs?|(?:pull|merge) requests?)(?:: ?(?:no|false|never)\b| (?:is |are )?(?:forbidden|not (?:allowed|wanted|needed)))|(?:不要|不用|不必|不准|不许|不需要|无需|禁止|勿|别|不)(?:自动|直接)?(?:提交?|开|发起?|创建|新建|建)? ?(?:[pm]r\b|pull request|合并请求|拉取请求)'
    example: no prs
# Besides `writingBans`, `codeBans` and `analysisOnly`.
proseWritingBans:
  - id: prose.no-writing
    pattern: '(?:^|[\n.。] ?|(?:notes?|remarks?|mode|备注): )(?:(?:research|review|investigation|audit|report|read)[ -]only|只读|[只仅]做?(?:调研|排查|审查))(?= *(?:$|[\n,.;!。]|please))|\b(?:tasks|these|plan) (?:is|are) (?:all )?read[ -]only\b'
    example: research only
# These describe the work, and forbid no writing.
proseNonBans:
  - id: prose.non-ban
    pattern: '\bwithout [^,.;\n]{1,40}|\bno (?:\w+ )?(?:changes?|edits|modifications) (?:is |are )?(?:needed|required|necessary)|(?<!(?:notes?|remarks?|comments?|important|rules?|备注))(?:[:(|—–]| -) ?no (?:changes|edits|modifications)\b|\b(?:if|when|unless) [^.\n]{1,100}|(?:如果|若)[^。\n]{1,50}|(?:无需|无须|不需要|不用)修?改\p{IsHan}{0,4}(?:即可|就能|就可以)'
    example: without changing any code
# A line that has only these besides a ban is no task.
banFillers:
  - id: prose.ban-filler
    words: [
      please, note, important, and, for, in, of, all, any, the, these, this, tasks, above, below, now, yet, today, tonight,
      请, 注意, 以上, 以下, 所有, 全部, 这些, 任务, 都]
    example: please
proseCommitBans:
  - id: prose.no-commit-en
    pattern: '\b(?:do not|don''?t|never|must not|should not|no|without|avoid)\**\s(?:\w+,? (?:or |nor )?){0,2}?`?(?:git )?commit(?:s|ting)?(?=[`*]*(?:[.,;:!)\n]|$| [-—(]| (?:or|and|nor|any ?(?:thing|of|changes)|(?:the |your |these )?(?:changes|work)|it|this|these|yet|until|unless|without|before|automatically|for|please|at all|during|while|allowed)\b))|\bnothing (?:\w+ ){0,3}committed\b|\bleave (?:\w+ ){1,3}uncommitted\b|\bcommit(?:s|ting)? (?:is|are) (?:forbidden|not allowed)|\bcommit: ?(?:no|false|never)\b'
    example: do not commit anything
  - id: prose.no-commit-zh
    pattern: '(?:不要|不用|不必|不准|不许|不得|不允许|不需要|无需|禁止|严禁|勿|别|[先暂都]不)(?:自动|直接|擅自|自行|急着|推送[或和、])? ?(?:git )?(?:提交|commit)(?=代码|任何|改动|修改|[或和也、]| ?(?:[^\p{L}\p{N} `.]|\.?$|\.\s))'
    example: 先不要提交
