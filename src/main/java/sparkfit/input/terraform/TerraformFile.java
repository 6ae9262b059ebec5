package sparkfit.input.terraform;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.hcl.Block;
import sparkfit.input.terraform.hcl.Syntax;
import sparkfit.input.text.Source;

/** The text of one file, which is parsed when it is first needed. Threads share it. */
final class TerraformFile {
    private final Path path;
    private final String text;
    private @Nullable Block body;
    private @Nullable ProblemException broken;
    private final boolean speaksOfSpark;

    TerraformFile(Path path, String text) {
        this.path = path;
        this.text = text;
        speaksOfSpark = TerraformFormat.speaksOfSpark(text);
    }

    Path path() {
        return path;
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    String text() {
        return text;
    }

    boolean speaksOfSpark() {
        return speaksOfSpark;
    }

    /** A file that cannot be parsed is a {@link ProblemException}. */
    synchronized Block body() {
        if (broken != null) {
            throw broken;
        }
        try {
            if (body == null) {
                body = Syntax.file(Source.of(path.toString(), text));
            }
            return body;
        } catch (ProblemException problem) {
            broken = problem;
            throw problem;
        }
    }

    /** Nothing if the file cannot be parsed. */
    Optional<Block> validBody() {
        try {
            return Optional.of(body());
        } catch (ProblemException problem) {
            return Optional.empty();
        }
    }
}
