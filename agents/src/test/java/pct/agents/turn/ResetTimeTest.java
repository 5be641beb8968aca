package pct.agents.turn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pct.rules.Rules;

class ResetTimeTest {
    private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-12-31T20:00:30+08:00[Asia/Shanghai]");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            try again at 9:16 PM.                       | 2026-12-31T13:16:00Z
            try again at 7:16 PM.                       | 2027-01-01T11:16:00Z
            try again at 8:00 PM.                       | 2026-12-31T12:01:00Z
            try again at 12:05 AM                       | 2026-12-31T16:05:00Z
            try again at Jan 3rd, 2027 7:16 PM.         | 2027-01-03T11:16:00Z
            resets 9am (America/New_York)               | 2026-12-31T14:00:00Z
            resets Jan 2, 3pm (UTC)                     | 2027-01-02T15:00:00Z
            resets at 14:30 UTC                         | 2026-12-31T14:30:00Z
            resets at 2026-12-31T15:00:00+01:00         | 2026-12-31T14:00:00Z
            try again in 1.5s.                          | 2026-12-31T12:00:31.500Z
            try again in 6m10s                          | 2026-12-31T12:06:40Z
            try again in 1 day 2 hours and 3 minutes    | 2027-01-01T14:03:30Z
            usage limit reached¦1800000000              | 2027-01-15T08:00:00Z
            try again later                             |
            try again at 25:99                          |
            try again at Jan 3rd, 2020 7:16 PM          |
            exceeded retry limit, last status: 429      |
            """)
    void readsTheStatedReset(String text, Instant reset) {
        Fault fault = new Faults(Rules.defaults(), Clock.fixed(NOW.toInstant(), NOW.getZone()))
                .of("You’ve hit your usage limit. " + text.replace('¦', '|'));

        assertThat(fault.reset()).isEqualTo(Optional.ofNullable(reset));
    }
}
