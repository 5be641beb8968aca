# How a message names its projects. The names themselves come from the folders and from config.yaml.

# Before a name, at the start of a clause.
prepositions:
  - id: address.zh-for
    pattern: '给|为(?!什么|啥|了|何)|针对|对于?|关于|至于|替|帮(?![我忙])|在|喺|去|到|上(?![传线次周面述个])|往|进入?|切换?[到去]|回到|转到|换到|打开'
    example: 给 api 项目修复测试
  - id: address.en-in
    pattern: '\b(?:(?:over |back |down )?(?:in|on|at)|inside|within|under|(?:as )?for|(?:do )?(?:the )?same(?: thing)? (?:for|in)|across|re:?|regarding|(?:go|switch|head|hop|jump|move|cd)(?: over)? (?:to|into)|cd)(?= )|^@'
    example: in api, fix the tests
# Before a name further into a clause. The name then needs a noun, or must end the clause, or an order must follow it.
innerPrepositions:
  - id: address.zh-inner
    pattern: '给|为(?!什么|啥|了|何)|在|喺|去|(?<=[再先你您请我忙烦要想去后])[到上]|把|将|对|(?<=[加放写补])[到进]|(?<=一下|[修改看查]下|看看|查查|修复|更新|升级|检查|优化|重构|清理|分析|排查|修改|删除|删掉)'
    example: 今天先给 api 项目加缓存
  - id: address.en-inner
    pattern: '\b(?:in|inside|within|for|on|across|to|into|of|from)(?= )'
    example: fix the footer in the web repo
# Of those, the ones after which a bare name at the end of the clause is an address.
finalPrepositions:
  - id: address.en-final
    pattern: '(?<!\b(?:store|save|keep|persist|cache|rewrite|reimplement) .{1,60})\b(?:in|inside|within)$|\badd .{1,80} to$'
    example: add a search box to
# After a bare name, these show that the name is whole: "in web to mention it", and not "in web sockets".
afterNames:
  - id: address.en-after
    pattern: ' (?:to|so|with|without|before|after|because|since|by|for|when|if|using|is|are|fails?|keeps?|that(?= \w+s\b))\b'
    example: in web to mention it
# In a message with no address, a project's name or a typo for one may be meant as an address after these,
beforeNames:
  - id: address.before-name
    pattern: '\b(?:in|inside|within|for|on|of|into|under|at) $'
    example: 'bump lodash for '
# and before these.
ownedParts:
  - id: address.owned-part
    pattern: '''s | ?(?:的|里)| (?:readme|changelog|license)\b'
    example: '''s tests'
# So it may before these, unless it is an ordinary word: "the api tests" may be this project's.
partsOfAnyProject:
  - id: address.any-part
    pattern: ' (?:tests|dependencies|deps|build|ci)\b'
    example: ' tests'
# A project that follows these is spoken of, and not to. They see the text up to the end of the preposition.
references:
  - id: reference.zh
    pattern: '(?:[放存](?=在$|到$)|参考|参照|仿照|照着|像|类似|跟|和|同|模仿|跳转|链接|指向|调用|对接|同步)[^,]{0,8}$'
    example: 参考我在
  - id: reference.en
    pattern: '\b(?:like|same as|as|similar to|based on|modell?ed on|mirror|match(?:es|ing)?)(?: (?:we|i|you|they|it|is|was|did|do|have|done|the|one|what)){0,4} \w+$|\b(?:links?|linking|points?|pointing|redirects?|refers?|references?|calls?|requests?) to$|\b(?:depends?|dependency) on$|\b(?:used|defined|lives?) in$|^(?:copy|port|borrow|import|take|pull)(?: \S+){0,5} from$|\blike$'
    example: like we did in

# After a name, these say that it is a project's.
projectNouns:
  - id: noun.zh
    pattern: '(?:[这那]?(?:[两二三四五六几]|\d)?个|[这那]?[俩仨])? ?(?:项目|专案|仓库|代码库|代码仓|工程(?!师)|储存库|程式库|(?<![\w./-])(?:repo|project)\b)'
    example: api、web 两个项目
  - id: noun.en
    pattern: '(?<![\w./-])(?:repos?|repositor(?:y|ies)|projects?|codebases?|code base)\b'
    example: the api repo
# After such a noun, these show that no project is meant, unless its name is known.
projectCompounds:
  - id: compound.zh
    pattern: '列表|步骤|文件|名|经理|管理(?!员)|页|详情|结构|根?目录|组|成员|卡片|地址|链接|经验|进度|介绍|计划|预算|汇报|周报'
    example: 项目列表
  - id: compound.en
    pattern: ' (?:settings?|pages?|lists?|names?|root|structure|managers?|urls?|links?|cards?|ideas?|plans?|proposal|deadline|report|ids?)\b'
    example: project settings
# After a bare known name, these show that a part of some project is meant.
nameCompounds:
  - id: compound.part
    pattern: '目录|文件|端|层|模块|接口|文档|请求|调用|返回|响应|地址|字段|路径|包|密钥|超时|版本|事件|属性|方法|函数|参数|中间件'
    example: docs 目录
