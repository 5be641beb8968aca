# The shapes of orders, questions and statements. Except for the first two sections, these rules see one clause at a time.

# Conjunctions that carry the subject and a negation over to the next clause.
and:
  # This is tried at every position, so its slow look-behinds come second.
  - id: and.zh
    pattern: '并(?<![合归兼]并)且?(?![发行列集入排存没不非未])|(?<=[后完好]|完了|好了)(?<!然后|最后|点击后|输入后|选择后|回车后|填写后)(?=[再就] ?(?:提交|推|强|commit|push)|(?:请|麻烦|记得|帮我)?(?:直接|提交|推[到送上])|强推|强制推| ?(?:commit|push|force))|(?=再|推|强推| ?push)(?<=提交)|(?=再 ?(?:提交|推|强|commit|push|force))(?<=[\p{IsHan}\w ])|(?= ?[了完])(?<=commit|提交) ?[了完](?=再|就|直接|推| ?push)|(?=(?:推(?:上去|一下)|[提开发]个 ?[pm]r)[吧。]?$)(?<=[删改修换去]掉|(?:更新|重写|整理|改|修)一?下|补上|搞定|提交推送|修好)|(?=就 ?(?:提交|推|修|改|commit|push))(?<=[\p{IsHan}\w] ?)'
    example: 修复登录并提交
  - id: and.en
    pattern: '\band\b(?!(?<=committed and|commited and) (?:pushed|up)\b|(?<=ting and) pushing|(?<=the commit and) push)|(?<= )(?:[&+]|n(?= (?:push|commit|throw|open)))(?= )'
    example: fix it and commit
# Conjunctions after which a clause starts afresh.
then:
  - id: then.zh
    words: [然后, 但是, 不过呢, 另外, 顺便, 顺手, 接着再, 完了再]
    example: 修复登录然后提交
  - id: then.zh-but
    pattern: '(?<!不)但(?![愿凡])'
    example: 提交但不要推送
  - id: then.en
    pattern: '\b(?:then|but|so(?= (?:please|pls|can|could|just|go|try|push|commit)\b))\b'
    example: fix it then commit
# A space between Chinese characters ends a clause, except after these.
unfinished:
  - id: unfinished.zh
    pattern: '推送?[到至](?= )'
    example: 推送到 主分支

