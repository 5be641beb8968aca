package pct.executor.report;

import java.util.Locale;
import pct.rules.message.Language;

/** How a task ended. */
public enum Outcome {
    VERIFIED("已验证"),
    UNVERIFIED("已完成，未验证"),
    ANSWERED("已回答"),
    NO_CHANGE("没有改动"),
    NEEDS_REVIEW("需要人工检查"),
    FAILED("失败"),
    TIMEOUT("超时"),
    BLOCKED("受阻"),
    INVALID_PROJECT("未执行"),
    SKIPPED("已跳过"),
    CANCELLED("已取消");

    private final String chinese;

    Outcome(String chinese) {
        this.chinese = chinese;
    }

    public boolean isSuccess() {
        return this == VERIFIED || this == UNVERIFIED || this == ANSWERED;
    }

    /** The name in JSON. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String in(Language language) {
        return language.sayText(label(), chinese);
    }
}
