package sparkfit.input.shell;

import java.util.List;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/**
 * Text that another program, such as make or cron, hands to a shell.
 *
 * @param lasts whether the variables that it sets hold for later lines too
 */
record ShellLine(Text text, boolean lasts) {
    static ShellLine command(Text text) {
        return new ShellLine(text, false);
    }

    /** Puts a variable into the environment of all later lines, with its value as it stands. */
    static ShellLine export(String name, Text value, SourceChar at) {
        Text safe = value.indexOf('\'') < 0 ? value : Text.standingFor(at, "$" + name, SourceChar.Kind.UNKNOWN);
        Text before = Text.standingFor(at, "export " + name + "='", SourceChar.Kind.COMPUTED);
        Text after = Text.standingFor(at, "'", SourceChar.Kind.COMPUTED);
        return new ShellLine(Text.joined(List.of(before, safe, after), ""), true);
    }
}
