package pct.router;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;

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

    static Target of(String name, Lookup lookup, Language language) {
        if (lookup instanceof Lookup.Found found) {
            return new Repository(found.root());
        }
        if (lookup instanceof Lookup.Ambiguous ambiguous) {
            return new Invalid(
                    name,
                    language.say(
                            "The name %s fits several repositories: %s. Give one an alias under `projects` in config.yaml.",
                            "有多个仓库叫 %s：%s。请在 config.yaml 的 projects 下为其中一个设置别名。",
                            name,
                            ambiguous.roots().stream().map(Path::toString).collect(joining(", "))));
        }
        if (lookup instanceof Lookup.Missing missing) {
            return new Invalid(
                    name,
                    language.say(
                            "%s stands for %s, which does not exist. Correct it under `projects` in config.yaml.",
                            "%s 指向的 %s 不存在。请在 config.yaml 的 projects 下更正。", name, missing.folder()));
        }
        if (lookup instanceof Lookup.NotRepository plain) {
            return new Invalid(
                    name,
                    language.say(
                            "%s is not the root of a git repository. Check the name, or run `git init` there.",
                            "%s 不是 git 仓库的根目录。请检查名称，或在其中运行 git init。", plain.folder()));
        }
        return new Invalid(
                name,
                language.say(
                        "Project %s was not found. Check the name, or add it to `roots` or `projects` in config.yaml.",
                        "找不到项目 %s。请检查名称，或把它加入 config.yaml 的 roots 或 projects。", name));
    }
}
