# Verbs of software work. An English one gives an order at the start of a clause; a Chinese one may follow its topic.

# These are about software whatever their object.
codeVerbs:
  - id: verb.code-zh
    words: [
      修复, 重构, 调试,
      回滚, 变基, 埋点, 联调, 压测, 解耦, 序列化, 反序列化, 国际化, 容器化, 参数化, 模块化, 组件化, 脱敏,
      打日志, 跑测试, 运行测试, 写测试, 补测试, 改代码, 修bug, 修 bug, 发版, 热修复, 继续会话, 继续刚才, 继续上次,
      继续之前, 继续改, 继续刚才的, 继续上次的]
    example: 重构订单模块
  - id: verb.code-en
    words: [
      refactor, debug, rebase, cherry-pick, lint, dockerize, dockerise, containerize, containerise, minify, transpile,
      memoize, memoise, debounce, deduplicate, dedupe, paginate, parameterize, parameterise, parametrize, serialize,
      serialise, deserialize, deprecate, polyfill, hardcode, unskip, redeploy, recompile, reindex, backfill, backport,
      hotfix, virtualize, virtualise, vectorize, lazy-load, lazy load, rate-limit, npm, pnpm, yarn, mvn, git,
      implement]
    example: refactor the parser

verbs:
  - id: verb.add-zh
    words: [
      增加, 新增, 添加, 加上, 加入, 加个, 加一个, 加点, 补充, 补上, 补齐, 补全, 补个, 实现, 编写, 写个, 写一个, 创建,
      新建, 建个, 搭建, 搭个, 引入, 接入, 集成, 对接, 生成, 重新生成, 做个, 做一个, 弄个, 搞个, 整个儿, 来个, 扩展,
      扩充, 插入, 追加, 加, 补, 写, 建, 做, 弄, 搞, 接, 配, 装, 套, 包, 写明, 注明, 写上, 写清楚, 标注, 实作, 建置,
      建立, 加进, 补强, 串接, 加设, 增设, 加装, 加插, 撰写, 制作, 改为支持, 设计一个, 设计个, 设计一]
    example: 增加搜索
  - id: verb.change-zh
    words: [
      修改, 更改, 改成, 改为, 改用, 改掉, 改写, 改造, 改进, 改善, 改版, 改名, 重命名, 重写, 重做, 调整, 调到, 调成,
      调大, 调小, 调高, 调低, 调优, 替换, 更换, 换成, 换掉, 换用, 切换到, 切到, 切成, 更新, 升级, 升到, 降级, 降到,
      迁移, 迁到, 挪到, 移到, 移动到, 搬到, 抽成, 抽出, 抽取, 抽离, 提取, 封装, 拆分, 拆成, 拆开, 拆出, 合并, 合成,
      整合, 统一成, 简化, 精简, 优化, 完善, 美化, 整理, 梳理, 规范化, 格式化, 转换, 转成, 设为, 设成, 设置成, 做成,
      写成, 变成, 压成, 启用, 禁用, 开启, 关掉, 停用, 打开, 适配, 兼容, 加速, 加快, 提速, 提升, 提高, 降低, 减少, 减小,
      缩小, 缩短, 延长, 放宽, 收紧, 加强, 加固, 对齐, 居中, 固定, 锁定, 隐藏, 屏蔽, 拦截, 翻译, 汉化, 恢复, 还原, 撤销,
      回退, 确保, 保证, 避免, 防止, 改, 换, 调, 挪, 移, 拆, 抽, 升, 降, 切, 转, 压, 合, 设, 关, 开, 放, 迁, 提, 遮蔽,
      套用, 更动, 升版, 修订, 更名, 改动, 改到, 提取出, 抽到, 合到, 整绿, 弄绿, 跑绿, 捋, 上调, 下调, 调至, 改至, 增至,
      减至, 缩减, 扩大, 打码, 去耦, 重排, 重设, 重置, 刷新, 轮换, 换上, 找回, 救回, 置灰, 加粗, 加宽, 加大, 加深, 放大,
      收窄, 变大, 变小, 改大, 改小, 弄大, 弄小, 调亮, 调暗, 移动, 移至, 上移, 下移, 左移, 右移, 挪动, 对调, 互换, 交换,
      置顶, 固定在, 放在, 放到, 写在, 写到, 写入, 加在, 加到, 补到, 保留, 去重, 折叠, 收起, 展开, 标出, 标出来, 跳到,
      跳转到, 退回, 回到, 复用, 串联, 衔接, 关联, 绑定, 提供, 绘制, 画出, 重绘, 更正, 改正, 改下, 改好, 改回, 换回,
      重新设计, 重新写, 设置为, 设置到, 同步到, 统一为, 细化, 丰富, 补完, 做完, 继续完成, 着手, 弄成, 搞成, 整成, 删删,
      整整, 启动, 运行一下, 拆解, 归类, 移植, 替代, 取代, 只留, 预加载, 抓取, 创立, 改改, 整理到, 弄过来]
    example: 修改页脚
  - id: verb.degree-zh
    pattern: '(?<=再|稍微)[大小宽窄高矮长短粗细亮暗深浅]一?[点些]'
    example: 按钮再大一点
  - id: verb.mend-zh
    words: [
      修正, 修好, 修掉, 修理, 修补, 纠正, 更正, 订正, 解决, 搞定, 消除, 修]
    example: 修正登录
  - id: verb.remove-zh
    words: [
      删除, 删掉, 删去, 移除, 去掉, 去除, 清理, 清除, 清掉, 清空, 干掉, 砍掉, 拿掉, 剔除, 废弃, 弃用, 下掉, 注释掉,
      去重, 卸载, 删, 清, 砍, 抹掉, 擦掉]
    example: 删除旧代码
  - id: verb.run-zh
    words: [跑通, 重跑, 跑, 推]
    example: 跑一遍
  - id: verb.add-en
    words: [
      add, create, write, introduce, generate, regenerate, scaffold, integrate, wire, hook up, set up, setup, include,
      insert, append, prepend, extend, expose, emit, define, declare, install, reinstall, provide, put, give, get,
      throw in, chuck, stick, slap, whip up, spin up, knock up, bring, register, annotate, stub, instrument, populate,
      attach, embed, inject, bootstrap, initialize, initialise, finish, complete, do a, do an, do the, do some, remake,
      activate, code this]
    example: add a search box
  - id: verb.change-en
    words: [
      modify, edit, adjust, tweak, alter, rename, reword, rewrite, rework, redo, redesign, restructure, reorganize,
      reorganise, reorder, rearrange, reformat, revamp, overhaul, replace, swap, convert, migrate, move, relocate,
      extract, split, separate, combine, consolidate, unify, simplify, streamline, optimize, optimise, improve,
      enhance, polish, tidy, clean, cleanup, normalize, normalise, standardize, standardise, modernize, modernise,
      upgrade, downgrade, bump, pin, unpin, raise, lower, increase, decrease, reduce, shrink, shorten, lengthen, widen,
      tighten, loosen, relax, harden, speed up, make, turn, enable, disable, allow, let, prevent, enforce, ensure,
      require, restrict, hide, unhide, wrap, unwrap, inline, hoist, flatten, decouple, isolate, abstract, centralize,
      centralise, translate, localize, localise, internationalize, compress, resize, align, center, centre, truncate,
      escape, sanitize, sanitise, validate, encrypt, decode, encode, parse, configure, reconfigure, use, reuse, apply,
      adopt, revert, undo, restore, roll back, rollback, amend, squash, rotate, throttle, parallelize, parallelise,
      precompute, preload, prefetch, defer, persist, send, accept, reject, ignore, skip, silence, suppress, mute,
      surface, propagate, teach, tune, trim, cut, break up, break out, pull out, factor out, flesh out, spruce up,
      lock down, take, bring back, keep, stop, start, continue, resume, rebuild, rerun, re-run, re-enable, reimplement,
      recreate, refresh, reset, retry, bundle, restyle, recolor, recolour, relabel, rephrase, reposition, renumber,
      repoint, retrain, retune, resample, rescale, shuffle, quantize, tokenize, dim, darken, lighten, animate, pad,
      shift, nudge, expand, capitalize, capitalise, underline, italicize, indent, stretch, enlarge, minimize, maximize,
      flip, invert, blur, fade, nest, tone down, grey out, gray out, call it, disallow, forbid, deny, permit, connect,
      disconnect, bind, unbind, unmount, detect, recognize, remember, preserve, retain, restart, relaunch, kill off,
      fire up, transform, mimic, follow, incorporate, carry out, go with, proceed, redraw, draw, compose, develop,
      finalize, refine, revise, correct, condense, spell out, specify, clarify, mention, note down, organize, organise,
      arrange, divide, multiply, subtract, assign, allocate, select, prefill, autofill, autosave, warn, notify, do it,
      do that, do this, do these, go back, go on, carry on, try again, hardcode, design a, design an, design the,
      prepare, put together, have it, get it, make it, inverse, reverse, reopen]
    example: rename the module
  - id: verb.mend-en
    words: [
      fix, repair, resolve, correct, mend, solve, sort out, address, handle, tackle, work on, deal with,
      unbreak, stabilize, stabilise, deflake, rectify, catch, plug,
      avoid]
    example: fix the login
  - id: verb.remove-en
    words: [
      remove, delete, drop, strip, prune, purge, get rid of, rip out, kill, nuke, ditch, bin, yank, axe, scrap, retire,
      eliminate, uninstall, clear, wipe, comment out, uncomment, discard]
    example: remove the old importer

