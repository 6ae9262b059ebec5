package sparkfit.conformance.suite.fleet;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What a command took, with the CPU time of every process under it. */
record Cost(double seconds, double cpuSeconds) {
    private static final int SAMPLE_MS = 50;

    static Cost of(ProcessBuilder command) throws IOException, InterruptedException {
        Map<Long, Duration> cpu = new HashMap<>();
        long start = System.nanoTime();
        Process process = command.start();
        while (!process.waitFor(SAMPLE_MS, TimeUnit.MILLISECONDS)) {
            Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .forEach(each -> each.info().totalCpuDuration().ifPresent(time -> cpu.put(each.pid(), time)));
        }
        if (process.exitValue() != 0) {
            throw new IOException("a command exited with " + process.exitValue() + "; see "
                    + command.redirectOutput().file());
        }
        return new Cost(
                (System.nanoTime() - start) / 1e9,
                cpu.values().stream().mapToLong(Duration::toMillis).sum() / 1e3);
    }

    Cost minus(Cost other) {
        return new Cost(seconds - other.seconds, cpuSeconds - other.cpuSeconds);
    }
}
