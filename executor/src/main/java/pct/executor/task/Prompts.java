package pct.executor.task;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.Wish;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.secret.Redactor;

/** What the agent is told. */
record Prompts(Assignment assignment, SortedSet<String> usersFiles) {
    private static final int LIST_CHARS = 2_000;

    /** The instruction as typed. Only one that asks for a commit or a push gains a note on who does what. */
    String first() {
        if (assignment.oneRun()) {
            return assignment.task().instruction();
        }
        return Stream.concat(Stream.of(assignment.task().instruction()), gitNotes())
                .collect(joining("\n\n"));
    }

    /**
     * It repeats the task, because the agent may have no memory of it.
     *
     * @param typedIn gives a file with the instruction, for one that has lost a secret to the redactor
     */
    String retry(Verdict verdict, String failure, Redactor redactor, Supplier<Path> typedIn) {
        Language language = assignment.language();
        String instruction = assignment.task().instruction();
        List<String> parts = new ArrayList<>();
        parts.add(language.sayText(
                "The last attempt at this task did not succeed. %s", "上一次尝试没有完成这个任务。%s", verdict.reason()));
        parts.add("<task>\n" + instruction + "\n</task>");
        if (!redactor.text(instruction).equals(instruction)) {
            parts.add(language.sayText(
                    "The task as it was typed, with nothing redacted, is in %s", "未经脱敏的任务原文在 %s", typedIn.get()));
        }
        if (!failure.isBlank()) {
            parts.add("<output>\n" + failure + "\n</output>");
        }
        parts.add(language.sayText(
                "Go on from the files as they are now. Mend the cause; do not delete, skip or weaken tests.",
                "请在现有文件的基础上继续。要解决根本原因，不要删除、跳过或削弱测试。"));
        gitNotes().forEach(parts::add);
        return redactor.text(String.join("\n\n", parts)) + "\n";
    }

    /** Some agents attach a file that is named in this way, and the others learn where it is. */
    static String imageNote(List<Path> images, Language language) {
        return images.isEmpty()
                ? ""
                : language.sayText(
                        "\n\n(From pct: the user attached %s )",
                        "\n\n（pct 提示：用户附上了图片 %s ）",
                        images.stream().map(file -> "@\"" + file + "\"").collect(joining(" ")));
    }

    private Stream<String> gitNotes() {
        Language language = assignment.language();
        List<String> notes = new ArrayList<>();
        if (assignment.asks(Wish.PUSH)) {
            notes.add(language.sayText(
                    "(From pct: commit your work, and leave the push to pct, which does it after the check.)",
                    "（pct 提示：请提交你的改动，推送由 pct 在检查通过后完成。）"));
        }
        if ((assignment.asks(Wish.COMMIT) || assignment.asks(Wish.PUSH))
                && !assignment.mayCommitUsersFiles()
                && !usersFiles.isEmpty()) {
            notes.add(language.sayText(
                    "(From pct: these files had uncommitted edits before the task. Keep them, and leave them out of your commit unless the task concerns them: %s)",
                    "（pct 提示：这些文件在任务开始前就有未提交的改动。请保留；除非任务涉及，不要把它们加入提交：%s）",
                    Lines.shorten(String.join(", ", usersFiles), LIST_CHARS)));
        }
        return notes.stream();
    }
}
