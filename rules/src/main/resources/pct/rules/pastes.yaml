# Logs, stack traces and scripts that are pasted with no fence. These rules see one folded line at a time.

# From where one of these matches, the line is a program's, and so is the rest of its paragraph.
pastedLines:
  - id: paste.error
    pattern: '(?:\b(?:uncaught|unhandled) )?(?<![\w.]|\b(?:the|an?|that|fix|handle) |(?:修复|解决|处理) ?)[\w.]{2,80}(?:error|exception|warning)(?: ?\[\w+\])?:(?= \S)|\bcaused by: |\btraceback \(most|\bexception in thread |\berror(?: ts\d+|\[\w+\]):|\bnpm (?:err!|error|warn) |\bpanic(?:ked at|:) '
    example: 'DeprecationWarning: Use the new client'
  - id: paste.level
    pattern: '(?<=^|^ |: |^codex |^claude |^qwen |^kimi |^opencode |^gemini |项目)(?:\[(?:error|warn|warning|info|debug|fatal|trace)\]|(?:fatal|hint|remote|failure|failed|usage|stderr|stdout): |(?:error|warning|warn|info|debug|错误|警告): ?(?!(?:do not|don''?t|不要|别|先别) ?(?:execute|run anything|push|commit|change|touch|执行|提交|推|改|动)(?: (?:anything|it|yet|to \w+))?[送手]?(?:$|[,.。!]))(?=\S)|(?:error|warn|info|debug|fatal|fail) +(?=[\[/\d]|\S+[:.]\S|\[))'
    example: '[ERROR] do not run this as root'
  - id: paste.place
    pattern: '^ *(?:at (?:async |new )?[\w.$<>/\[\]-]+ ?\(|at \S+:\d+|file "[^"]+", line \d|[\w./\\@-]{1,200}\.\w{1,5}(?:\?\S{1,40})?:\d+(?::\d+)?(?::| +(?:\[|get |post |error|warning)| *$)|\d+ \| |-->|[┏┃┡│└├]|\^+ *$)|(?<=^|: |^codex |^claude |^qwen |^kimi |^opencode |^gemini |项目)\[?(?:\d{4}[-/]\d\d[-/]\d\d[ t])?\d\d:\d\d:\d\d'
    example: '    at render (app.js:4:2)'
  - id: paste.shell
    pattern: '#!/|(?<=^|: |^codex |^claude |^qwen |^kimi |^opencode |^gemini |项目)(?:\$ \w|(?:\(\S+\) )?[\w.-]{1,40}@[\w.-]{1,60}[: ][^$#%]{0,80}[$#%] |(?:ps )?[a-z]:\\[^>]{0,200}>|[>❯] \w|(?:\(\S+\) )?➜ +\S+ +git:|\[\+\] |\+ (?:git|npm|cd|echo|make|docker) |make(?:\[\d\])?: \*)|^[\w.-]{1,40}(?:[_-]\d+ +| {2,})\| |^[\w@/.-]{1,60}:[\w-]{1,30}: (?!\p{IsHan})|^(?:get|post|put|patch|delete) /\S* http/|^http/\d|^[\w-]{1,40}: (?:node|gunicorn|uvicorn|python3?|bundle exec|java -jar) \S*[.:]\S+(?: -.*)?$|^[ewidv]/\w+ ?[:(]'
    example: '$ git push --force'
  - id: paste.git
    pattern: '(?:^|(?<=^codex |^claude |^qwen |^kimi |^opencode |^gemini |: ))(?:on branch \S+$|commit(?: |: (?=\w{12}))[\da-f]{7,40}(?: \(|$))|^(?:your branch (?:is|and) |changes (?:not staged|to be committed)|untracked files:|to (?:git@|https?:|github\.com)| ?! \[|conflict \(|diff --git |@@ -\d|enumerating objects|auto-merging )|^(?:automatic merge failed|please,? commit your changes (?:or|before)|aborting$|nothing to commit|no changes added| *\(use "git |everything up-to-date)|^\S+\s+\S+ \((?:fetch|push)\)$'
    example: on branch main
  # A whole line of code. Only a semicolon and Chinese words end it early.
  - id: paste.code
    pattern: '(?:\becho (?=\p{IsHan})|(?:^ *+|(?<=: |^codex |^claude |^qwen |^kimi |^opencode |^gemini |项目) *+(?=\S+ (?![a-z]+ [a-z]+ [a-z])))(?:echo|printf|@echo|rem|write-host) (?!(?:the|an?|it|back|is|should|command|server|service|endpoint)\b)|^ *+(?!.{0,200}(?: (?:is|are|the|fails?|does|keeps|gives|should|please|it)\b|[\p{IsHan}?]))(?:(?:export|set) (?:\w+=|-[eux])|(?:cd|sudo|chmod|mkdir|rm|cp|source) [-~./$"]|(?:npm (?:run|ci)|docker (?:build|run)|set -)|(?:if|while) \[|for \w+ in \S+; do|(?:const|let|var) [\w{}\[\], ]+ = |(?:def|function|func) \w+\(|import [\w{}*, ]+ from |from [\w.]+ import |(?:print|console\.\w+|log(?:ger)?\.\w+)\(|// |[\w"-]{1,40}:$(?<=services:|jobs:|steps:|scripts:|dependencies:)))(?:[^;]++|;(?!\p{IsHan})){0,50}+;?'
    example: echo 不要关闭
