package pct.executor.task;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pct.executor.deliver.TaskWorkspace;
import pct.executor.journal.Fetched;
import pct.executor.report.Verdict;
import pct.executor.step.Assignment;
import pct.router.Task;
import pct.router.TaskKind;
import pct.router.Wish;
import pct.rules.message.Language;
import pct.system.log.Lines;
import pct.system.secret.Redactor;
import pct.workspace.project.Workspace;

/** Builds the prompts for the agent.
 *
 * @param context the prose of a task file, or empty
 * @param fromForge the notes on its issues and its pull request
 * @param standingObjections a reviewer's, to the work of an earlier pass */
record Prompts(
        Assignment assignment,
        TaskWorkspace workspace,
        Optional<Fetched> fetched,
        String context,
        List<String> fromForge,
        Optional<String> standingObjections) {
    private static final int LIST_CHARS = 2_000;
    private static final int MESSAGE_CHARS = 8_000;

    /** The instruction as typed, and notes on who does what. */
    String first() {
        if (assignment.oneRun()) {
            return instruction();
        }
        return Stream.concat(Stream.of(instruction()), notes()).collect(joining("\n\n"));
    }

    /** The user's new words first. The task and the agent's last message follow, because the agent may have no memory of them. */
    String reply(List<String> fresh, Optional<String> lastMessage) {
        Language language = assignment.language();
        Task task = assignment.task();
        Workspace folder = workspace.workspace();
        Stream<String> earlier = Stream.concat(
                Stream.of(task.instruction()),
                task.replies().stream().limit(task.replies().size() - fresh.size()));
        List<String> parts = new ArrayList<>(fresh);
        parts.add(language.say("prompt.reply"));
        parts.add("<task>\n" + earlier.collect(joining("\n\n")) + "\n</task>");
        lastMessage.ifPresent(text ->
                parts.add("<your-last-message>\n" + Lines.shorten(text, MESSAGE_CHARS) + "\n</your-last-message>"));
        return Stream.concat(parts.stream().map(folder::inward), notes()).collect(joining("\n\n"));
    }

    /**
     * It repeats the task, because the agent may have no memory of it.
     *
     * @param instructionFile gives a file with the original instruction, for when the redactor has removed a secret
     *     from it
     */
    String retry(Verdict verdict, String failure, Redactor redactor, Supplier<Path> instructionFile) {
        return again(
                assignment.language().say("prompt.lastAttemptFailed", verdict.reason()),
                failure.isBlank() ? List.of() : List.of("<output>\n" + failure + "\n</output>"),
                redactor,
                instructionFile);
    }

    /** The same, for a reviewer's objections. */
    String objections(String text, Redactor redactor, Supplier<Path> instructionFile) {
        return again(assignment.language().say("prompt.objections"), List.of(tagged(text)), redactor, instructionFile);
    }

    private String again(String opening, List<String> evidence, Redactor redactor, Supplier<Path> instructionFile) {
        Language language = assignment.language();
        String instruction = instruction();
        List<String> parts = new ArrayList<>();
        parts.add(opening);
        parts.add("<task>\n" + instruction + "\n</task>");
        if (!redactor.text(instruction).equals(instruction)) {
            parts.add(language.say("prompt.unredactedTask", instructionFile.get()));
        }
        parts.addAll(evidence);
        parts.add(language.say("prompt.goOn"));
        notes().forEach(parts::add);
        return redactor.text(String.join("\n\n", parts)) + "\n";
    }

    private static String tagged(String objections) {
        return "<objections>\n" + Lines.shorten(objections, MESSAGE_CHARS) + "\n</objections>";
    }

    private String instruction() {
        return workspace.workspace().inward(assignment.task().words());
    }

    private Stream<String> notes() {
        Language language = assignment.language();
        SortedSet<String> usersFiles = workspace.usersFiles();
        List<String> notes = new ArrayList<>();
        if (!context.isEmpty()) {
            notes.add(language.say("prompt.context"));
            notes.add("<context>\n" + workspace.workspace().inward(context) + "\n</context>");
        }
        notes.addAll(fromForge);
        standingObjections.ifPresent(
                text -> notes.add(language.say("prompt.earlierObjections") + "\n\n" + tagged(text)));
        notes.addAll(workspace.notesForAgent());
        fetched.ifPresent(it -> notes.add(language.say("prompt.fetched", it.branch())));
        if (assignment.kind() == TaskKind.OPEN) {
            notes.add(language.say("prompt.mayAnswer"));
        }
        if (assignment.asks(Wish.PUSH)) {
            notes.add(language.say("prompt.leaveThePush"));
        }
        if ((assignment.asks(Wish.COMMIT) || assignment.asks(Wish.PUSH))
                && !assignment.mayCommitUsersFiles()
                && !usersFiles.isEmpty()) {
            notes.add(language.say("prompt.usersFiles", Lines.shorten(String.join(", ", usersFiles), LIST_CHARS)));
        }

        return notes.stream();
    }
}
