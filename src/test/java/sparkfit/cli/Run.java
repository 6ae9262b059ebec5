package sparkfit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Map;

/** One run of the command in this JVM. Arguments may be paths or numbers as well as text. */
public record Run(int exit, String out, String err) {
    /** Runs with the output piped and an empty environment. */
    public static Run of(Object... arguments) {
        return in(Map.of(), false, arguments);
    }

    public static Run in(Map<String, String> environment, boolean terminal, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int exit = Main.run(words, new Console(out, err, environment, terminal));
        return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The output of a run that must have exited with 0. */
    public String result() {
        assertThat(exit).as("exit code of %s", this).isZero();
        return out;
    }

    /** The message of a run that must have exited with 2, with one line on stderr and nothing on stdout. */
    public String problem() {
        assertThat(exit).as("exit code of %s", this).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("sparkfit: ").hasLineCount(1).doesNotContain("internal error");
        return err.substring("sparkfit: ".length()).strip();
    }
}
