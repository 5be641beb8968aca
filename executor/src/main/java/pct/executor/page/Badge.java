package pct.executor.page;

import pct.executor.report.Report;
import pct.executor.report.TaskReport;
import pct.executor.report.TaskState;
import pct.rules.message.Language;

/** A task's state in a word and a colour. */
record Badge(Tone tone, String label) {
    /** Those that most need the reader come first. */
    enum Tone {
        WAITING("waiting"),
        BAD("bad"),
        ACTIVE("active"),
        GOOD("good"),
        PLAIN("plain");

        private final String style;

        Tone(String style) {
            this.style = style;
        }

        String style() {
            return style;
        }
    }

    static Badge of(TaskState task, Report.State run, Language language) {
        if (task instanceof TaskReport ended) {
            Tone tone = switch (ended.markedAs()) {
                case VERIFIED, ANSWERED -> Tone.GOOD;
                case NEEDS_INPUT, NEEDS_REVIEW -> Tone.WAITING;
                case FAILED, TIMEOUT, BLOCKED, INVALID_PROJECT -> Tone.BAD;
                case UNVERIFIED, NO_CHANGE, SKIPPED, CANCELLED -> Tone.PLAIN;
            };
            return new Badge(tone, ended.outcome().in(language));
        }
        if (((TaskState.Open) task).activity().isEmpty()) {
            return new Badge(Tone.PLAIN, language.say("page.notStarted"));
        }
        return run == Report.State.RUNNING
                ? new Badge(Tone.ACTIVE, language.say("page.running"))
                : new Badge(Tone.WAITING, language.say("page.interrupted"));
    }

    Html html() {
        return Html.tag("span.badge." + tone.style(), label);
    }

    Html counted(long count) {
        return new Badge(tone, label + " " + count).html();
    }
}
