# What lets a message through whatever its words, and what stops it.
# The router's rules see folded text: lower case, ordinary widths, Simplified Chinese. Code and quotations are blanked.

# At the start of a message, a prefix names the agent and makes the message a request.
# An open prefix also passes while autoCodeRouting is off.
openPrefixes:
  - id: prefix.codex
    pattern: '(?<agent>codex)(?: *[:,] *|\s+|$|(?=\p{IsHan}))'
    example: codex 首页白屏
  - id: prefix.use
    pattern: '使?用 *(?<agent>codex|claude)(?: code\b)?(?![\w.-])(?: *来)?[\s:,]*'
    example: 用 claude 重构支付回调
  # These four are also the names of models, so talk of the model is no prefix.
  - id: prefix.use-other
    pattern: '使?用 *(?<agent>qwen|kimi|opencode|gemini)(?: (?:code|cli)\b)?+(?![\w.-])(?! *(?:的|大?模型|接口|支持|登录|集成|插件|(?:integration|provider|plugin|adapter|client|support|streaming|backend)s?\b(?!:)|k?\d[\w.-]*+(?! *(?::|项目|仓库))|(?:api|sdk|models?|pro|flash) *(?:(?:calls?|keys?|is|returns?|errors?|to|for)\b|[的来做调接密报返超实])))(?: *来)?[\s:,]*'
    example: 用 qwen 重构支付回调
prefixes:
  - id: prefix.other
    pattern: '(?<agent>qwen|kimi|opencode|gemini)(?: (?:code|cli)(?= *[:,\p{IsHan}]))?+(?: *[:,] *|(?!\s*(?:的|大?模型|接口|支持|登录|集成|插件|(?:integration|provider|plugin|adapter|client|support|streaming|backend)s?\b(?!:)|k?\d[\w.-]*+(?! *(?::|项目|仓库))|(?:api|sdk|models?|pro|flash) *(?:(?:calls?|keys?|is|returns?|errors?|to|for)\b|[的来做调接密报返超实])|[是和跟与比很真太]|项目|仓库|(?:is|was|has|and|or|vs|says|said|seems|keeps)\b))(?:\s+|$|(?=\p{IsHan})))'
    example: kimi 修复登录
  - id: prefix.delegate-other
    pattern: '(?:@|(?:让|叫|交给) *|(?:ask|tell) (?=\w+ to\b))(?<agent>qwen|kimi|opencode|gemini)(?![\w.-])(?! *(?:的|大?模型|接口|支持|登录|集成|插件|(?:integration|provider|plugin|adapter|client|support|streaming|backend)s?\b(?!:)|k?\d[\w.-]*+(?! *(?::|项目|仓库))|(?:api|sdk|models?|pro|flash) *(?:(?:calls?|keys?|is|returns?|errors?|to|for)\b|[的来做调接密报返超实])))(?: to\b)?[\s:,]*'
    example: ask opencode to fix the login
  - id: prefix.claude
    pattern: '(?<agent>claude)(?: code(?= *[:,]))?(?: *[:,] *|\s+|$|(?=\p{IsHan}))'
    example: claude fix the login
  - id: prefix.delegate
    pattern: '(?:@|(?:让|叫|交给) *|(?:use|using|ask|have|get|tell) )(?<agent>codex|claude)(?![\w.-])(?: to\b)?[\s:,]*'
    example: ask codex to fix the login

