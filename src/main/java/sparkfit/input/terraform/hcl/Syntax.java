package sparkfit.input.terraform.hcl;

import java.util.List;
import org.antlr.v4.runtime.BaseErrorListener;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Recognizer;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.grammar.HclLexer;
import sparkfit.input.terraform.grammar.HclParser;
import sparkfit.input.text.Source;

/** Parses HCL. The result holds offsets and no {@link Source}, so it serves every reading of the same text. */
public final class Syntax {
    /** In rules of the grammar, of which a bracket takes three. */
    static final int MAX_DEPTH = 200;

    private Syntax() {}

    /** A file that is not valid HCL is a {@link ProblemException}. */
    public static Block file(Source source) {
        return new Compiler(source).file(parser(source, HclLexer.DEFAULT_MODE).file());
    }

    static Expression template(Source source) {
        return Template.of(parser(source, HclLexer.TEMPLATE).templateFile().template(), new Compiler(source));
    }

    static ProblemException tooDeep(Source source, Token at) {
        return new ProblemException(source.origin(at.getStartIndex()), "the Terraform is nested too deeply");
    }

    private static HclParser parser(Source source, int mode) {
        Tokens tokens = new Tokens(source.requireScriptSize());
        tokens.mode(mode);
        HclParser parser = new HclParser(new CommonTokenStream(tokens)) {
            @Override
            public void enterRecursionRule(ParserRuleContext rule, int state, int index, int precedence) {
                limitDepth(rule);
                super.enterRecursionRule(rule, state, index, precedence);
            }

            @Override
            public void enterRule(ParserRuleContext rule, int state, int index) {
                limitDepth(rule);
                super.enterRule(rule, state, index);
            }

            private void limitDepth(ParserRuleContext rule) {
                if (rule.depth() > MAX_DEPTH) {
                    throw tooDeep(source, getCurrentToken());
                }
            }
        };
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        for (Recognizer<?, ?> recognizer : List.of(tokens, parser)) {
            recognizer.removeErrorListeners();
            recognizer.addErrorListener(new BaseErrorListener() {
                @Override
                public void syntaxError(
                        Recognizer<?, ?> in, Object at, int line, int column, String why, RecognitionException cause) {
                    // ANTLR's message quotes the text, which may be a secret.
                    int offset = at instanceof Token token ? token.getStartIndex() : tokens._tokenStartCharIndex;
                    throw new ProblemException(source.origin(offset), "this is not valid Terraform syntax");
                }
            });
        }
        return parser;
    }
}