# What may stand before an address or a verb, and asks for nothing.
leadIns:
  - id: lead-in.mention
    pattern: '(?:@|#(?:file|sym):)[^\s,]{1,120}[ ,]+|@[^\s,:]{1,40}:'
    example: '@bot 给 api 项目修复登录'
  - id: lead-in.list
    pattern: '(?:\(?\d{1,3}(?:[)、]|\.(?!\d)|\u20E3)|\(?[一二三四五六七八九十][、).]|第[一二三四五六七八九十](?:[个件条步]事?)?[,、:是]|[a-f]\)|[-*+] (?:\[[ x]?\])?|-(?=\p{IsHan})|[•·▪◦–]|#{1,4} |[\p{So}&&[^\uFFFC]]) *'
    example: 1. api 项目修复登录
  - id: lead-in.no
    pattern: '^no (?=(?:i|we|for|just|it|its|that|the|let|lets|you|use|make)\b)'
    example: no just use the old one
  - id: lead-in.zh
    words: [
      然后, 接着, 接下来, 另外, 此外, 顺便, 顺手, 顺带, 最后, 首先, 其次, 同时, 还有, 还要, 还得, 再, 先, 也, 都, 就,
      要, 得, 你, 您, 也要, 都要, 都得, 分别, 各自, 一起, 全部, 统一, 直接, 赶紧, 赶快, 尽快, 马上, 立刻, 立即, 快点,
      抓紧, 现在, 今天, 今晚, 记得, 别忘了, 不要忘了, 务必, 一定要, 必须, 需要, 应该, 最好, 试着, 尝试, 继续帮, 那就,
      那么, 那你, 对了, 哦对了, 哦, 嗯, 呃, 额, 哎, 唉, 诶, 欸, 喂, 嗨, 嘿, 好的, 好了, 那个啥, 就是, 有空, 有空的话,
      抽空, 等下, 待会, 回头, 我想, 我要, 我想要, 我需要, 我希望, 希望, 想要, 我们要, 我们需要, 我们得, 咱们, 这次,
      重新, 好好, 简单, 稍微, 仔细, 快速, 一并, 单独, 只, 只要, 只需, 完事儿, 完事, 完了, 之后, 后面, 紧接着, 回来,
      随后, 想, 那, 麻溜儿, 麻溜, 赶紧的, 速度, 火速, 受累, 费心, 得空, 好, 行, 可以了, 对, 是的, 很好, 不错, 现在需要,
      需要你, 我需要你, 我希望你, 我想让你, 你需要, 你来, 你帮我, 下面, 此时, 并且, 而且, 以及, 而是, 尽量, 适当,
      进一步, 继续, 全都, 可以先, 好啊, 还要再, 详细, 客观, 简练, 建议, 其实, 不过]
    example: 然后给 crm 项目增加导出
  - id: lead-in.en
    words: [
      then, also, and, now, next, first, firstly, second, secondly, third, finally, lastly, just, quickly, simply, hey,
      hi, hello, yo, ok, okay, oh, ah, ugh, so, well, right, alright, btw, plus, meanwhile, additionally, separately,
      afterwards, after that, go, go ahead, try to, let's, lets, we need to, need to, we should, we have to, we must,
      you should, you need to, you can, i need to, i want to, i'd like to, i would like to, gotta, time to,
      remember to, don't forget to, dont forget to, be sure to, make sure to, make sure you, maybe, actually, properly,
      thanks, thank you, thx, cheers, ta, too, as well, asap, for me, today, when you can, while you're at it,
      while you're there, when done, once done, real quick, lah, leh, only, instead, please also, yes, yeah, yep, yup,
      sure, cool, great, perfect, nice, awesome, excellent, hmm, um, wait, anyway, however, but, slightly, carefully,
      completely, fully, cleanly, always, really, definitely, maybe just, you only need to, you just need to,
      i need you to, we can, we want to, we could, i think we should, i think we need to, i think you should,
      similarly, likewise, for now, this time, help me, help, no please, feel free to]
    example: then in web, fix the footer
# These are lead-ins too, and with them a question mark is only manners.
politeness:
  - id: polite.zh
    pattern: '(?:能不能|能否|可不可以|可否|可以|能|方便)(?=帮|直接帮|麻烦|请|把|给|在|顺|先|去|加上| ?\p{IsHan}{1,2}一?[下个])|(?:能不能|能否|可不可以|可否)(?=让|[^,]{0,8}[改换加删调])|(?<![功性不])(?:可以|能)(?=[^,]{0,10}(?:一[点些下]|掉|起来)[吗么])|是否(?:可以|能)(?=[^,]{0,4}(?:[修改加删换]|优化))|(?<![申邀聘])请(?![问教求假客])[你您]?|(?<![很太好不真挺点])麻烦(?![的了])[你您]?(?:一?下)?|(?:辛苦|拜托)(?!了|啦)[你您]?(?:一?下)?|[劳烦]请|劳驾|帮(?:我们?|个?忙|俺|着)|替我|(?<=赶紧|快|直接)给我|可以(?=(?:推送?| ?commit ?| ?push ?)了$)'
    example: 能不能帮我加个按钮
  - id: polite.en
    pattern: '\b(?:please|pls|plz|kindly|(?<!which |what |how |why |where |when )(?:can|cna|could|would|will) (?:you|u|ya|yo|yu|yuo)(?: be able to| possibly| be so (?:kind|good)(?: as)? to)?|^(?:can|could)(?= [^,?]{1,60} be (?:changed|added|renamed|removed|moved|made|updated|fixed|replaced|deleted))|(?:can|could|shall) we|(?:i|we)(?:''d| would)? (?:need|want|like|love) (?:you|u) to|(?:can |could )?help(?: me| us)?(?: to)?(?= )|any chance (?:you|u)(?: can| could| would|''d)|if you could|do you(?= mind)|^(?:need|want) (?:you|u) to|request(?:ing)? you to|do me a favou?r)\b|\b(?=mind \w+ing\b)'
    example: could you fix the login