# Anywhere in a message, these stop all of it. With an object, as in 不要执行迁移, they are about one step and do not.
bypass:
  - id: bypass.zh
    pattern: '(?<!(?:脚本|迁移|语句|命令|sql)写(?:出来|好|完)?,?但?是?)(?:不要|毋[须需庸]?|不可|不应|唔[好使]|[没不]是?[让叫要]你|不想让你|不用|不必|无需|无须|不需要|不准|不许|不得|禁止|严禁|甭|勿|莫|[先暂]不|(?<![分区类级特识个错性告差辨])别|(?<![\p{IsHan}\w])不|(?<=分析|讨论|评估|方案)不)(?:急着|着急|忙着|真的?|真正|实际|直接|马上|立刻|立即|去|给我|帮我|替我|用|需要|进行|为我|先|开始|乱|擅自|落地| ){0,3}(?:执行|动手|开工|开干|上手|下手|实施|落地|实操|动真格的?|(?<=实际|真的|真|真正)(?:操作|做|改|跑|运行|干|弄)|execute)(?: ?任何\p{IsHan}{0,4}|操作|命令|指令|干|弄|整|改|修改|做)?(?:[啊哈哦呀喔噢啦吧了先]| (?:ah|lah?|hor|first)\b)?(?= *(?:$|[^\p{L}\p{N} \uFFFC]|[只仅先就光我你咱也给等嗯哎而跟]|帮我|告诉|看看|说|讲|分析|或)| \p{IsHan})'
    example: 先别执行！
  - id: bypass.zh-pair
    pattern: '(?:只|仅)做?分析[\s,;.。、!]{0,3}(?:不要|不用|别|不)(?:执行|动手)|不(?:执行|动手)[\s,;.。、!]{0,3}(?:只|仅)'
    example: 只分析不执行
  - id: bypass.zh-anything
    pattern: '(?:不要|毋[须需庸]?|不可|不应|唔[好使]|[没不]是?[让叫要]你|不想让你|不用|不必|无需|无须|不需要|不准|不许|不得|不能|禁止|严禁|甭|勿|莫|[先暂]不|(?<![分区类级特识个错性告差辨])别|不)(?:真的)?(?:执行|运行|跑|做|进行) ?(?:任何 ?(?:东西|操作|动作)|(?:任何)? ?(?:命令|指令|command))|(?:什么|啥)[都也]先?(?:(?:不要|别|不用)[改动碰][ ,、]?也?)?(?:不要|别|不用)(?:执行|跑|运行|做)|(?:执行|动手|操作)(?:就|先)?(?:不必|不用|免)了?(?![\p{IsHan}\w])|按兵不动|(?<!别|不要)光说不练|动[口嘴]不动手|(?:等我|待我|我)(?:确认|点头|同意|批准|拍板|发话|说了?)[^;。\n]{0,4}[再才](?:执行|动手|开工)'
    example: 不要运行任何命令
  - id: bypass.en
    pattern: '(?<!\b(?:script|migration|query|command|sql)s?,? (?:but|and) )\b(?:do not|don''?t|never|without|no need to|not to|refrain from|avoid|(?:must|should|shall) not|mustn''?t|don''?t want you to|(?:rather|prefer) you (?:didn''?t|not))(?: actually| really| yet| go ahead and)? (?:\w+ or )?(?:execut(?:e|ing)(?: or \w+)?(?: anything| any of (?:it|this|that|these)| it| this| that)?|run (?:it|this|that) yet|start (?:any|a) tasks?|(?:run(?:ning)?|do(?:ing)?)(?: or \w+)? (?:anything|any commands?|any of (?:it|this|that|these)|a thing)|act(?: on (?:it|this|that|these|anything|any of \w+))?|take (?:any )?actions?|(?:carry|carrying) (?:(?:it|this|that|these|anything|any of \w+) out|out (?:any of \w+|anything|this|that))|action (?:it|this|anything))(?: yet| now| for now| just yet| please| pls| at all| though| ah| lah| first){0,6}(?= *(?:$|[^\w \uFFFC]|just\b|only\b|and (?:just|only)\b|until\b))|\b(?:draft|note|idea)\b.{0,30}\b(?:do not|don.?t) run (?:it|this)\b'
    example: do not execute, only analyze
  - id: bypass.en-noun
    pattern: '\bno (?:exec|execution|executing|commands|running anything)(?: (?:of )?anything| whatsoever| at all| allowed)?\b(?= *(?:$|[^\w \uFFFC]|please|yet|just|only|for now))|\b(?:run|execute) nothing\b|\bnothing (?:should|is to|must) be (?:run|executed)\b|\bhold off (?:on )?(?:executing|execution|running anything)|\btake no action\b|\bnot (?:to be|for) (?:executed|execution|run|actioned|carried out)\b|\bdo nothing\b(?= *(?:yet|for now|except|but|other than|,? ?just))|\bno (?:action|commands?|changes?) (?:should|must|is to|are to|shall) be (?:taken|run|executed|made)\b|\bnothing (?:shall|should|must|will|may|is to|needs to|to) be (?:\w+ or )?(?:executed|run|carried out|actioned)\b|\b(?:do not|don''?t) (?:actually|really) (?:do|run|change|implement|apply|make|build|touch|start)(?: (?:it|this|that|anything|any of \w+)\b|(?= *(?:$|[^\w \uFFFC]|yet)))|\bhold (?:your )?fire\b|\b(?:zero|without any|without) execution\b(?! \w)|\bnot (?:asking|telling) you to (?:execute|run|do) (?:it|this|that|anything)\b|\b(?:do not|don''?t|never) execute (?:anything|any of|a thing|yet)\b'
    example: no execution please
  - id: bypass.en-passive
    pattern: '\b(?:nothing(?: here)?|none of (?:it|this|that|these|the above))(?: actually)? (?:gets?|is getting|(?:should|must|will|can|is to|are to) (?:be|get))(?: actually)? (?:executed|run|applied|carried out|actioned)(?= *(?:$|[^\w ]|yet|now|for now|today|just|until))'
    example: none of this gets executed

