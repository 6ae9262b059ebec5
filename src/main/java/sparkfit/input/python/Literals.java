package sparkfit.input.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.python.Value.Str;
import sparkfit.input.python.Value.Unknown;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/** Reads strings and numbers, so that each letter knows where it is written. */
final class Literals {
    private static final String ESCAPED = "\\'\"ntr";
    private static final String MEANT = "\\'\"\n\t\r";

    private Literals() {}

    static Value number(Syntax node, Scope scope) {
        String written = scope.text(node);
        String plain = written.replace("_", "");

        if (!plain.matches("(0|[1-9]\\d{0,17})(\\.\\d{1,17})?")) {
            return new Unknown(scope.at(node), "number");
        }
        return plain.equals(written)
                ? new Str(
                        scope.at(node), Text.of(scope.source).subSequence(node.start(), node.end()), Value.Form.NUMBER)
                : Str.computed(scope.at(node), plain, Value.Form.NUMBER);
    }

    static Value string(Syntax node, Scope scope, Interpreter python) {
        List<Text> pieces = new ArrayList<>();

        python.heap.spend((node.end() - node.start()) / 16);
        for (Syntax string : node.is("string") ? List.of(node) : node.children()) {
            String prefix = scope.text(string.first()).toLowerCase(Locale.ROOT);
            for (Syntax part : string.children()) {
                if (part.is("string_content")) {
                    pieces.add(content(Text.of(scope.source).subSequence(part.start(), part.end()), prefix));
                } else if (part.is("interpolation")) {
                    pieces.add(interpolation(part, scope, python));
                }
            }
        }
        return Strings.joined(scope.at(node), pieces, python.heap);
    }

    /** A conversion, a format or an equals sign changes how the value is printed. */
    private static Text interpolation(Syntax part, Scope scope, Interpreter python) {
        Syntax expression = part.get("expression");
        Value value = python.value(expression, scope);
        String after =
                scope.source.text().substring(expression.end(), part.end() - 1).strip();
        return Value.printed(after.isEmpty() || after.equals("!s") ? value : Value.unknown(value));
    }

    private static Text content(Text written, String prefix) {
        if (StringUtils.containsNone(written, "\\{}\r")) {
            return written;
        }
        TextBuilder letters = new TextBuilder();
        int at = 0;

        while (at < written.length()) {
            char letter = written.charAt(at);
            char next = at + 1 < written.length() ? written.charAt(at + 1) : ' ';
            if (letter == '\\' && !prefix.contains("r")) {
                at += escape(written, at, next, letters);
            } else if (letter == '\r' && next == '\n') {
                at++;
            } else {
                letters.add(written.character(at));
                at += prefix.contains("f") && (letter == '{' || letter == '}') && next == letter ? 2 : 1;
            }
        }
        return letters.take();
    }

    /** Adds what the escape stands for, and returns its length. */
    private static int escape(Text written, int at, char next, TextBuilder letters) {
        if (next == '\n' || next == '\r') {
            return written.toString().startsWith("\r\n", at + 1) ? 3 : 2;
        }
        if (ESCAPED.indexOf(next) >= 0) {
            letters.add(written.character(at).as(MEANT.charAt(ESCAPED.indexOf(next)), SourceChar.Kind.COMPUTED));
            return 2;
        }
        boolean coded = "xuUNabfv01234567".indexOf(next) >= 0;
        letters.add(written.character(at).as('\\', coded ? SourceChar.Kind.UNKNOWN : SourceChar.Kind.COMPUTED));
        return 1;
    }
}