# These put the object before the verb.
fronting:
  - id: fronting.zh
    pattern: '(?<![一车门])把(?![握手关])|(?<![即必])将(?![来会要近])|^给(?!我)'
    example: 把超时调到三十秒
# What follows a verb only in an order.
verbEndings:
  - id: verb-ending.zh
    pattern: ' ?(?:一?下(?![载单拉游线周午班])|一[个份套层条点些遍版段行张列项页组批波轮次处]|几[个条]|[个掉](?!了)|成(?![功本绩员])|为|到(?![了底])|[上好](?![了线传周次班礼午]|个[月季星礼]|星期)|起来|出来|干净|掉|吧)|(?<=(\p{IsHan}))一?\1'
    example: 修一下
# After a verb, these show that it tells or describes: 修复了, 修改过的, 部署后.
notOrders:
  - id: not-order.zh
    pattern: '(?:[完好掉成到上]| )?(?:了(?!吧)|过(?![期滤时长多大慢程度去来短少小渡])|的)| ?上去了|完|不[了动完好掉]|得|[之以]?前(?![端台缀面置])|[之以]?后(?![台端缀续面])|时(?![间区长序钟效])|中$|失败$|成功|批下来'
    example: 修复了
  - id: not-order.en
    pattern: '[-./_]\w|'''
    example: build-time
# After a verb that is also a noun, these show the noun: "build is red", 测试环境.
nounUses:
  - id: noun-use.en
    pattern: '(?: (?!the |an? |that |it |this |if |all |my |our )[\w-]+)? (?:should|must|needs?|is|are|was|were|has|have|had|went|looks?|seems?|keeps?|took|takes|works|worked|passed|finished|done|broke|succeeded|feels?|sucks|day|time)\b| (?:failed|fails|of)\b'
    example: build is red
  - id: noun-use.zh
    pattern: '环境|覆盖率|人员|同学|工程师|那边|通过|全|都|又|也|还|终于|已经|真|太|很|挂|是|和|跟|与|[师员者稿器]|[亦尚未已均没]'
    example: 测试环境
# Orders with no verb that a rule knows.
requests:
  - id: request.zh
    pattern: '^把.{2}|(?:一下|(\p{IsHan})一\1)[吧呗哈啊呀]?$|(?:需要|应该|必须|得|要)(?:能|支持|加|改|修|换|补|返回|显示)|(?:总结|分析|评估|审查)(?:一?下)?(?:历史)?(?:对话|记录)?$|[删改修换]掉?了$|(?:可以|能).{1,6}一[点些]吗$|^(?:执行|开始|做|改|继续)吧$'
    example: 接口捋一捋
  - id: request.en
    pattern: '\bneeds? (?:to be \w+ed|an? (?:\w+ )?(?:fix|rewrite|refactor|cleanup|update|bump)|\w+ing)\b|^(?:needs?|(?:i|we) (?:need|want)|i''d like) (?:an?|some|the) |^(?:mind|try|pick up|give (?:me|us) a hand|have another go at|(?:have|take) a (?:go|crack|stab|shot|pass) at|how about|with) \w+ing\b|^(?!\w+(?:ing|ed|[^s]s|ly)\b|(?:fyi|lol|maybe|only|even|still|now|love|like|hate|miss|appreciate|enjoy|dig|saw|see|read|know|guess|think|hope|wish|for|with|from|about|after|before|into|onto|over|under|via|per|not|all|both|but|and|what|when|where|while|such|half|since|until|once|inside|within|without|through|that|this|got|had|has|was|are|were|here|there|sorry|quite|imagine|say|suppose)\b)[a-z][a-z-]{2,20} (?:the|an?|all|our|every) |^try (?:once|again)|^do (?:what|as) '
    example: the parser needs fixing