# So do these, unless the message asks for a read-only task in so many words.
analysisOnly:
  - id: analysis-only.zh
    pattern: '(?<![别不]|不要|不用|不能)(?:只|仅|纯|光)(?:要|需要?|做|是|作|供|给|出|给我)?个?(?:分析|评估|讨论|方案|思路|建议)(?:一?下|就[好行]|即可|就可以)?[了哈啊吧哦]? *(?:$|[\n,;:.。!)])|(?:分析|评估|讨论|方案|思路)(?:一?下)?(?:就[好行]|即可|就可以|就够)'
    example: 分析一下就好
  - id: analysis-only.en
    pattern: '\b(?:analy[sz]e|analysis|plan|planning|discussion|explanation|advice) only\b(?= *(?:$|[^\w ]|please|for now))|(?:^|[\n,;.(] *)(?:dry[ -]run only|research only|(?:only|just) analy[sz]e)(?: it| this)? *(?:$|[\n,;:.!)])'
    example: analysis only

# Two of these stop a message, and so does one with a word from `talk`. One alone makes a review read-only.
handsOff:
  - id: hands-off.zh
    pattern: '(?<![a-z\d])(?:不要|毋[须需庸]?|不可|不应|唔[好使]|[没不]是?[让叫要]你|不想让你|不用|不必|无需|无须|不需要|不准|不许|不得|禁止|严禁|甭|勿|莫|[先暂]不|(?<![分区类级特识个错性告差辨])别|(?<![点拖改滑滚推跑转])不)(?:急着|着急|忙着|真的?|真正|实际|直接|马上|立刻|立即|去|给我|帮我|替我|先|开始|乱|擅自| ){0,3}(?:修?改|改动|动|碰|写|跑|运行|操作|修|做|实现|弄|整|搞|干|run)(?: ?任何 ?(?:\p{IsHan}{1,4}|\w+)|代码|文件|档案|仓库|东西|命令|程式码?| code)?(?:[啊哈哦呀喔噢啦吧了先]| (?:ah|lah?|hor|first)\b)?(?= *(?:$|[^\p{L}\p{N} \uFFFC]|[只仅先就光你咱也给等嗯哎而跟]|我(?![的们]| ?[a-z])|帮我|告诉|看看|说|讲|分析|或)| \p{IsHan})|(?:什么|啥|一行|代码)[都也]?先?(?:不要|别|不用|不许)[改动碰写]'
    example: 别改代码
  - id: hands-off.en
    pattern: '\b(?:do not|don''?t|without|no need to)(?: actually| really)? (?:\w+ or )?(?:chang|edit|modify|touch|writ|mak|implement|fix|run|do|start|apply|cod|build|proceed|go ahead|alter|delet|remov|migrat)(?:e|ing|ning)?(?: or \w+)?(?: anything| a thing| it| this| that| these| them| any of \w+| the (?:repo|codebase)| (?:any |the )?(?:code|files?|changes|edits))?(?= *(?:$|[^\w \uFFFC]|(?:just|only|yet|now|for now|directly|please|pls|though|at all|until|and|or|but|i|today|tonight|right now)\b))|\bno (?:code )?(?:changes|edits|action)(?: yet| please| needed)?(?= *(?:$|[^\w ]|and no|just\b))|\bhands off\b|\b(?:change|touch|edit) nothing\b|\bhold off\b(?! (?:on |with )?(?:the )?(?:push|commit))|\bnothing (?:\w+ ){1,3}(?:changed|touched|modified|edited)\b|\bleave (?:the (?:code|repo|files)|everything) (?:alone|untouched|as)\b|\bno (?:code|coding|commits|implementation|implementing|touching)\b(?= *(?:$|[^\w ]|yet|please))|\bdry[ -]run\b(?= *(?:$|[:,.;]))(?<=^dry.run|[,.;] dry.run)|\bor (?:run|execute|change) anything\b'
    example: don't change anything