# These are nouns too, so they give an order only at the start of a clause, after 把, or before an ending such as 一下.
nounVerbs:
  - id: verb.noun-zh
    words: [
      测试, 测, 构建, 编译, 打包, 部署, 发布, 上线, 下线, 提交, 推送, 运行, 执行, 安装, 配置, 设置, 支持, 显示, 展示,
      导出, 导入, 同步, 校验, 验证, 处理, 限制, 缓存, 压缩, 加密, 过滤, 排序, 记录, 打印, 输出, 返回, 保存, 存, 重试,
      重启, 初始化, 注释, 统一, 规范, 监控, 统计, 计算, 解析, 渲染, 加载, 上传, 开发, 允许, 禁止, 让, 使用, 采用, 用,
      拉取, 备份, 归档, 标记, 捕获, 抛出, 跳过, 忽略, 关闭, 取消, 继续, 接着, 设定, 汇入, 汇出, 储存, 布署, 完成]
    example: 部署一下
  - id: verb.noun-en
    words: [
      build, test, run, change, update, commit, push, pull, merge, deploy, release, publish, ship, tag, patch, format,
      document, log, cache, mock, port, switch, set, support, show, display, render, return, throw, sort, filter,
      group, limit, cap, index, store, save, load, fetch, import, export, sync, map, mark, style, print, track, record,
      measure, profile, benchmark, cover, guard, lock, flag, batch, queue, schedule, stream, route, redirect, point,
      pass, default, hash, mask, redact, compile, package, archive, seed, stash, upload, link, open, close, fill,
      compute, calculate, round, block, report, line up, collapse, highlight, bold, scale, crop, stack, place,
      position, anchor, dock, space, prefix, suffix, label, name, grant, hook, mount, launch, boot, transfer, copy,
      duplicate, clone, mirror, repeat, toggle, match, plot, draft, rank, float, snap, count, rate limit]
    example: build the image

