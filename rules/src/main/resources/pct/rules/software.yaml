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
      多语言, 兼容性, 注入, 漏洞, 数仓, 调度, 爬虫, 时间戳, 时区, 骨架屏]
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
      api, endpoint, webhook, websocket, socket, http, https, url, query, database, db, schema, migration, foreign key,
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
      src, env, lint, wasm, cdn, dns, txn, transaction, race, goroutine, detector, reflog, analytics]
    example: add an endpoint
  - id: term.syntax
    pattern: '(?<![\w-])[\w-]{1,40}\.(?:[jt]sx?|mjs|py|java|kt|go|rs|rb|php|cs|cpp|[ch]|swift|vue|s?css|html|json|ya?ml|toml|xml|sql|sh|md|lock|ini|conf|gradle|proto|tf|dart)\b|(?<!\w)\.(?:env|gitignore|github|\w{2,12}rc)\b|(?<!\w)[a-z]\w{0,30}_[a-z]\w{0,30}|(?<![\w/])/[a-z]{2}|[a-z]/[a-z]{2,20}/|(?<!\w)--[a-z]|[a-z](?:error|exception)\b|\b(?:40[0134]|429|50[0234])s?\b(?! ?[块元])'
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
      字体, 间距, 圆角, 消费者, 生产者, 消息]
    example: 增加搜索
  - id: term.product-en
    words: [
      page, homepage, screen, button, icon, menu, tab, form, field, input, label, dialog, popup, banner, header,
      footer, layout, theme, style, styling, font, animation, scroll, scrolling, hover, click, toggle, link, redirect,
      route, routing, view, widget, chart, table, column, row, grid, placeholder, login, logout, signin, signup,
      sign-in, sign-up, registration, password, token, session, cookie, permission, role, user, admin, account,
      profile, avatar, search, filter, sorting, export, upload, download, preview, notification, onboarding, checkout,
      cart, payment, refund, coupon, subscription, dashboard, settings, feature, logic, algorithm, performance,
      latency, error, warning, crash, leak, regression, failure, retry, validation, encoding, format, type, class,
      method, object, string, property, default, loop, thread, worker, job, queue, request, response, server, client,
      service, port, connection, index, log, metric, alert, version, release, build, deploy, test, spec, branch, main,
      master, tag, diff, patch, conflict, file, folder, directory, path, docs, documentation, comment, template,
      plugin, library, package, framework, hook, flag, option, command, app, mobile, android, ios, browser, safari,
      chrome, locale, timezone, legacy, unused, duplicate, failing, broken, typo, license, licence, model, stub,
      workflow, container, image, bundle, cluster, pod, node, data, parsing, handling, support, loading, state, event,
      listener, limit, vulnerability, accessibility]
    example: add a search box

# Before one of these, an everyday word only says which part of a product is meant.
productParts:
  - id: term.part
    pattern: '功能|页|按钮|模块|组件|界面|接口|弹窗|表单|字段|选择器|服务| (?:page|form|widget|feature|screen|view|button|picker|field|component|module|endpoint|service|model|table|api|template)s?\b'
    example: calendar widget
