package sparkfit.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;

/** A step of the build: writes the completion script for bash and zsh to the file that it is given. */
public final class Completion {
    private Completion() {}

    public static void main(String[] arguments) throws IOException {
        Console silent = new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Map.of(), false);
        CommandLine command = Main.commandLine(silent);
        // Options take their values in any case, and the manual writes them in lower case.
        String script = Pattern.compile("(?m)_option_args=.*$")
                .matcher(AutoComplete.bash("sparkfit", command))
                .replaceAll(values -> Matcher.quoteReplacement(values.group().toLowerCase(Locale.ROOT)));
        Files.writeString(Path.of(arguments[0]), script);
    }
}
