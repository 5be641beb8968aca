# What a request with no address must speak of in order to run. English words also match in the plural.

# Software beyond doubt.
codeTerms:
  - id: term.code-zh
    words: [
      代码, 源码, 程式, 函数, 函式, 变量, 变数, 常量, 枚举, 泛型, 接口, 组件, 元件, 模块, 模组, 脚本, 注释, 依赖, 套件,
      类名, 方法名, 命名, 参数, 入参, 返回值, 字段, 栏位, 数组, 阵列, 字符串, 字串, 正则, 回调, 钩子, 闭包, 异步,
      非同步, 线程, 协程, 并发, 死锁, 竞态, 空指针, 越界, 堆栈, 内存, 记忆体, 递归, 死循环, 单例, 工具类, 基类, 父类,
      子类, 构造器, 装饰器, 注解, 中间件, 拦截器, 控制器, 硬编码, 写死, 魔法数, 序列化, 解析器, 编译, 类型定义,
      类型错误, 类型声明, 语法错误, 报错, 单测, 单元测试, 集成测试, 端到端, 用例, 断言, 覆盖率, 分支, 主干, 代码库,
      提交记录, 提交信息, 合并冲突, 版本号, 重构, 配置文件, 配置项, 环境变量, 命令行, 启动项, 前端, 后端, 服务端,
      客户端, 实体类, 实现类, 枚举类, 抽象类, 类库, 源文件, 头文件, 配置类]
    example: 修复空指针
  - id: term.systems-zh
    words: [
      数据库, 资料库, 资料表, 数据表, 表结构, 建表, 宽表, 分表, 分库, 索引, 主键, 外键, 事务, 慢查询, 连接池, 迁移脚本,
      存储过程, 缓存, 快取, 队列, 消费者组, 定时任务, 限流, 熔断, 幂等, 鉴权, 跨域, 令牌, 网关, 负载均衡, 反向代理,
      请求头, 响应头, 请求体, 状态码, 错误码, 错误处理, 异常处理, 日志, 埋点, 健康检查, 流水线, 持续集成, 镜像, 容器,
      集群, 灰度, 服务器, 伺服器, 微服务, 长连接, 轮询, 分页, 懒加载, 防抖, 节流, 渲染, 白屏, 闪退, 乱码, 样式, 响应式,
      暗色, 深色模式, 暗黑模式, 弹窗, 下拉框, 输入框, 搜索框, 复选框, 导航栏, 侧边栏, 页脚, 表单, 路由表, 国际化,
      多语言, 兼容性, 注入, 漏洞, 数仓, 调度, 爬虫, 时间戳, 时区, 骨架屏, 网站, 官网, 页眉, 顶栏, 底栏, 工具栏, 状态栏,
      菜单栏, 标题栏, 导航条, 滚动条, 进度条, 面包屑, 轮播图, 下拉菜单, 单选框, 文本框, 选择器, 悬浮窗, 气泡, 占位符,
      占位图, 缩略图, 边框, 边距, 内边距, 圆角, 阴影, 背景色, 背景图, 主题色, 渐变, 透明度, 像素, 字号, 行高, 加粗,
      居中, 对齐, 吸顶, 自适应, 夜间模式, 浅色模式, 表头, 小红点, 个人主页, 个人中心, 控制台, 终端, 命令, 编辑器,
      数据集, 数据源, 训练集, 可视化, 折线图, 柱状图, 饼图, 热力图, 大模型, 提示词, 向量, 算子, 工作流, 文件夹, 源文件,
      属性值, 初始化, 实例, 继承, 封装, 调用, 逻辑, 架构, 业务, 交互, 控件, 增删改查, 持久化, 本地存储, 域名, 端口号,
      管理员, 小数, 全局, 运行时]
    example: 加个索引
  - id: term.code-en
    words: [
      code, codebase, repo, repository, bug, bugfix, hotfix, function, variable, constant, enum, struct, generic,
      interface, component, module, script, docstring, dependency, deps, devdependency, param, parameter, arg, array,
      regex, regexp, callback, closure, async, await, mutex, deadlock, race condition, 'null', nil, nullable,
      undefined, npe, exception, traceback, stack trace, stacktrace, segfault, overflow, off-by-one, memory leak,
      recursion, singleton, constructor, decorator, middleware, handler, controller, serializer, parser, lexer,
      compiler, linter, linting, formatter, typing, type error, type hint, typedef, return type, return value, boolean,
      integer, timestamp, unit test, tests, test case, test suite, e2e, assertion, coverage, fixture, mock, flaky,
      changelog, readme, lockfile, makefile, dockerfile, config, env var, environment variable, feature flag, cli,
      stdout, stderr, exit code, refactor, refactoring, todos, dead code, helper, util, utils, frontend, backend,
      monorepo, merge conflict, pull request, pr, commit, fixup, submodule, deprecated, deprecation, hardcoded, import,
      boilerplate, codegen, sourcemap, polyfill, bundler, runtime, mapper, dao, dto, seeder, prisma, entity, getter,
      setter]
    example: fix the null check
  - id: term.systems-en
    words: [
      api, endpoint, webhook, websocket, http, https, url, query, database, db, schema, migration, foreign key,
      primary key, orm, cache, caching, cron, cronjob, retries, backoff, timeout, rate limit, rate limiting,
      rate limiter, idempotency, idempotent, auth, oauth, jwt, sso, cors, csrf, xss, tls, ssl, mtls, middleware, proxy,
      load balancer, payload, status code, error handling, logging, logger, tracing, telemetry, healthcheck,
      health check, probe, ci, pipeline, deployment, staging, prod, kubernetes, k8s, helm, terraform, docker, nginx,
      redis, kafka, postgres, postgresql, mysql, sqlite, mongo, mongodb, elasticsearch, s3, lambda, grpc, graphql, sql,
      json, yaml, toml, xml, csv, html, css, scss, dom, ui, ux, navbar, sidebar, modal, tooltip, dropdown, checkbox,
      textarea, viewport, z-index, favicon, spinner, pagination, dark mode, responsive, a11y, aria, i18n, localstorage,
      debounce, render, rerender, re-render, props, redux, react, vue, svelte, angular, nextjs, tailwind, webpack,
      vite, babel, eslint, prettier, jest, vitest, pytest, mypy, ruff, junit, cypress, playwright, storybook, npm,
      pnpm, yarn, pip, maven, gradle, cargo, node modules, nodejs, typescript, javascript, python, java, kotlin,
      golang, rust, swiftui, flutter, django, flask, fastapi, rails, lodash, axios, git, github, gitlab, sdk, openapi,
      swagger, protobuf, etl, spark, hive, flink, airflow, dag, prometheus, grafana, sentry, utc, utf-8, unicode, uuid,
      src, env, lint, wasm, cdn, dns, txn, goroutine, detector, reflog, analytics, vercel, netlify, heroku, supabase,
      firebase, firestore, cloudflare, aws, gcp, azure, stripe, shadcn, bootstrap, jquery, nuxt, astro, electron, expo,
      webview, iframe, div, svg, png, jpg, px, flexbox, flex, padding, breakpoint, carousel, accordion, breadcrumb,
      toolbar, scrollbar, popover, snackbar, hero section, landing page, nav, cta, seo, markdown, jsx, tsx, js, ts,
      php, laravel, rspec, pandas, numpy, pytorch, matplotlib, dataframe, dataset, csharp, dotnet, cmake, xcode, bash,
      powershell, shell script, localhost, dev server, devtools, mcp, llm, embedding, gitignore, crud, rest api, sse,
      rpc, etag, uri, tmux, systemd, dayjs, zod, venv, conda, poetry, ssh, plotly, enum, datetime, typeahead,
      autocomplete, lightbox, onclick, usestate, useeffect, event handler, event listener, error message, console,
      debug, debugging, implementation, functionality, edge case, linter, readability, subfolder, wireframe, mockup,
      search box, search bar, progress bar, text box, light mode, dark theme, home page, sign in, log in, logged in,
      sign up, admin panel, hex, opacity, gradient, thumbnail, textbox, datepicker, date picker, spacing, alignment,
      whitespace, indentation, bun, deno, subcommand, microservice, adb, swift, sqlalchemy]
    example: add an endpoint
  - id: term.syntax
    pattern: '(?<![\w-])[\w-]{2,40}\.(?:[jt]sx?|mjs|py|java|kt|go|rs|rb|php|cs|cpp|[ch]|swift|vue|s?css|html|json|ya?ml|toml|xml|sql|sh|md|lock|ini|conf|gradle|proto|tf|dart)\b|(?<!\w)\.(?:env|gitignore|github|\w{2,12}rc)\b|(?<!\w)[a-z]\w{0,30}_[a-z]\w{0,30}|(?<![\w/])/[a-z]{2}|[a-z]/[a-z]{2,20}/|(?<!\w)--[a-z]|[a-z](?:error|exception)\b|(?<![$¥\d-])\b(?:40[0134]|429|50[0234])s?\b(?! ?(?:[块元-]|word|dollar|buck|mile|cal|k\b|point))|\d(?:px|r?em|vh|vw|ms)\b|(?<!\w)@[\w./-]{1,80}[./]|#(?:file|sym):|#[0-9a-f]{6}\b|</?[a-z]\w{0,20}[ >]|\w\(\)|\w=\S|\w\.(?:txt|png|svg|csv|ipynb|log|ex|exs|lua|scala|mdx?)\b'
    example: src/app.ts