# A ban of any verb with no object, or with "it" for one. With a word from `talk`, it too is about the whole message.
vagueBans:
  - id: vague-ban.zh
    pattern: '(?:不要|不用|不必|无需|不准|不许|毋[须需]|甭|勿|先不|(?<![分区类级特识个错性告差辨])别)(?:急着|真的?|先){0,2}(?!讨论|解释|先?问|先?给|提交|推|强|合并|忘|急|客气|担心|管|动手)\p{IsHan}{1,3}(?= *(?:$|[\n,;:.。!)]|[只仅光就]))'
    example: 你先别整
  - id: vague-ban.en
    pattern: '\b(?:do not|don''?t|no need to)(?: actually| really)? (?<!\b(?:i|we|they|you) (?:also )?(?:do not|don''?t) )(?!commit|push|force|merge|worry|forget|bother|rush|break|deploy)[a-z]+(?: (?:on|with|ahead|ahead with|out|up))?(?: it| this| that| these| them| anything| any of \w+| a thing)?(?: yet| now| for now| though){0,4}(?= *(?:$|[^\w \uFFFC]|just\b|only\b))'
    example: do not act on any of this
talk:
  - id: talk.zh
    pattern: '(?:只|仅|先|光|单纯)(?:要|许|准|能|管|是|想|需要?|做|帮我|给我|跟我|和我){0,2} ?(?:分析|看|说|讲|聊|评估|讨论|解释|告诉|列|review)|说说|讲讲|聊聊|说一?下|讲一?下|告诉我|思路|方案|打算|计划|口头|看看|看一?下|给我(?=[个一])|[跟和]我[讲说]|推断|判断|评估|看法|意见(?!反馈)|建议'
    example: 说说思路
  - id: talk.en
    pattern: '\b(?:just|only)(?: want| need| require)?(?: to| an?| your| the)? (?:analy[sz]|explain|tell|describe|think|talk|look|study|investigate|outline|say|give|review|assess|list|plan|discuss|sketch|know|read|thought|opinion)|\b(?:tell me|walk me through|talk me through|your (?:plan|thoughts|approach)|a plan|what would|what you(?:''d| would)|estimate|will do|is enough|suffices?|diagnosis|nothing more|assessment|opinion|how you(?:''d| would))\b|\b(?:give|show|send|write) me\b'
    example: just tell me
  - id: talk.only
    pattern: '\b(?:just|only) (?=\w)|(?<![一两这那几\d])[只仅光](?![读有])(?:要|需要?|是)?'
    example: just scope it
# These stop a message that asks for work or has a phrase from `handsOff`.
talkOnly:
  - id: talk-only.zh
    pattern: '(?<![别不]|不要|不用|不能)(?:只|仅|光)(?:要|是|想|需要?|做|帮我|给我|给|出|听|听听|说|讲|聊|列|提供|你的?|一?个|一?下|一份){0,4} ?(?:分析|评估|思路|方案|主意|建议|看法|意见|想法|结论|步骤|计划)(?![的器页表模功服脚])|用[讲说]的|(?:说说|讲讲|聊聊|看看|说一?下|讲一?下|告诉我|[跟和]我[讲说]|口头)[^,;。\n]{0,24}(?:就[好行成够]|即可|就可以)|纸上谈兵|纯(?:讨论|分析|理论|聊)|(?:只是|就是)(?:问问|想知道|想了解|讨论)|(?:就|只|先)是?想?(?:听听|了解)|(?:就|只|先)(?:[给跟和]我)?(?:说说|讲讲|聊聊|说一?下|讲一?下|说|讲)(?:你的)?(?:思路|方案|想法|打算|影响|风险)|只(?:许|准|能|管)?(?:看|说|讨论|聊|动口|动嘴)(?:不|,|$)'
    example: 只出主意
  - id: talk-only.en
    pattern: '\b(?:just|only|merely|purely)(?: (?:want|need|require|after|asking|for|looking|give|me|like|to|hear|know|an?|your|the|some|rough|quick|risk|written)){0,8}+ (?:thoughts?|opinions?|assessment|analysis|advice|ideas?|take|views?|estimate|explanation|recommendations?|(?:plan|outline|write-up)(?= *(?:$|[^\w ]|for now|please))|hypothetical\w*|thinking (?:out loud|aloud))\b(?! (?:the|a|an)\b)|(?<!n''?t |not )\b(?:just|only) (?:tell me (?!when|once|if|after)|talk\b|walk me|explain\b|think (?:it )?through)|\b(?:on paper|hypothetical(?:ly)?|(?:purely|just|only) (?:theoretical|academic|a question|curious|brainstorming)|analysis mode|plan mode|thought experiment)\b'
    example: i only want your thoughts