# A negation cancels what follows it in its clause.
negations:
  - id: negation.zh
    pattern: '(?<!要)不要|(?<!用)不用(?!的)|不必(?!要的)|不准(?![确的]|$)|不许|不得(?!不)|不需要(?!的)|无需|无须|毋[须需庸]|没有必要|犯不着|用不着|不打算|不考虑|不想|唔[好使]|没必要|不可以|(?<!能)不能(?=再?(?:直接|推|强|提交|改|动|删| ?push| ?force))|严禁|[切请]勿|[先暂]不|不急着|甭|不(?=提交|推|强推|强制推|直接|改|修[了改复]?$|加了|做了| ?(?:push|commit|force))|(?<=.)禁止|^禁止(?=直接|强|推|提交| ?(?:push|force))|而不是|^不是'
    example: 不要提交
  - id: negation.zh-bie
    pattern: '别(?![的人名处])'
    example: 别提交
  - id: negation.en
    pattern: '\b(?:do not|don''?t|never|no need(?: to| for)?|without|not(?! just| only)|no(?! (?:i|we|for|just|it|it''s|its|that|the|let''?s|you|use|make)\b)|neither|nor|needn''?t|shouldn''?t|mustn''?t|won''?t|instead of|rather than|avoid(?= (?:push|forc|commit))|refrain from|hold off(?: on)?|stop(?= working))\b(?!-)'
    example: don't push
# These take back the whole clause.
withdrawals:
  - id: withdrawal.zh
    pattern: '(?:不用|不要|不必|别|不(?![动开上到出起见通]?了))\p{IsHan}{0,2}了[吧哈啊]?$|^(?:还是|那就|就)?算了|算了[吧哈啊]?$|作罢|先放一?放|先放着|先搁|再说[吧哈]?$|不着?急$|暂缓|搁置'
    example: 重构不用做了
  - id: withdrawal.en
    pattern: '^(?:scratch the|never ?mind|nvm|forget (?:about|it|that)|(?:scratch|scrap|cancel|ignore|disregard) (?:that|my (?:last|previous|earlier))(?: \w+)?$|leave (?:it|that|them)\b)|\b(?:can wait|(?<!\w that |which )(?:is|are)(?:n''t| not| no longer) (?:needed|required|necessary))\b|^(?:leave|keep) .{0,60}\b(?:alone|as (?:it )?is)\b'
    example: never mind

# A question, however politely it is put. Without a prefix it is not routed; with one it is answered read-only.
questions:
  - id: question.zh-opening
    pattern: '^(?!.*(?:帮我|请你?)[写改加修删])(?:请问|请教|想问|问一?下|问个|想知道|想了解|了解一?下|想请教|好奇|为什么|为啥|为何|怎么|怎样|咋|如何|什么|啥|哪|是不是|是否|要不要|该不该|有没有|有(?:什么|啥)|你觉得|你认为|(?:给我|跟我)?(?:解释|讲讲|讲一?下|讲解|说说|说一?下|聊聊|科普|介绍|教教?我|推荐|告诉我)(?!(?:一?下)? ?(?:[这该本]|当前|@)))'
    example: 为什么 build 很慢
  - id: question.zh-concept
    pattern: '(?:是什么|是啥|(?:什么|啥)(?:意思|区别|不同|好处|坏处|技巧|建议|讲究|关系)|如何理解|怎么理解|^[^加增写补]{0,60}的(?:原理|概念|区别|优缺点|利弊))[呢啊吗呀]?[ ?]*$|^(?!.{0,80}(?:[写加补删看]|分析|说明|注释|知道)).{0,80}(?:教教?我(?:一?下)?|[干做](?:什么|啥|嘛)用?的)\P{L}{0,3}$'
    example: 闭包是什么
  - id: question.en-opening
    pattern: '^(?:what|what''?s|why|how(?! about)|(?:which|who)(?! (?:is|are|was|were|still|also|does|do|will|would|can|should|i|we|you|it|means|makes|has|have)\b)|whose|where (?:is|are|do|does|did|can|should|would)|when (?:is|are|do|does|did|can|should|would|to)|(?:is|are|was|were|does|did|has|should|isn''?t|aren''?t|doesn''?t(?= (?:it|the|this|that|an?|our|my)\b)) (?!(?:not|nto|no|be|also|still|now|too|very|only|have|\w+ed|\w+ing)\b)\w+|(?:would|will) (?:the|an?|that)\b|(?:do|have(?! it)|would|can|could|will|shall|am) (?:i|it|they|people|one|this|that)\b(?! (?:also|too|now|in|for|from|with|using|again|please|on|as|like|so|all|the)\b|$)|have (?:you|u|we)|do (?:you|u|we|any\w*|(?:my|our) \w+|(?!this\b|as\b|less\b)\w+s)\b|any (?:idea|tips|advice|good|thoughts|recommendations?)|anyone|(?:explain|(?:walk|talk|take|guide) me through(?! \w+(?:$|[._]\w))|tell me(?: about)?+)(?! what \S+\.\w+| (?:(?:this|these|our) (?:\w+ )?|the )(?:code|project|repo|files?|function|class|script|changes|error|module|structure|lines?)\w*\b| @)|eli5|teach me|remind me (?:how|what|why)|recommend|curious|wondering|(?:i''?m|i am|i was) (?:curious|wondering)|i wonder|thoughts on|difference between|pros and cons|thoughts$|(?:i want|want|need|like) to (?:know|understand|ask)|know|understand|tips (?:for|on)|best (?:way|practices?))\b'
    example: how do i squash commits
