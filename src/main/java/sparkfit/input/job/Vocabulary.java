package sparkfit.input.job;

import java.util.Map;
import sparkfit.input.names.Names;

/**
 * What the user tells the readers of a file.
 *
 * @param variables the values of variables that the file uses and does not set
 */
public record Vocabulary(Map<String, String> variables, Names names) {
    public static Vocabulary of(Map<String, String> variables) {
        return new Vocabulary(variables, Names.BUILT_IN);
    }
}