# After such a line, a paste begins.
pasteHeadings:
  - id: paste.heading
    pattern: '(?:\b(?:logs?|output|trace(?:back)?|script|console|terminal)(?: (?:says?|shows?|reads?|is))?|(?:日志|输出|堆栈|脚本|报错信息|错误信息)(?:内容)?(?:如下|是|显示)?): *$|\b(?:this|these|following) (?:[\w-]+ ){0,2}(?:logs?|output|script|errors?|crash|makefile|workflow|file|config)\W*$|\b(?:logs?|output|errors?|script) below|\b(?:says|prints|printed|reports):? *$|\b(?:with|says|shows|prints|get|getting) this\W*$|(?:这[个段些]|下面|以下)[^,]{0,14}(?:脚本|报错|错误|日志|输出|配置)[^,]{0,8}$'
    example: 'the log says:'
# In or just after a paste, these show that the writer speaks again. Programs do not talk like this.
ownWords:
  - id: own-words.en
    pattern: '(?<![\w-])(?:i(?:''(?:m|ve|d))? (?!\W)|(?:can|could|would) (?:you|u|we) |let''?s |(?:(?:please|pls) )?(?:(?:fix|debug|solve|explain|investigate|look into|sort) (?:it|this|that|these)\b|fix(?: \w+)?$|help$)|any (?:idea|clue|thoughts)|(?:why|what|how)(?:''s| (?:is|are|does|do|did|can|should|went|happened))\b|(?:do not|don''?t) (?:(?:execute|run|change|touch|edit|write) (?:any(?:thing| code| files?)|code)|execute[.,]|(?:commit|push|fix it)(?: (?:it|yet|anything|to \w+))*\W*$)|(?:just|only) (?:analy[sz]e|explain|tell me))|^commit (?:as|with message) "|^(?:fix|pls|still|same|now|this (?:is|happens|error)|these|here)\b|^(?:\d{1,2}[.)]|-) [a-z]|^also |^(?:\w+,? )?(?:no|don''?t|do not|never) (?:force.)?(?:push|commit|pr)\w*(?: \w+){0,2}\W*$|^(?:[\w./-]{1,64}:|in [\w./-]{1,64},?|\[[\w./-]{1,64}]) *(?!.*\b(?:required|needed|failed|complete|succeeded|available)\W*$)(?:(?:fix|add|remove|delete|update|bump|upgrade|rename|refactor|implement|rewrite|write|change|make) |[修加增删改把给升])|(?<=, )(?:please|pls|fix|handle)\b|(?<=;|; )(?:[\w./-]{1,64}:|in [\w./-]{1,64},) *(?:fix|add|remove|update|bump|[修加增删改])'
    example: can you fix it
  - id: own-words.zh
    pattern: '帮(?:我|忙)|请[你帮]|麻烦|你看|我(?!们)|看[看下一]|修(?:复|一?下|好|掉)|解决|排查|分析|怎么|咋|为什么|为啥|什么(?:原因|问题|意思|情况)|这(?:个|是|些)|还是|又报|先别|先不要|(?:不要|别)(?:执行|动手|改代码|提交|推送?)(?![\p{IsHan}\w])|^(?:\d{1,2}[.)、]|-) ?\p{IsHan}|^(?:[给在] ?)?\S{1,30} ?(?:项目|仓库)|(?:并且?|然后)(?:提交|推送)|的(?:问题|错误|报错)|(?<=;|; )\p{IsHan}'
    example: 帮我看看
# In a line that the writer began, these end a paste with no punctuation before them.
ownEndings:
  - id: own-ending.words
    pattern: '\b(?:please|pls) fix\b|\b(?:in|for) (?:the |our |my )?\S+ (?:repo|project)\b'
    example: please fix
# After a first line with one of these, a name and a colon may begin a line of what is shown.
pointers:
  - id: pointer.words
    pattern: '\b(?:this|these|following|below|why|fails?|failing|breaks|broken?)\b|这[个段些是]|下面|以下|如下|报错'
    example: fix this request
# A paste with one of these is a bug report.
pastedErrors:
  - id: paste.fault
    pattern: 'error|exception|fail|warn|fatal|panic|err!|denied|refused|cannot|not found|错误|失败|异常'
    example: build failed