# A question, unless it is a polite order.
questionMarks:
  - id: question.mark
    pattern: '\?$|(?<!继续)[吗么呢][啊呀]?\P{L}{0,4}$|(?<=\p{IsHan}{4})[不没否]$|(?:对|是|没错了?|可以|(?<![执进运])行)吧$|[吗么](?= ?[\p{IsHan}\w]{2})(?<![什怎这那多要])(?<![什怎这那多要]么)'
    example: 这个函数返回空数组?
# A question, unless the clause is plainly an order.
questionWords:
  - id: question.zh-word
    pattern: '为什么|为啥|为何|怎么|怎样|咋|如何|(?<!没)(?:什么|啥)(?![都也的])|哪(?!怕)|多少|谁(?![都也])|理论上|多久|是不是|会不会|要不要|该不该|好不好|值不值|有没有|能不能|算不算|有必要|一般|要是.{0,20}会不会|能否|是否(?!可以[修改加预]|能[修改加])|有何|何时|几[个种次天]呢|(?<=.{2})(?<!不论.{0,12}|无论.{0,12}|不管.{0,12})还是(?![不没会有很要得报失一这]|\p{IsHan}{1,2}[不错])(?!.{1,8}的$)|业界|通常|一般(?:来说|都|是|用)'
    example: 一般怎么修复内存泄漏
# Orders whose verb may ask for words, or for nothing about software.
vagueOrders:
  - id: vague-order.verb
    pattern: '^(?:(?:give|get|send|write|bring|take|find|draft|make) (?:me|us)\b|(?:open|report|repeat|map out|send|take(?! .{1,40} (?:out|off)\b)|turn(?! .{1,40} (?:down|up|into)\b)|switch (?:on|off)|put in|track|save|reset|restore|return|call it|go back|remember|follow|select|transfer|design|draft)\b|打开|给(?:我|出)|提供)|\bgive me\b|^use (?:dummy|it|that)\b|列出来$|列给我|^use \S+$|^(?:stop|get (?:a|into)|provide me|feel free)\b|^使用它|^push back|\bcommit (?:title|message|description)\b|^(?:develop|devise|make|prepare|come up with) a (?:\S+ ){0,3}plan\b|^show (?:the )?(?:diff|files|status)$|^show an? (?:\w+ )?(?:sketch|example|diagram|mock-?up)\b|^(?:请?使?用|请以)(?:简体|繁体)?(?:中文|英文|英语|汉语)(?:回答|回复|交流)'
    example: give me the link