# These only look. A task with no other verb is read-only.
reviewVerbs:
  - id: verb.review-zh
    words: [
      分析, 审查, 审阅, 审计, 评审, 评估, 总结, 列出, 找出, 扫描, 检视, 核对, 简述, 概括, 梳理一下, 比较一下, 点评,
      解释, 介绍, 讲解, 自行了解, 指导, 审一下, 列出来, 复述, 列给我, 估一下]
    example: 分析代码
  - id: verb.advise-zh
    pattern: '(?:给|提)(?:我|出)?(?:一?[个些份点下]|几[个条点])(?:优化|修改|改进|重构|修复)?(?:方案|建议|意见|思路)'
    example: 给个优化方案
  - id: verb.review-en
    words: [
      review, analyze, analyse, audit, inspect, examine, assess, summarize, summarise, list, scan, critique, describe,
      explain, tell me about, walk me through, suggest, count how, rate this, rate my, walk through, reveiw, analize,
      list out]
    example: review the parser
# These only look too, unless the message tells of a problem. Then the agent may also mend it.
looking:
  - id: looking.zh
    words: [
      看看, 看下, 看一下, 看一看, 看一眼, 瞅瞅, 瞅一眼, 瞧瞧, 瞧下, 查看, 检查, 阅读, 读一下, 熟悉, 浏览, 过一遍,
      看看代码, 看代码, 翻一下, 了解一下这, 了解这]
    example: 看看代码结构
  - id: looking.en
    words: [
      look, have a look, take a look, take a peek, have a quick look, take a quick look, check, double-check, go over,
      go through, skim, glance, explore, browse, study, show me, give me an overview, read through, read over]
    example: take a look at the readme
# These ask for a cause. The agent may answer, or mend what it finds.
inquiryVerbs:
  - id: verb.inquire-zh
    words: [
      排查, 定位到, 定位一下, 定位下, 查查, 查一下, 查下, 查找, 找找, 找一下, 调查, 诊断, 复现, 研究一下, 确认一下,
      搜下, 搜一下, 搜搜, 读取, 对比一下, 统计一下, 统计下, 定位原因, 定位问题, 找原因, 查原因]
    example: 排查登录失败
  - id: verb.inquire-en
    words: [
      troubleshoot, diagnose, investigate, look into, dig, figure out, find, track down, hunt down, chase, work out,
      reproduce, verify, research, confirm, see if, see why, see what, search for, search the, look for, dig in, grep,
      read, look up, compare, evaluate, estimate, propose, outline, sketch, do research, do some research, strategize,
      brainstorm, elaborate, advise]
    example: find out why it fails
