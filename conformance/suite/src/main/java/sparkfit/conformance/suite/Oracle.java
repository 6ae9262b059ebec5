package sparkfit.conformance.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import sparkfit.conformance.model.Wire;

/** A main class of another module, running in its own JVM and answering over the {@link Wire}. */
public final class Oracle implements AutoCloseable {
    private final Process process;
    private final Writer questions;
    private final BufferedReader answers;
    private final Path log;

    public Oracle(Workspace workspace, String module, String mainClass) throws IOException {
        log = workspace.output().resolve(module + ".log");
        process = workspace
                .java(module, mainClass)
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
        questions = process.outputWriter(UTF_8);
        answers = process.inputReader(UTF_8);
    }

    public synchronized <A> A ask(Object question, Class<A> type) {
        try {
            questions.write(Wire.JSON.writeValueAsString(question) + "\n");
            questions.flush();
            String answer = answers.readLine();
            if (answer == null) {
                throw new IOException("it has ended");
            }
            return Wire.JSON.readValue(answer, type);
        } catch (IOException failure) {
            throw new UncheckedIOException("an oracle gave no answer; see " + log, failure);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