# A question that suggests a change. The agent may make it or answer.
proposals:
  - id: proposal.zh
    pattern: '(?<!怎么|如何|怎样|么时候|[功性才不])(?:能不能|能否|可不可以|可否|可以|能|要不|不如)(?!.{0,30}(?:怎么|为什么|哪))[^,]{0,20}(?:[改换加删调修挪移去](?![的了])|[做弄变出]成|支持|实现|优化|显示|隐藏|透明|分行|一[点些下])|(?:是不是|是否)也|有办法|把|也许'
    example: 宽度能收窄一点吗
  - id: proposal.en
    pattern: '\b(?:(?:can|could) (?:it|this|that|they|the|our|there|i (?:get|have))\b.{0,60}\b(?:be|also|show|have|get|use|default|instead|support|an?)\b|is it possible\b|(?:any way|a way) (?:for \w+ to|to|we can|you can)\b|(?:what|how) about\b|why (?:not|don''?t (?:you|we))\b|shouldn''?t\b|(?:we|you) (?:should|may have to|need to)\b|^(?:continue|retry|proceed)|what if (?:we|you)\b)|^(?:i am|i''?m) still|^let|^are you able to'
    example: could the list be sorted by date
# A clause that says how things should be. These see it with its lead-ins.
wishes:
  - id: wish.zh
    pattern: '(?<!本来|原本|之前)(?:希望|想要|想让|想把|期望|我们?(?:现在|还|只|也)?(?:想|要|需要))(?!.{0,2}(?:知道|了解|问|请教|听|确认|说|去|吃|睡|休息|走|下班))(?=.{2})|要是.{1,40}就(?:更)?好了|(?:点击?|输入|选择|打开|[完好]).{0,12}(?:后|时|的时候)(?:能|可以|要|自动)|不让|最好(?:能|是|可以|别|不要)|(?<![主重只不必想还回])(?:应该|应当|需要|必须|要(?!不))(?!.{0,1}(?:是|没|不是|注意|多|怎|已经|好了|可以了))(?:[能有在把用先]|可以|改|加|显示|支持|保持|自动|默认|跳|变|返回)'
    example: 希望总价能实时更新
  - id: wish.en
    pattern: '\b(?:(?:i|we)(?: (?:really|just|also|only|still|do|now))?(?:''d| would)?(?: (?:really|also))? (?:want|wanna|need|wish|prefer|rather|expect(?:ed)?|(?<=d |lly |so )(?:like|love))(?! you didn| (?:to )?(?:know|understand|ask|say|thank|learn|hear|go\b|sleep))|(?:i|we)(?: was| were|''m| am) hoping|(?:would|''d) be (?:really |much )?(?:nice|great|good|better|cool|handy|helpful|useful|nicer)|let''?s(?! (?:see|say|hope|chat|talk|call it))|(?:needs? to|ought to|has to|supposed to)(?<!\bi need to|n''t need to|not need to|no need to)|(?:make sure|ensure)|(?<!\bi |^)(?:should|must)(?:n''t)?(?! (?:i|we|have (?:been|\w+ed)|(?:be|all be) (?:fine|ok|good|done|all|live|up|back|there|fixed)|work now|do it)\b)) \S'
    example: i'd like the totals to update as i type

# Before the verb, these show that someone tells what was done or will be.
narration:
  - id: narration.zh-subject
    pattern: '^(?:我(?![们]?(?:的|这边|这里|想|要|需要|希望))|他|她|同事|老板|领导|产品经理|大家|有人|别人|人家|实习生)|我(?:们)?(?:自己|来|会|已|刚|正|在)|自己来|^等(?:明天|下周|.{0,8}(?:确认|同意|审|批))'
    example: 我昨天修复了登录
  - id: narration.zh-time
    pattern: '已经|已(?=[修改提部上合完解删更])|刚刚|刚才|刚(?!好)|(?:昨天|昨晚|前天|上周|上个?月|上次|去年)(?!的)|早就|终于|总算|正在|还在|一直在|曾经|本来|原本|后来|之前(?:想|说|让)|[完好]了$|听说|据说|上礼拜|上星期|前几天|前两天|(?:报告|汇报|说|讲|告知|吐槽|庆祝|休息|感慨|炫耀)一[下声]$|上个?季度'
    example: 刚才全跑通了
  - id: narration.en
    pattern: '^(?:i|we|he|she|they|someone|somebody)(?:''(?:ve|d|ll|m|re|s)| (?!need|want))|^(?:im|ive|ill|already|finally|finished|spent|been|gonna|done|wrote|made|ran|got|did|built|took|found|broke|went|had|was)\b|^(?!need|embed|seed|speed|feed|shed|proceed)[a-z]{2,20}ed\b(?! (?:\w+ )?(?:should|must|needs?))'
    example: i already pushed the fix
