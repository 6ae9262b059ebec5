package sparkfit.input.terraform.hcl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.grammar.HclLexer;
import sparkfit.input.text.Source;

/** The lexer, with what depends on the surroundings: which line breaks count, and where a heredoc ends. */
final class Tokens extends HclLexer {
    private static final Pattern LOOP = Pattern.compile("(?:\\s++|(?:#|//).*+){0,100}+for\\s++[\\w-]++\\s*+(,|in\\b)");

    /** The parse tree takes some hundred bytes for each. */
    private static final int MAX_TOKENS = 200_000;

    private final Source source;
    private final Deque<Boolean> lineBreaksCount = new ArrayDeque<>();
    private final Deque<String> heredocs = new ArrayDeque<>();
    private int count;

    Tokens(Source source) {
        super(CharStreams.fromString(withoutSurrogates(source.text())));
        this.source = source;
        lineBreaksCount.push(true);
    }

    @Override
    public Token nextToken() {
        Token token = super.nextToken();
        if (++count > MAX_TOKENS) {
            throw new ProblemException(
                    new Origin(source.file(), 0), "the file is over the limit of " + MAX_TOKENS + " words and signs");
        }
        while (token.getType() == NEWLINE && !lineBreaksCount.element()) {
            token = super.nextToken();
        }
        switch (token.getType()) {
            case OPEN_BRACE ->
                lineBreaksCount.push(!LOOP.matcher(source.text())
                        .region(token.getStopIndex() + 1, source.text().length())
                        .lookingAt());
            case OPEN_BRACKET, OPEN_PAREN, INTERPOLATION, DIRECTIVE -> lineBreaksCount.push(false);
            case CLOSE_BRACE, CLOSE_BRACKET, CLOSE_PAREN -> {
                if (lineBreaksCount.size() > 1) {
                    lineBreaksCount.pop();
                }
            }
            case HEREDOC_START ->
                heredocs.push(StringUtils.stripStart(token.getText(), "<-").strip());
            case TEXT -> endHeredocAt(token);
            default -> {}
        }
        return token;
    }

    /** A brace that closes nothing is the parser's to refuse. */
    @Override
    public int popMode() {
        return _modeStack.isEmpty() ? _mode : super.popMode();
    }

    private void endHeredocAt(Token text) {
        if (_mode != TEMPLATE
                || text.getCharPositionInLine() > 0
                || !text.getText().strip().equals(heredocs.peek())) {
            return;
        }
        ((CommonToken) text).setType(HEREDOC_END);
        heredocs.pop();
        popMode();
        if (text.getText().endsWith("\n")) {
            // The line break after the marker ends the attribute, so it is read again.
            _input.seek(text.getStopIndex());
        }
    }

    /** ANTLR counts code points. With one character for each, its offsets are those of a Java string. */
    private static String withoutSurrogates(String text) {
        char[] chars = text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            chars[at] = Character.isSurrogate(chars[at]) ? '_' : chars[at];
        }
        return new String(chars);
    }
}
