package sparkfit.input.shell;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.FileName;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.NativeFormat;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** A shell script that calls spark-submit or one of its kin. */
public final class ShellFormat implements NativeFormat {
    /** Every letter of a script is traced, which takes memory. */
    public static final int MAX_CHARACTERS = 1 << 20;

    private static final Pattern SHEBANG = Pattern.compile("#!.*\\b(ba|z|k|da)?sh\\b");
    private static final Pattern CALL =
            Pattern.compile("(?im)^\\h*+(exec\\h+)?\\S{0,200}spark[234]?-submit\"?[\\h\\\\]");
    private static final List<String> SIGNS = List.of(
            "-submit",
            "pyspark",
            "sparkr",
            "-shell",
            "-sql",
            "start-thriftserver",
            "start-connect-server",
            "dataproc",
            "emr",
            "executor",
            "spark.",
            "spark_version");

    @Override
    public boolean claims(FileName name, String text) {
        return switch (name.kind()) {
            case SHELL -> mentionsJob(text);
            case BARE, OTHER ->
                mentionsJob(text)
                        && (text.startsWith("#!")
                                ? SHEBANG.matcher(text).lookingAt()
                                : CALL.matcher(text).find());
            default -> false;
        };
    }

    @Override
    public List<JobDraft> drafts(Source source, Map<String, String> variables) {
        if (source.text().length() > MAX_CHARACTERS) {
            throw new ProblemException(
                    new Origin(source.file(), 0), "the script is over the limit of " + MAX_CHARACTERS + " characters");
        }
        return Script.jobs(source, variables);
    }

    /** The words of a command that is held in one string, such as EMR's {@code sparkSubmitParameters}. */
    public static List<Word> words(Text line) {
        Variables none = new Variables(Map.of());
        return new Assignments(none, new Expansion(none, unused -> {}))
                .expand(Lexer.commands(line).stream()
                        .flatMap(command -> command.words().stream())
                        .toList());
    }

    static boolean mentionsJob(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return (lower.contains("spark") || lower.contains("executor"))
                && SIGNS.stream().anyMatch(lower::contains);
    }
}