# Software unless everyday words outweigh them.
productTerms:
  - id: term.product-zh
    words: [
      页, 页面, 首页, 网页, 界面, 介面, 画面, 按钮, 图标, 菜单, 选单, 列表, 表格, 图表, 卡片, 标签, 弹框, 对话框,
      提示语, 提示, 文案, 布局, 版面, 主题, 动画, 轮播, 滚动, 点击, 跳转, 刷新, 加载, 载入, 进度条, 骨架屏, 开关, 入口,
      链接, 连结, 路由, 登录, 登入, 登出, 注册, 注销, 账号, 帐号, 密码, 验证码, 权限, 角色, 用户, 使用者, 会话, 头像,
      昵称, 搜索, 搜寻, 筛选, 过滤, 排序, 导出, 导入, 汇出, 汇入, 上传, 下载, 预览, 分享, 评论, 收藏, 通知, 推送, 订单,
      购物车, 支付, 结算, 退款, 库存, 商品, 优惠券, 金额, 对账, 报表, 看板, 后台, 功能, 逻辑, 流程, 规则, 算法, 性能,
      效能, 超时, 重试, 异常, 错误, 崩溃, 卡顿, 溢出, 泄漏, 警告, 告警, 监控, 指标, 校验, 验证, 签名, 加密, 编码, 格式,
      类型, 对象, 方法, 属性, 默认值, 空值, 边界, 循环, 判断, 状态, 请求, 响应, 查询, 数据, 配置, 版本, 测试, 构建,
      打包, 部署, 发布, 提交, 改动, 冲突, 仓库, 项目, 专案, 文件, 档案, 目录, 路径, 文档, 模板, 插件, 框架, 服务, 端口,
      连接, 同步, 解析, 输出, 输入, 小程序, 移动端, 安卓, 线上, 冗余, 重复, 废弃, 许可证, 分区, 任务, 精度, 适配, 失效,
      不生效, 问题, 不显示, 没反应, 手机版, 手机端, 落地页, 小字, 官网, 重叠, 偶发, 标题, 确认框, 提示框, 图片, 颜色,
      字体, 间距, 圆角, 消费者, 生产者, 消息, 主页, 系统, 软件, 应用, 平台, 工具, 游戏画面, 区域, 面板, 窗口, 视图, 栏,
      列, 格子, 按键, 选项, 选中, 勾选, 下拉, 弹出, 弹, 展开, 收起, 折叠, 悬浮, 悬停, 拖动, 拖拽, 滑动, 缩放, 放大,
      缩小, 切换, 显示, 展示, 隐藏, 背景, 底色, 配色, 宽度, 高度, 大小, 尺寸, 比例, 排版, 风格, 效果, 动效, 特效, 顶部,
      底部, 左侧, 右侧, 左边, 右边, 上方, 下方, 左上角, 右上角, 左下角, 右下角, 文字, 文本, 内容, 封面, 插画, 截图,
      如图, 图中, 图里, 形状, 圆形, 线条, 箭头, 数字, 数量, 总价, 单位, 日期, 统计, 计算, 公式, 参数, 数值, 上限, 阈值,
      分类, 详情, 记录, 历史, 编辑, 保存, 存储, 读取, 写入, 复制, 粘贴, 撤销, 输入框, 必填, 默认, 实时, 动态, 批量,
      模式, 模型, 结构, 设计, 方案, 需求, 实现, 开发, 运行, 启动, 环境, 工程, 阶段, 备注, 名称, 描述, 说明, 客服, 顾客,
      会员, 店铺, 手机号, 邮箱, 未读, 网址, 云端, 本地, 远程, 复用, 示例]
    example: 增加搜索
  - id: term.product-en
    words: [
      page, homepage, screen, button, icon, menu, tab, form, field, input, label, dialog, popup, banner, header,
      footer, layout, style, styling, font, animation, scroll, scrolling, hover, click, toggle, link, redirect, route,
      routing, view, widget, chart, table, column, row, grid, placeholder, login, logout, signin, signup, sign-in,
      sign-up, registration, password, token, session, cookie, permission, role, user, admin, account, profile, avatar,
      search, filter, sorting, export, upload, download, preview, notification, onboarding, checkout, cart, payment,
      refund, coupon, subscription, dashboard, settings, feature, logic, algorithm, performance, latency, error,
      warning, crash, leak, regression, failure, retry, validation, encoding, format, type, class, method, object,
      string, property, default, loop, thread, worker, job, queue, request, server, client, port, connection, index,
      log, metric, version, release, build, deploy, test, spec, branch, main, master, tag, diff, patch, conflict, file,
      folder, directory, path, docs, documentation, comment, template, plugin, library, package, framework, hook, flag,
      option, app, mobile, android, ios, browser, safari, chrome, locale, timezone, legacy, unused, duplicate, failing,
      broken, typo, license, licence, model, stub, workflow, container, image, bundle, cluster, pod, node, data,
      parsing, handling, support, loading, state, listener, limit, vulnerability, accessibility, socket, transaction,
      race, website, webpage, project, doc, logo, title, heading, headline, subtitle, section, panel, border, margin,
      shadow, palette, width, size, pixel, bold, italic, centered, align, aligned, overlap, corner, arrow, slider,
      badge, toast, drawer, overlay, canvas, cursor, pointer, drag, tap target, zoom, keyboard shortcut, shortcut,
      gallery, tile, cell, axis, legend, graph, plot, diagram, histogram, subtotal, decimal, digit, character, visitor,
      customer, guest user, invoice, receipt, pricing, discount, product, inventory, category, entry, result, output,
      key, id, attribute, element, step, flow, behavior, behaviour, design, structure, architecture, setup,
      environment, terminal, parser, generator, editor, viewer, player, renderer, scheduler, helper, wrapper, provider,
      context, prompt, agent, rule, condition, counter, calculation, formula, lookup, mapping, sync, undo, refresh,
      reload, submit, selection, selected, hidden, visible, disabled, empty, blank, dynamic, dynamically,
      automatically, scrollable, clickable, editable, sortable, collapsible, sticky, desktop, tablet, iphone, ipad,
      firefox, linux, macos, issue, problem, edit, modification, improvement, block, snippet, syntax, naming, prefix,
      suffix, uppercase, lowercase, translation, sidebar, navigation, pdf, excel, attachment, integration, stats,
      summary, description, controls, sprite, shader, texture, mesh, camera, hud, example, approach, solution, phase,
      milestone, ticket, on phones, on a phone, on the phone screen, on mobile, bg, circle, col, picture size,
      tasks command, subcommand, be able to, post]
    example: add a search box



# Before one of these, an everyday word only says which part of a product is meant.
productParts:
  - id: term.part
    pattern: '功能|页|按钮|模块|组件|界面|接口|弹窗|表单|字段|选择器|服务| (?:page|form|widget|feature|screen|view|button|picker|field|component|module|endpoint|service|model|table|api|template)s?\b'
    example: calendar widget