# A comment on how things are, unless the clause is plainly an order or has a word from `problems`.
remarks:
  - id: remark.zh
    pattern: '(?:[了啦咯喽嘞]|(?<![通跳绕])过|着呢)[啊哈呀哦]*\P{L}{0,6}$|(?:太|真|好|挺|很|超|有点|特别|越来越|非常)\p{IsHan}?(?:累|难|烦|爽|棒|好|香|快|顺|牛|赞|痛苦|头疼|无聊|开心|[好完]了(?!再|就|之?后|以后|告诉|叫我|跟我|提交)|不错|有意思|重要|麻烦|舒服|厉害|折磨|漂亮|稳)[人的啊呀哦]*\P{L}{0,6}$|不错|辛苦了|[真就才]是|是[个一]|使人|让人|(?:尚未|还没有?)(?:完成|结束)|发的$'
    example: 部署太顺利了
  - id: remark.en
    pattern: '\b(?:is|are|was|were|has|had|been|went|looks?|looked|seems?|feels?|works|worked|passed|landed|shipped|merged|deployed|rocks|sucks)\b|(?<=\bit|\bthat|\bthere|\bwhat)''s\b|^(?:lgtm|nice|great|good|awesome|cool|congrats|all good|well done)\b'
    example: the tests are green
problems:
  - id: problem.zh
    words: [
      挂了, 崩, 报错, 出错, 失败, 白屏, 坏了, 不对, 不准, 不了, 不开, 不动, 不出, 不到, 不上, 不生效, 失效, 没反应,
      太慢, 卡住, 卡死, 卡顿, 超时, 泄漏, 乱码, 错位, 丢了, 丢失, 重复, 错了, 异常, 溢出, 闪退, 红了, 过期, 报这个错,
      不行, 不匹配, 缺少, 缺失, 冲突, 卡, 慢, 抖动, 闪烁, 崩溃, 有误, 错误, 不同步, 没用, 无效]
    example: 首页白屏了
  - id: problem.en
    words: [
      broken, failing, fails, crashing, crashes, flaky, slow, wrong, missing, hanging, leaking, timing out, stuck,
      outdated, stale, blank, off by, red, failed, failure, error, errors, exception, bug, buggy, crash, breaks,
      breaking, incorrect, undefined, nan, duplicated, twice, laggy, glitchy, persists, empty, invisible, weird, ugly,
      unreadable]
    example: the login is broken