# After an address, these repeat the task before it.
ditto:
  - id: ditto.zh
    pattern: '^(?:也一样|也是|同上|同理|同样|也这样|也照做|也要)(?:处理|改|做|操作)?\P{L}{0,3}$'
    example: 也一样
  - id: ditto.en
    pattern: '^(?:and )?(?:do )?(?:the )?(?:same|ditto|likewise)(?: thing| here)?(?: (?:for|in) .{1,80}|\P{L}{0,3})$|^(?:too|as well)\P{L}{0,3}$'
    example: same for web
determiners:
  - id: determiner.en
    pattern: '(?:both |each of )(?:the |our |my )?|(?:the|our|my) '
    example: both the api and web repos
  - id: determiner.zh
    pattern: '(?:我们|咱们|我)的?(?:那个)?|那个(?! ?项目)'
    example: 我们的 api 项目
nameSeparators:
  - id: separator.list
    pattern: ' ?(?:,? ?(?:\band\b|\bplus\b|\bas well as\b|以及|还有|[和与跟及&+、])|,| /)'
    example: api、web 和 docs
locatives:
  - id: locative.zh
    pattern: ' ?(?:[这那](?:边|块儿?|里|儿)|里(?!(?<!项目里|仓库里)(?:保存|存|读))[面边头]?|当?中(?![文间心英断])|[下上][面边]|底下|内(?![存容部联置嵌网])|[下上](?=[ ,:的把给加])|[这那]?[两三四](?:个|边)(?=[都也 ,:]))'
    example: my_app 里
# After a name, these make it a label.
labelEnds:
  - id: label.mark
    pattern: ' ?\*{0,2}(?::(?![/\d])\*{0,2}|(?<= )[-–]+(?= )|—+|-?-+>|=>|→|\|)'
    example: 'api: fix the tests'
  - id: label.heading
    pattern: '(?<=[\]】*]) ?| *(?=\n)'
    example: '[api] fix the tests'
possessives:
  - id: possessive
    pattern: ' ?的|''s\b'
    example: api 项目的测试

# An unknown word before a noun or a colon is no project's name if it is, or in Chinese holds, one of these.
notNames:
  - id: not-name.zh
    words: [
      这, 那, 该, 此, 本项, 当前, 整个, 所有, 全部, 每个, 各个, 其他, 其它, 别的, 一个, 两个, 三个, 几个, 多个, 个, 的,
      了, 我, 你, 他, 她, 咱, 把, 给, 在, 是, 不, 没, 有, 和, 跟, 哪, 什么, 啥, 怎么, 如何, 以上, 以下, 上面, 下面,
      现有, 开源, 示例, 远程, 远端, 本地, 镜像, 私有, 参考, 一下, 今天, 明天, 昨天, 到, 去, 再, 就, 也, 都, 帮, 让, 要,
      想, 改, 修, 与, 及, 后面, 前面, 整体, 软件, 之后, 根据, 目前, 好, 新的, 原来, 现在, 变成]
    example: 这个
  - id: not-name.en
    words: [
      this, that, these, those, the, a, an, my, our, your, their, his, her, its, current, same, whole, entire, new,
      old, other, another, each, every, all, both, any, some, one, two, three, which, what, either, neither, no,
      sample, example, demo, git, github, remote, upstream, local, side, open-source, source, main, root, existing,
      above, following, in, for, to, of, on, and, or, is, are, i, we, you, it, now, me, us, them, here, there, general,
      particular, case, short, fact, addition, total, theory, practice, future, today, tomorrow, tonight, production,
      development, dev, parallel, hindsight, passing, summary, advance, return, turn, time, public, private,
      subsequent, next, previous, last, first, second, completed, finished, real, actual, empty, separate, single,
      personal, small, big, large, simple, have, has, sub, smaller, different, multiple]
    example: this
  - id: not-name.label
    words: [
      note, notes, nb, ps, p.s, fyi, btw, todo, task, tasks, bug, bugs, issue, problem, error, warning, important,
      urgent, asap, reminder, context, background, goal, details, requirement, requirements, constraint, constraints,
      steps, step, repro, expected, actual, result, output, log, logs, hint, tip, idea, request, question, also, next,
      then, first, second, third, finally, last, lastly, plus, ok, okay, hey, hi, please, pls, edit, update, feat,
      feature, chore, hotfix, test, tests, wip, re, eg, e.g, ie, i.e, caveat, rule, bonus, optional, again, instead,
      otherwise, p0, p1, p2, read-only, readonly]
    example: note
  - id: not-name.short
    pattern: '^(?:\p{IsHan}|\d{1,3})$'
    example: 新
  - id: not-name.hidden
    pattern: '^[._]\w+$|\.(?:[jt]sx?|py|java|go|rs|cpp|h|md|json|ya?ml)$(?<!\.js)'
    example: '.cursor'