# These stop a message that asks for work.
notYet:
  - id: not-yet.zh
    pattern: '(?:^|[\n,;.。!( ]|但是?|不过)你?(?:先|暂时|现在)先?(?:不要|别|不用|不)(?:急着|着急)?(?:动|改|做|开始|操作|弄|搞)(?:任何\p{IsHan}{1,4}|代码)?[啊哈哦呀]? *(?:$|[\n,;:.。!)])|暂缓执行|等我[^;。\n]{0,8}再(?:做|开始|动|弄|改)[^\p{L}]{0,3}$|[,。](?:先等等|先等一?下|算了|当我没说)[^\p{L}]{0,3}$'
    example: 先别动
  - id: not-yet.en
    pattern: '\b(?:do not|don''?t) (?:start|begin|do (?:it|this|that)|(?:change|touch) anything|make any changes) (?:just )?yet\b|(?:^|[\n,;.(] *|but )hold off(?: for now)? *(?:$|[\n,;:.!)])|\bwait (?:until|till|for) (?:i|my)\b[^.;\n]{0,30}\P{L}{0,3}$(?<!(?:push|commit).{0,6})|\bno need to (?:run|do) (?:it|this|that) yet\b|\bnever ?mind(?:,? (?:that|it)(?: isn''t| is not|''s not) (?:needed|necessary))?\P{L}{0,3}$|\bwant you to (?:actually|really) (?:do|run|change)\b|\b(?:give|show|send) me (?:a|the|your) plan first\b'
    example: don't start yet

