package pct.cli.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class FinalOutputTest {
    @Test
    void aSignalDuringTheReportWaitsForItAndPrintsNoOther() throws InterruptedException {
        FinalOutput output = new FinalOutput();
        List<String> printed = new CopyOnWriteArrayList<>();
        Thread signal = new Thread(() -> output.once(() -> printed.add("interrupted")));

        output.once(() -> {
            signal.start();
            while (signal.isAlive() && signal.getState() != Thread.State.BLOCKED) {
                Thread.onSpinWait();
            }
            printed.add("finished");
        });

        signal.join();
        assertThat(printed).containsExactly("finished");
    }
}
