package sparkfit.input.submit;

import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.Conf;
import sparkfit.input.text.EditSite;
import sparkfit.input.text.Insertion;
import sparkfit.input.text.Overwrite;
import sparkfit.input.text.Patch;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;
import sparkfit.spark.OtherKeys;
import sparkfit.spark.PlacementKeys;

/** Reads settings as {@code java.util.Properties} and Spark do, keeping the place of each. */
final class PropertiesFile {
    private static final String BLANKS = " \t\f";
    private static final Pattern SPLIT_KEY = Pattern.compile("\\h+[\\w.]+(?=[\\h=:])");

    private final Source source;
    private final Text text;
    private final Map<String, String> variables;
    private int at;
    private String separator = " ";
    private int alignedAt;
    private int end;

    private PropertiesFile(Source source, Map<String, String> variables) {
        this.source = source;
        this.variables = variables;
        text = Text.of(source);
    }

    /** Sets the file's keys, and returns the place for new ones. */
    public static Insertion read(Source source, Map<String, String> variables, Conf conf) {
        PropertiesFile file = new PropertiesFile(source, variables);
        file.readInto(conf);
        return file::add;
    }

    private void readInto(Conf conf) {
        for (int start = 0; start < text.length(); start = source.nextLine(at)) {
            at = skipBlanks(text, start);
            entry(logicalLine(), start, conf);
        }
    }

    private void entry(Text line, int start, Conf conf) {
        if (line.isEmpty()) {
            return;
        }
        int keyEnd = 0;
        while (keyEnd < line.length() && "=: \t\f".indexOf(line.charAt(keyEnd)) < 0) {
            keyEnd = Math.min(line.length(), keyEnd + (line.charAt(keyEnd) == '\\' ? 2 : 1));
        }
        // Spark reads "spark. executor.memory 4g" as a key "spark.". Read whole, it is reported as the slip that it is.
        Matcher split = SPLIT_KEY.matcher(line).region(keyEnd, line.length());
        keyEnd = keyEnd > 0 && line.charAt(keyEnd - 1) == '.' && split.lookingAt() ? split.end() : keyEnd;
        int valueStart = skipBlanks(line, keyEnd);
        if (valueStart < line.length() && "=:".indexOf(line.charAt(valueStart)) >= 0) {
            valueStart = skipBlanks(line, valueStart + 1);
        }
        String key = unescaped(line.subSequence(0, keyEnd)).toString();
        Text value = Placeholders.resolve(unescaped(line.from(valueStart)).trimmed(), variables);
        int variable = StringUtils.indexOfAny(key, "{{", "{%", "$");
        if (variable >= 0 && !PlacementKeys.harmlessStart(key.substring(0, variable))) {
            conf.unreadOptions(key.contains("$") ? key : line.toString(), source.origin(start));
            return;
        }
        String head = line.subSequence(0, valueStart) + (valueStart == keyEnd ? " " : "");
        int from = line.first().offset();
        int to = at;
        int next = source.nextLine(at);
        Function<String, Patch> replace =
                replacement -> value.isEmpty() || (value.known() && !Overwrite.plain(replacement))
                        ? source.patch(from, to, head + escaped(replacement))
                        : Overwrite.of(value, replacement);
        conf.set(key, value, source.origin(start), new EditSite(replace, () -> source.patch(start, next, "")));
        if (valueStart > keyEnd && (end == 0 || OtherKeys.isSizing(key))) {
            separator = line.subSequence(keyEnd, valueStart).toString();
            alignedAt = separator.length() > 1 && separator.chars().allMatch(blank -> blank == ' ') ? valueStart : 0;
            end = at;
        }
    }

    /** The rest of the line and those that a backslash joins to it. A comment is empty. */
    private Text logicalLine() {
        TextBuilder characters = new TextBuilder();
        for (int lineEnd = source.lineEnd(at); at < lineEnd; ) {
            if (characters.isEmpty() && "#!".indexOf(text.charAt(at)) >= 0) {
                at = lineEnd;
            } else if (text.charAt(at) == '\\' && at + 1 == lineEnd) {
                at = skipBlanks(text, source.nextLine(at));
                lineEnd = source.lineEnd(at);
            } else {
                int length = text.charAt(at) == '\\' ? 2 : 1;
                characters.add(text.subSequence(at, at + length));
                at += length;
            }
        }
        return characters.take();
    }

    private Text unescaped(Text raw) {
        TextBuilder characters = new TextBuilder();
        int index = 0;
        while (index < raw.length()) {
            SourceChar character = raw.character(index++);
            if (character.value() != '\\' || index == raw.length()) {
                characters.add(character);
            } else if (raw.charAt(index) == 'u') {
                String digits = StringUtils.mid(raw.toString(), index + 1, 4);
                if (!digits.matches("\\p{XDigit}{4}")) {
                    throw new ProblemException(
                            character.origin(), "\\u needs four hex digits; write a backslash as \\\\");
                }
                characters.add(character.as((char) Integer.parseInt(digits, 16), SourceChar.Kind.COMPUTED));
                index += 5;
            } else {
                SourceChar next = raw.character(index++);
                int control = "tnrf".indexOf(next.value());
                characters.add(control < 0 ? next : character.as("\t\n\r\f".charAt(control), SourceChar.Kind.COMPUTED));
            }
        }
        return characters.take();
    }

    private Patch add(String key, String value) {
        String gap = alignedAt == 0 ? separator : " ".repeat(Math.max(1, alignedAt - key.length()));
        String line = key + gap + escaped(value);
        return source.patch(end, end, end == 0 ? line + source.lineBreak() : source.lineBreak() + line);
    }

    private static String escaped(String value) {
        return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    }

    private static int skipBlanks(Text line, int from) {
        int index = from;
        while (index < line.length() && BLANKS.indexOf(line.charAt(index)) >= 0) {
            index++;
        }
        return index;
    }
}
