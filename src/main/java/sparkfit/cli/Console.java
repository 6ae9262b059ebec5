package sparkfit.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import sparkfit.facts.ProblemException;
import sparkfit.report.Terminal;

/**
 * The world that a command runs in. Everything is written as UTF-8.
 *
 * @param terminal whether {@code out} is a terminal
 */
public record Console(OutputStream out, OutputStream err, Map<String, String> environment, boolean terminal) {
    /** The launcher can tell; the JVM's own answer is wrong with input redirected, and from Java 22 to 24 always yes. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean onTerminal() {
        String told = System.getProperty("sparkfit.terminal");
        return told != null ? Boolean.parseBoolean(told) : System.console() != null && System.getenv("TERM") != null;
    }

    Terminal style() {
        return new Terminal(terminal
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM")));
    }

    void print(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException failure) {
            throw ProblemException.of("standard output", failure);
        }
    }

    /** One line beside the results. */
    void note(String line) {
        errWriter().append(Terminal.plain(line)).append('\n').flush();
    }

    void error(String message) {
        note("sparkfit: " + message);
    }

    PrintWriter outWriter() {
        return new PrintWriter(out, true, StandardCharsets.UTF_8);
    }

    PrintWriter errWriter() {
        return new PrintWriter(err, true, StandardCharsets.UTF_8);
    }
}