# A ban on all writing makes a task read-only, whatever else the message orders.
writingBans:
  - id: writing-ban.zh
    pattern: '(?:不要|不用|不必|无需|无须|不需要|不准|不许|不得|不能|不可以?|不允许|禁止|严禁|甭|勿|[先暂]不|(?<![分区类级特识个错性告差辨])别|不)(?:你|急着|着急|真的?|实际|直接|去|给我|帮我|先|再|擅自|进行){0,3}(?:(?:修?改|改动|更改|变更|动|碰|写|编辑|写入)(?:我的?)?任何的? ?(?:东西|文件|内容|档案|地方)|(?:做|作|有|进行)出?任何的?(?:修改|改动|更改|变更)|(?:修?改|改动|动|写|编辑)(?:仓库(?:里?的?(?:内容|文件))?|文件|东西))(?![的名夹里中头]|之?以?外|结构|路径|格式|内容)|(?<!其他|其它|别的|其余)(?:什么|啥|任何(?:东西|文件)|一个字|文件)[都也]先?(?:不要|别|不用|不许|不准)修?[改动碰写]|只[看读查说]不[改写动修]|文件全?都?(?:维持|保持)(?:现状|原样|不变)|(?:^|[,。 ]|不执行)不(?:编辑|修改)(?![\p{IsHan}\w])'
    example: 不要改任何文件
  - id: writing-ban.en
    pattern: '(?:\b(?:(?<!\bi |\bwe |\bthey |users )(?:do not|don''?t)|let''?s not(?!.{0,60}\bjust (?:commit|push))|(?:i|we) (?:do not|don''?t) (?=want|need)|you(?:''re| are)? (?:not|may not|can''?t|cannot|must not|mustn''?t|should not|shouldn''?t|forbidden)|never|no need|not to|must not|under no circumstances(?: should| may)?|on no account|refrain from|avoid|hold off on|rather you (?:didn''?t|not)|without)(?: ?\b(?:you|to|want|need|allowed|permitted|supposed|actually|really|yet|go|ahead|and|start|try|even)\b){0,5} (?:\w+(?:,| or| and) ){0,2}(?:(?:chang|edit|modify|touch|writ|alter|implement|fix|updat)(?:e|ing)?(?: to)?(?: or \w+)? (?:anything|a thing|stuff|things|any (?:of (?:the|my) )?files?|files|a single (?:file|line)|(?:the|my|this) (?:repo|repository|project|files|working tree))|(?:(?:mak|apply|do)(?:e|ing)? (?:any )?|any )(?:file )?(?:changes?|edits?|modifications?)(?: made)?|anything (?:changed|edited|modified|touched))|(?:^|[\n,;.:(!?-] *|\b(?:but|and|make|with|please) )(?:no|zero) (?:file )?(?:changes|edits|editing|writing|writes|modifications)|\b(?:change|touch|edit|modify|fix) nothing(?! but)|\bnothing (?:should|must|is to) (?:be (?:changed|edited|modified|touched)|change)|\b(?:leave|keep) (?:the (?:repo|files|working tree)|everything) (?:exactly )?(?:alone|untouched|unchanged|(?:as|how) (?:it |they )?(?:is|are))|(?<!other |remaining )\b(?:files|repo|repository|everything) (?:must|should|is to|are to|has to|have to) (?:stay|remain|be left) (?:untouched|unchanged|as (?:it is|they are|is))|\blook,? (?:but )?don''?t touch|\b(?:do not|don''?t) (?:code|implement|start)(?: yet)?(?= until i )|\b(?:stay|keep it|this is|strictly) read[ -]only)(?= *(?:$|[^\w \uFFFC]|(?:just|only|yet|now|for now|please|pls|though|at all|until|and|or|but|i|right now|right away|straight away|immediately|first|for the (?:moment|time being)|in (?:(?:this|the|either|both|any|all|each|those|these) (?:\w+ ){0,2}?(?:repo\w*|projects?|codebases?)|(?:any|either) of them)|anywhere|whatsoever|needed|to (?:the |any |my )?(?:code(?:base)?|files?|repo))\b))'
    example: don't edit any files
