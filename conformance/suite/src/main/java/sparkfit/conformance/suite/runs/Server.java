package sparkfit.conformance.suite.runs;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** A process that serves until it is closed. */
public record Server(Process process) implements AutoCloseable {
    private static final Duration MOST_WAIT = Duration.ofMinutes(5);

    public static Server start(ProcessBuilder command, Path output, BooleanSupplier ready)
            throws IOException, InterruptedException {
        Server server = new Server(command.redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start());
        Instant deadline = Instant.now().plus(MOST_WAIT);
        while (!ready.getAsBoolean()) {
            if (!server.process.isAlive() || Instant.now().isAfter(deadline)) {
                server.close();
                throw new IOException("a server did not come up; see " + output);
            }
            Thread.sleep(250);
        }
        return server;
    }

    @Override
    public void close() {
        Lab.end(process);
    }
}
