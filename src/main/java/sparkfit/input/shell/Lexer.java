package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.text.Text;

/** Splits shell text into simple commands. A line may end in LF, CRLF or CR. */
final class Lexer {
    private static final List<String> OPERATORS = List.of(";;", ";&", "&&", "||", "|&", ";", "&", "|", "(", ")");
    private static final List<String> OPENERS = List.of("{", "then", "do", "else");
    private static final Pattern REDIRECTION = Pattern.compile("[0-9]{0,2}(<<<|<<-?|&>>?|>[>&|]?|<[&>]?)(?!\\()");

    /** A here-document whose body starts on the next line. */
    private record PendingDocument(String delimiter, List<ShellCommand.HereDocument> owner) {}

    private final Text text;
    private final QuoteScanner scanner;
    private final WorkLimit limit;
    private final List<ShellCommand> commands = new ArrayList<>();
    private final List<PendingDocument> awaited = new ArrayList<>();
    private List<Text> words = new ArrayList<>();
    private List<ShellCommand.HereDocument> documents = new ArrayList<>();
    private boolean continued;
    private int at;

    private Lexer(Text text, WorkLimit limit) {
        this.limit = limit;
        this.text = text;
        scanner = new QuoteScanner(text);
    }

    static List<ShellCommand> commands(Text text, WorkLimit limit) {
        Lexer lexer = new Lexer(text, limit);
        while (lexer.at < text.length()) {
            lexer.next();
        }
        lexer.end("\n");
        return lexer.commands;
    }

    private void next() {
        char first = scanner.at(at);
        if (first == ' ' || first == '\t') {
            at++;
        } else if (scanner.continuation(at) > 0 || (first == '\\' && at + 1 == text.length())) {
            at += Math.max(1, scanner.continuation(at));
            continued = true;
        } else if (scanner.lineBreak(at) > 0) {
            at += scanner.lineBreak(at);
            end("\n");
            readDocuments();
        } else if (first == '#') {
            at = scanner.lineEnd(at);
            if (continued) {
                end(ShellCommand.COMMENT);
            }
        } else if (!redirection() && !operator()) {
            words.add(word());
            continued = false;
            if (opensList()) {
                end("\n");
            }
        }
    }

    /** Whether the words so far only open a list of commands, whose first may follow on the same line. */
    private boolean opensList() {
        String first = words.get(0).toString();
        return words.size() == 1
                ? OPENERS.contains(first)
                : words.size() == 3 && first.equals("function") && "{".contentEquals(words.get(2));
    }

    private boolean operator() {
        if (";&|()".indexOf(scanner.at(at)) < 0 || (scanner.at(at) == '(' && scanner.at(at + 1) == '(')) {
            return false;
        }
        String operator = OPERATORS.stream()
                .filter(each -> text.toString().startsWith(each, at))
                .findFirst()
                .orElseThrow();
        limit.spendWords(1);
        at += operator.length();
        end(operator);
        return true;
    }

    private boolean redirection() {
        if ("<>&0123456789".indexOf(scanner.at(at)) < 0) {
            return false;
        }
        Matcher found = REDIRECTION.matcher(text).region(at, text.length());
        if (!found.lookingAt()) {
            return false;
        }
        at = found.end();
        while (scanner.at(at) == ' ' || scanner.at(at) == '\t' || scanner.continuation(at) > 0) {
            at += Math.max(1, scanner.continuation(at));
        }
        Text target = word();
        if (found.group(1).equals("<<") || found.group(1).equals("<<-")) {
            awaited.add(new PendingDocument(target.toString(), documents));
        }
        return true;
    }

    private Text word() {
        limit.spendWords(1);
        int start = at;
        while (at < text.length()) {
            char next = scanner.at(at);
            if (next == '(' && (at == start || "=<>@!?*+".indexOf(scanner.at(at - 1)) >= 0)) {
                at = scanner.skipBrackets(at);
            } else if ((next == '<' || next == '>') && scanner.at(at + 1) == '(') {
                at++;
            } else if (" \t\r\n;&|()<>".indexOf(next) >= 0 || endsWord(scanner.continuation(at))) {
                break;
            } else {
                at = scanner.skip(at);
            }
        }
        return text.subSequence(start, at);
    }

    private boolean endsWord(int continuation) {
        return continuation > 0
                && (at + continuation == text.length() || Character.isWhitespace(scanner.at(at + continuation)));
    }

    private void end(String operator) {
        if (!words.isEmpty() || !operator.equals("\n")) {
            commands.add(new ShellCommand(words, documents, operator));
            words = new ArrayList<>();
        }
        documents = new ArrayList<>();
        continued = false;
    }

    private void readDocuments() {
        for (PendingDocument document : awaited) {
            String delimiter = StringUtils.replaceChars(document.delimiter(), "'\"\\", "");
            int end = scanner.documents().bodyEnd(at, delimiter);
            document.owner()
                    .add(new ShellCommand.HereDocument(
                            text.subSequence(at, end), !delimiter.equals(document.delimiter())));
            at = scanner.lineEnd(end);
        }
        awaited.clear();
    }
}