# So does a ban on code, or on starting yet, unless a change of something in `notCode` is ordered.
codeBans:
  - id: code-ban.zh
    pattern: '(?:不要|不用|不必|无需|无须|不需要|不准|不许|不得|不能|不允许|禁止|严禁|甭|勿|[先暂]不|(?<![分区类级特识个错性告差辨])别|不)(?:你|急着|着急|忙着|真的?|实际|直接|马上|立刻|去|给我|帮我|先|再|开始|擅自|进行|做|动手){0,3}(?:(?:修?改|改动|更改|动|碰|编?写|敲|生成|编辑)(?:我的?|任何的?|一行|具体的?)? ?(?:代码|源码|程式码?|code)|(?:任何)?代码(?:修改|改动|变更)|编码|写码|上代码|动工)(?![里中块]|的(?!前提|情况)|逻辑|结构|风格|格式|注释|规范|之?以?外)|(?:^|[\n,;.。!( ]|但是?)(?:代码|源码)(?:一行)?[都也]?(?:先|暂时)?(?:不要|别|不用|不许|不必|不)(?:急着)?修?[改动碰写]|(?:^|[\n,;.。!?( ]|但是?)你?(?:先|暂时|暂)先?(?:不要|别|不用|不需要|无需|不必|不)(?:急着|着急|直接)?(?:修?改|改动|写|修复?|实现|开发)了?(?= *(?:$|[^\p{L}\p{N} ]|[只先给告我]))|(?:等|待|经)我[^;。\n]{0,10}(?:确认|同意|审核|批准|通过)[^;。\n]{0,6}(?:再|才|开始)(?:开始|写|改|动|实现|开发|做|你)|(?:^|[\n,;.。!( ]|但是?)(?:现有)?(?:代码|源码)先?(?:保持(?:不变|原样|不动)|原封不动)|(?:讨论|聊聊?|分析|设计)(?:一?下)?[, ]?先?(?:不要?|别|不用)(?:开发|实现|写)(?![\p{IsHan}\w])|只[许准能]?[看读查说]不[许准能要][改写动修]|(?:^|[\n,;.。!( ])(?:禁止|不许|不准|不得|严禁|不需要你|不用你)(?:修改|改动|写入|编辑)(?= *(?:$|[^\p{L}\p{N} ]))|(?:写代码|动手|开始写|改代码|实现)之?前[,先]+(?=复述|说|讲|跟我|和我|告诉|给我|讨论|确认|问)|我(?:说开始|说可以|确认|同意|点头)了?(?:之?后)?,?你?[再才](?:开始|写|改|动|做)|(?:给|只要)(?:建议|方案|思路)就[好行]|^停止(?:修改|写代码)$'
    example: 先别写代码
  - id: code-ban.en
    pattern: '(?:\b(?:(?<!\bi |\bwe |\bthey |users )(?:do not|don''?t)|let''?s not|(?:i|we) (?:do not|don''?t) (?=want|need)|you(?:''re| are)? (?:not|may not|can''?t|cannot|must not|mustn''?t|should not|shouldn''?t|forbidden)|never|no need|not to|must not|under no circumstances(?: should| may)?|on no account|refrain from|avoid|hold off on|rather you (?:didn''?t|not)|without)(?: ?\b(?:you|to|want|need|allowed|permitted|supposed|actually|really|yet|go|ahead|and|start|try|even)\b){0,5} (?:\w+(?:,| or| and) ){0,2}(?:(?:chang|edit|modify|touch|writ|generat|alter)(?:e|ing)?(?: or \w+)? (?:any (?:of the )?|the |my |a line of )?(?:(?:source )?code(?:base)?|sources?)|(?:mak(?:e|ing) )?(?:any )?code changes|any code|writ(?:e|ing) any (?:project|actual) code|cod(?:e|ing)(?: anything)?|(?:implement|fix|chang|build|edit|writ|apply)(?:e|ing)?(?: (?:it|this|that|them|the fix))? (?:just )?yet|(?:implement|edit|fix)ing|(?:implement|edit)(?= *(?:$|[^\w ]|right away|straight away)))|(?:^|[\n,;.:(!?-] *|\b(?:but|and|please|still|maybe|so) )no (?:code(?: changes| edits)?|coding|fix(?:es)? yet|implementation|implementing)|\b(?:leave|keep) the code (?:alone|untouched|unchanged|as it is|as is)|\bhands off the code)(?= *(?:$|[^\w \uFFFC]|(?:just|only|yet|now|for now|please|pls|though|at all|until|and|or|but|i|right now|right away|straight away|immediately|first|for the (?:moment|time being)|in (?:(?:this|the|either|both|any|all|each|those|these) (?:\w+ ){0,2}?(?:repo\w*|projects?|codebases?)|(?:any|either) of them)|anywhere|needed|because|coz|cause)\b))|\blet''?s (?:just|only) (?:discuss|talk|plan|brainstorm)\b|\b(?:do not|don''?t) (?:\w+ )?(?:jump|rush) (?:in)?to (?:\w+ )?(?:implement|cod)\w*|\bnot ready (?:for|to (?:write )?) ?code\b|\bstop (?:(?:writing|changing|editing) (?:any )?(?:code|files)|implementing|coding)|\b(?:tell you|say|let you know) when to (?:code|start|implement|write|build)|\b(?:talk|discuss|plan|explain|describe|tell me|agree)\b[^.\n]{0,60}\bbefore (?:you |we )?(?:writ|cod|chang|touch|edit|implement|mak)\w*(?: (?:a single|any|anything|code))|\bbefore (?:you |we )?(?:writ|chang|touch|edit|mak)\w* (?:a single|any)\w*(?: \w+)?,? (?:please |let''?s )?(?:talk|discuss|explain|tell me|ask|describe|outline|show me)|\bnothing (?:gets|is to be|should be) (?:implemented|written|changed|built)\b'
    example: don't write any code yet
  - id: code-ban.until-approved
    pattern: '^(?:do not|don''?t|never) (?:implement|change|edit|write|do) anything (?:without|before|until) (?:my (?:approval|confirmation|permission|ok)|asking(?: me)?|i (?:approve|confirm|say so))(?= *(?:$|[^\w ]))|\b(?:create|make|write) a plan,? and (?:ask|wait) for my (?:approval|confirmation|ok)\b|\b(?:(?:a plan|to-?dos) first|first tell \w+|^(?:sketch|outline|plan)\b)[^.\n]{0,80}\b(?:if|once|after|when) i (?:approve|agree|confirm|say (?:so|yes|ok|go)|give (?:you )?(?:a |the |my )?(?:green \w+|go.ahead|ok|approval)),? (?:(?:then|only|you|can|may) ){1,4}(?:proceed|execute|start|implement)\b|\bbefore (?:you |we )?writ\w+ any code[^.\n]{0,120}\bask (?:\w+ ){0,4}questions\b'
    example: make a plan and wait for my approval
