package pct.router;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import pct.rules.message.Language;
import pct.rules.text.Spelling;

/** Where a task is to run, or why it cannot. */
public sealed interface Target {
    /** The folder's own name, or the name as typed when no project has it. */
    String name();

    record Repository(Path root) implements Target {
        @Override
        public String name() {
            return String.valueOf(requireNonNullElse(root.getFileName(), root));
        }
    }

    record Invalid(String name, String reason) implements Target {}

    /** The same project, for a task that says nothing. */
    default Target withNothingToDo(Language language) {
        return this instanceof Invalid
                ? this
                : new Invalid(
                        name(),
                        language.sayText(
                                "The instruction is empty. Say what to do after the project's name.",
                                "指令为空。请在项目名后写明要做什么。"));
    }

    static Target current(Projects projects, Language language) {
        return projects.current().<Target>map(Repository::new).orElseGet(() -> noCurrent(language));
    }

    static Target noCurrent(Language language) {
        return new Invalid(
                ".",
                language.sayText(
                        "This part names no project, and the current folder is not a git repository. Name its project.",
                        "这部分没有指定项目，而当前目录不是 git 仓库。请写明项目。"));
    }

    static Target inDoubt(String named, String usual, Language language) {
        return new Invalid(
                named,
                language.sayText(
                        "The message speaks of %1$s, and it is not clear whether to work there or in %2$s. Start it with `%1$s:` or `%2$s:`.",
                        "消息提到了 %1$s，但不清楚是在那里还是在 %2$s 执行。请以“%1$s：”或“%2$s：”开头。", named, usual));
    }

    static Target every(Language language) {
        return new Invalid(
                "*",
                language.sayText(
                        "A message cannot be for all projects. Name them, or give `pct batch` a task file with `projects: '*'`.",
                        "消息不能针对所有项目。请写明项目，或在 pct batch 的任务文件中使用 projects: '*'。"));
    }

    /** {@code projects} suggests what an unknown name may have meant. */
    static Target of(String name, Lookup lookup, Projects projects, Language language) {
        if (lookup instanceof Lookup.Found found) {
            return new Repository(found.root());
        }
        if (lookup instanceof Lookup.Ambiguous ambiguous) {
            return new Invalid(
                    name,
                    language.sayText(
                            "The name %s fits several repositories: %s. Give one an alias under `projects` in config.yaml.",
                            "有多个仓库叫 %s：%s。请在 config.yaml 的 projects 下为其中一个设置别名。",
                            name,
                            ambiguous.roots().stream().map(Path::toString).collect(joining(", "))));
        }
        if (lookup instanceof Lookup.Missing missing) {
            return new Invalid(
                    name,
                    language.sayText(
                            "%s stands for %s, which does not exist. Correct it under `projects` in config.yaml.",
                            "%s 指向的 %s 不存在。请在 config.yaml 的 projects 下更正。", name, missing.folder()));
        }
        if (lookup instanceof Lookup.NotRepository plain) {
            return new Invalid(
                    name,
                    language.sayText(
                            "%s is not the root of a git repository. Check the name, or run `git init` there.",
                            "%s 不是 git 仓库的根目录。请检查名称，或在其中运行 git init。", plain.folder()));
        }
        List<String> near =
                Spelling.near(name, projects.names()).stream().limit(3).toList();
        if (!near.isEmpty()) {
            return new Invalid(
                    name,
                    language.sayText(
                            "Project %s was not found. Did you mean %s?",
                            "找不到项目 %s。是指 %s 吗？", name, String.join(language.sayText(" or ", " 或 "), near)));
        }
        return new Invalid(
                name,
                language.sayText(
                        "Project %s was not found. Check the name, or add it to `roots` or `projects` in config.yaml.",
                        "找不到项目 %s。请检查名称，或把它加入 config.yaml 的 roots 或 projects。", name));
    }
}