currentProject:
  - id: current.zh
    pattern: '(?:[给为对在] *)?(?:当前|本)的?(?:这个)?(?:项目|专案|仓库|工程| ?repo)|^[给为对在]?这个 ?(?:项目|专案|仓库|工程|repo)'
    example: 给当前项目
  - id: current.en
    pattern: '(?:in|for) (?:the current|this) (?:repo|repository|project|codebase)\b'
    example: in this repo

# In a message with no address, these ask for every project there is, which only a task file can.
everyProject:
  - id: every.zh
    pattern: '^(?:[给在对](?:所有|全部|每个|各个)的?(?:仓库|项目(?!列表|的|名|页))|(?:所有|全部|每个|各个)的?(?:仓库|项目)里?(?:都|统一))'
    example: 所有项目都升级依赖
  - id: every.en
    pattern: '\b(?:in|across) (?:all|every|each)(?: of)?(?: the| my| our)? (?:repos?|repositor(?:y|ies))\b|^(?:in|for|across) (?:all|every|each)(?: the| my| our)? (?:projects?|repos?) ?[,:]'
    example: in all repos, bump lodash
# A clause that concerns every task of the message.
shared:
  - id: shared.zh
    pattern: '^(?:对于?|给|在)?(?:以上|上面|上述|以下|下面|前面)?的?(?:所有|全部|每个|各个?|这些|这?[两二三四五几俩仨]个?|这?\d ?个)的? ?(?:项目|专案|仓库|任务|工程|repo|project)|^(?:以上|上述|上面|以下|下面)(?:这些|这?[两三四几][个项条件]|全部|所有|改动|修改)?(?:都|均|全部|统一|一律|$)|^这?(?:[两三四几][个边处项条件]|俩|仨)(?:改完|做完|弄完|改好)?后?(?:都|均)|^(?:统一|共同|通用|整体)(?:要求|说明|注意)|^(?:全部|全|一律)?都(?:先|千万)?(?:不|别|要|得|记得|必须)|^(?:以上|上述|上面|以下|下面)的?(?:任务|项目|改动|仓库)'
    example: 两个项目都不要升级依赖
  - id: shared.en
    pattern: '^(?:(?:for|in|on|across|with|applies to|to) )?(?:all|both|each|every|neither|none|either)(?: one)?(?: of)?(?: the| these| those)?(?: two| three| four)? (?:repos?|repositories|projects?|tasks?|(?:of the )?above|below)\b|^(?:for|in|on|across|applies to|same for|goes for) (?:all|both|each|every one|everything)(?: of (?:them|these|those)| two| three| four| cases| above)?$|\b(?:in|for|on|across|of) (?:all|both|each|every|either|any)(?: of)?(?: the| these| those)?(?: two| three)? (?:repos?|repositories|projects?)\b|^across the board\b|\b(?:applies to|goes for) (?:all|both|each|every)\b'
    example: for all of them
# These do too, after the last address, when they start a sentence or end one that has several addresses.
sharedAtEnd:
  - id: shared.zh-last
    pattern: '^(?:\p{IsHan}{0,3}[完好]了?(?:之?后|以后)?|最后|记得|注意)? ?(?:全部|全|统一|一律)?(?:都|均|各自|分别)|^(?:全部|统一|一律|每个都|所有改动)'
    example: 改完都提交
  - id: shared.en-last
    pattern: '^(?:(?:for|in|on) )?(?:both|neither|(?:all|each|none|either) of (?:them|these|those)|all (?:two|three|four)|each one|everywhere)\b|^commit and push (?:both|each|them all|all)\b|^(?:all|each)(?:$| (?:should|must|need|get))|\b(?:(?:in|for|on|to) (?:both|either|each|all)(?: of (?:them|these))?|(?:any|all|each|both|either) of (?:them|these)|everywhere|anywhere|(?:push|commit) (?:anything|either)|(?:commit|push|test) (?:both|each|them all|all (?:two|three))\b.{0,40})(?: yet| please)?$'
    example: both need tests

# Text before the first address that only introduces what follows.
headings:
  - id: heading.zh
    words: [
      任务, 待办, 清单, 安排, 如下, 以下, 下面, 几件事, 两件事, 三件事, 几个, 几处, 两个, 三个, 件事, 事情, 需求, 的活,
      几点]
    example: 今天的任务
  - id: heading.en
    words: [
      todo, to-do, to do, tasks, things, jobs, items, list, following, these, a few, a couple, today, tonight, agenda,
      chores, backlog]
    example: todo for today
# Before the first address, these make an order no task of its own: it goes to every task.
introductions:
  - id: introduction.heading
    pattern: '^#{1,4} |\b(?:these|the following|a few|a couple of)(?: \w+){0,2}\P{L}{0,3}$|(?:以下|下面|如下|这?几[个件处]|这些)\p{IsHan}{0,4}\P{L}{0,3}$'
    example: '## before the release'
  - id: introduction.constraint
    pattern: '^(?:use|keep|stick to|make sure|remember|note|用|使用|统一|注意|记得)(?!\w)'
    example: use node 20