# Signs of a bug that count in any statement, also in one that tells what the writer did.
complaints:
  - id: complaint.zh
    pattern: '(?:还是|仍然|依然|依旧|仍|还|又|一直|总是|老是|根本|并)(?:不|没|无法|报|有问题|失败|错|一样|会)|无法|不能(?!再?(?:直接|推|强|提交|改|动|删))|没有?(?:读取|显示|展示|生效|效果|变化|反应|更新|保存|出现|出来|加载|成功|对齐|数据|内容|响应|触发|收到|返回)|不(?:显示|见了|正确|一致|正常|起作用|工作|好看|居中|行$|全$)|(?<!没)有(?:个|点|些)?(?:问题|bug|毛病)|太(?:[大小宽窄高矮长短粗细暗亮挤丑慢卡乱多少]|难看)|难看|(?:超出|挡住|遮住|重叠|消失|变形|空白|卡在)|(?:少|多|漏|错|乱|没)了|别再|老是|^(?:不要|别)(?:在.{1,10})?(?:显示|抛|返回|打印|弹|缓存|跳转|暴露|泄露|写死)'
    example: 图片还是不显示
  - id: complaint.en
    pattern: '\b(?:(?:does|do|did|is|are|was|were|wo|ca|could|has|have)(?:n''?t| not)|cannot|not|never|no longer|stopped|unable to|fails? to) (?:\w+ly |even |be |been |being |seem to )?(?:work|load|show|appear|display|render|open|start|run|updat|sav|respond|match|build|compil|pass|connect|see|hear|find|get|click|log|access|scroll|chang|fire|trigger|return|send|creat|clos|fix|right\b|correct|visible|align|cent|there\b)|\bstill (?:not|no|the same|same|get|see|hav|show|fail|do|is|ca|say|noth|happen|an? |broken)|\b(?:get(?:ting|s)?|got|see(?:ing)?|hit(?:ting)?|throws?|throwing|gives?|shows?|returns?|there''?s|there is|there are|same) (?:me )?(?:\S+ ){0,3}(?:errors?|exceptions?|warnings?|issues?|problems?|bugs?|[45]0\d)\b|\btoo (?:\w+er|big|small|large|short|long|wide|narrow|tall|low|high|slow|fast|dark|light|bright|close|far|much|many|\w+y)\b|\bnothing (?:happens|happened|shows|changed|appears)|\b(?:broke|crashed|disappear(?:s|ed)|overlap(?:s|ping)?|overflow(?:s|ing)|cut off|freezes|hangs|times out|keeps \w+ing|no luck|but (?:now )?i (?:see|get)|(?:new|another|different) (?:error|problem|issue|bug)|\bstill\b|no changes? (?:happened|at all)|(?:did|does)(?: not|n''?t) \w+|cannot find|slower|regress\w*|(?:i|we) (?:have|had) (?:this|an?|these|some) (?:error|issue|problem|bug)|(?:is|are|''s) still|still (?:have|has)|(?:its|it''s|is|are) not \w|didn''?t \w+|instead of|something(?:''s| is| went)? (?:odd|off|wrong)|incorrect(?:ly)?|misaligned)\b|^(?:i )?can''?t (?!wait|believe|tell|say|remember|make it|thank|complain)\w+|^no (?!more|worries|problem|need|rush|issues?|errors?)\w+(?: \w+)? (?:after|when)\b|^(?:do not|don''?t|never) (?:throw|log|show|send|allow|retry|crash|return|cache|display|redirect|print|render|swallow|expose|leak|accept|store|count|hardcode|fail|reset|reload) (?!me\b|anything\b|it\b)\S'
    example: the button doesn't work
# A statement with one of these is news or thanks, unless it has a complaint too.
goodNews:
  - id: news.zh
    pattern: '(?:[修改做弄搞调跑]好|[修改做写跑]完|修复|解决|搞定|上线|发布|发版|部署|合并|合进去|通过|恢复|完成|成功|正常|稳定|绿|没问题|可以|好)了|(?:已经?|终于|总算|刚刚?)[^,]{0,10}(?:[修改]好|修复|解决|上线|发布|部署|合并|通过|恢复|完成)|不再|没再|不\p{IsHan}{1,3}了(?<!不见了|不动了|不行了|不对了|不了了|不开了|不到了|不上了|不好使了|不能用了|不显示了)|谢|辛苦|不错|很好|挺好|真好|[棒赞牛]|完美|顺利|全绿|漂亮|厉害|好看多|快多|收到|挺|清楚'
    example: 已经修好了
  - id: news.en
    pattern: '\b(?:thanks?|(?:much|way|lot) (?:better|faster)|(?:went|going|reads|runs) (?:\w+ )?well|signed off|heads.up|thx|ty|cheers|lgtm|nice|great|good|awesome|cool|perfect|congrats|love|brilliant|amazing|excellent|sweet|works|worked|working|fixed|resolved|solved|passed|passes|passing|green|merged|landed|shipped|deployed|released|live|done|finished|fine|stable|back up|no (?:longer|more)|fyi|smooth(?:ly)?)\b'
    example: that worked, thanks