# With one of these, a message may ban writing in a way that no rule knows. The weights then decide.
restraints:
  - id: restraint.words
    pattern: '(?:n''?t|\b(?:not?|never|nothing|nobody|none|neither|without|w/o|zero|only|just|purely|before|prior|until|till|first|wait|await|hold|stop|pause|freeze|frozen|leave|keep|stays?|avoid|refrain|resist|yet|approv\w+|readonly|off|forbidden|untouched|unchanged))\b|[不别勿莫没无只仅光先等禁停纯免零冻才]|之前|确认|原样|保持'
    example: resist the urge to fix it
# What only looks like a ban on writing: it has an exception or a condition, or it describes the program.
notBans:
  - id: not-ban.en
    pattern: '\b(?:(?:other than|apart from|except(?: for)?|besides|outside(?: of)?) (?!that\b|this\b|answer|explain|read)\S+(?: \S+){0,2},? (?:please )?(?:do not|don''?t)|if\b[^.;\n,]{0,40}\b(?:fine|ok|correct|already|nothing|unsure|not sure|in doubt|no (?:bug|problem|issue))\b[^.;\n,]{0,30},? (?:then |just )?(?:do not|don''?t|leave|make no|change nothing)|(?<!\b(?:you|u|we|agent|codex|claude|task|review|but|and|please) )(?<=[\w\uFFFC] )(?:must|should|shall|will)(?: not|n''?t| never)|(?:that|which) \w+s\b[^.;\n,]{0,60}\b(?:without|never)|no changes (?:anywhere|to anything) else)\b[^.;\n,]{0,60}'
    example: it must not write any files
  - id: not-ban.zh
    pattern: '(?:(?:其他|其它|别的|其余)[^;。\n,]{0,6}[都也]先?(?:不要|别|不用|不许)|除了?(?![非此])[^;。\n,]{1,40}[, ]?(?<!分析.{0,4}|回答.{0,4})(?:都|其他|其它)?(?:不要|别|不许|不准)|(?:如果|若|要是)[^;。\n,]{0,20}(?:没问题|没有问题|正常|已经|不确定|拿不准)[^;。\n,]{0,10},?[就则那]*先?(?:不要|别|不用)|(?:模式|参数|选项|命令|开关)[下时],?(?:不要|不能|不应|不得|不)|(?:开了以后|带上它的时候|除此之外)(?:只打印)?不|(?:刚才|之前)说的(?=[^,;。\n]{0,12}作废))[^;。\n,]{0,30}'
    example: 除了 index.ts 不要改任何文件
notCode:
  - id: not-code.words
    pattern: '\b(?:docs?|document\w*|readme|changelog|comments?|docstrings?|tests?|config\w*|markdown|notes|^(?:bump|reformat|run prettier|move (?:the )?files|up(?:date|grade) (?:the |all )?dep\w+)|\w+\.(?:md|txt|ya?ml|json|toml))\b|文档|注释|测试|单测|配置|^(?:升级|更新)(?:一?下)?(?:依赖|版本号)|^格式化'
    example: update the readme

# A task that runs in a read-only sandbox.
readOnly:
  - id: read-only.zh
    pattern: '只读地?(?:分析|检查|审查|排查|看)|只读(?:模式|方式)下?(?:分析|检查|审查|排查|看)|(?:^|[\n,;:(]) *先?只读(?:模式)? *(?:$|[,:)])'
    example: 先只读分析，不改代码
  - id: read-only.en
    pattern: '(?:^|[\n,;:(]) *read[- ]?only(?: mode| please)? *(?:$|[:,)])|\bread[- ]?only (?:review|analysis|audit|look)\b'
    example: 'read-only: review the parser'
