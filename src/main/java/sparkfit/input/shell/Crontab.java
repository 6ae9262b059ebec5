package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.input.text.Text;

/** The commands of a crontab. The user's name in a system's crontab reads as a command such as sudo would. */
final class Crontab {
    private static final String SCHEDULE = "(?:@[a-z]++\\h++|(?:[\\d*/,-]++\\h++){3}(?:[\\w*/,-]++\\h++){2})";
    private static final Pattern SCHEDULED = Pattern.compile("(?m)^\\h*+" + SCHEDULE + "\\S");

    /** Cron ends a command at a percent sign that has no backslash. */
    private static final Pattern LINE = Pattern.compile("(?m)^\\h*+(?:(?<name>\\w++)\\h*+=\\h*+(?<value>.*+)|"
            + SCHEDULE + "(?<command>(?:[^%\\\\\\r\\n]++|\\\\.)*+))");

    private Crontab() {}

    static boolean isOne(String text) {
        return !text.startsWith("#!") && SCHEDULED.matcher(text).find();
    }

    static List<ShellLine> lines(Text file) {
        List<ShellLine> lines = new ArrayList<>();
        Matcher line = LINE.matcher(file.toString());
        while (line.find()) {
            if (line.group("name") == null) {
                lines.add(ShellLine.command(file.subSequence(line.start("command"), line.end("command"))));
            } else {
                Text value = file.subSequence(line.start("value"), line.end()).trimmed();
                boolean quoted = value.toString().matches("\".*\"|'.*'");
                lines.add(ShellLine.export(
                        line.group("name"),
                        quoted ? value.subSequence(1, value.length() - 1) : value,
                        file.character(line.start())));
            }
        }
        return lines;
    }
}
