package sparkfit.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.ProblemException;

/** Says whether a file holds jobs, in any format, and reads them. */
public final class JobFiles {
    private static final List<JobFormat> FORMATS = List.of(new DescriptionFormat());
    private static final int GLIMPSE_BYTES = 1 << 16;

    private JobFiles() {}

    /** Whether a file of this name, met in a folder, is worth opening. */
    public static boolean mayHoldJobs(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return FORMATS.stream().anyMatch(format -> format.opens(lower));
    }

    /**
     * The file's jobs: none for a file that is about something else, or only about a cluster. One that is meant to hold
     * jobs and cannot be read is a {@link ProblemException}.
     *
     * @param variables the values of variables that the file uses and does not set
     */
    public static List<Described> read(Path file, Map<String, String> variables) {
        String text;
        try {
            text = TextFile.read(file);
        } catch (ProblemException refused) {
            if (formatOf(glimpse(file)).isPresent()) {
                throw refused;
            }
            return List.of();
        }
        return formatOf(text)
                .map(format -> format.read(text, file.toString(), variables))
                .orElse(List.of());
    }

    private static Optional<JobFormat> formatOf(String text) {
        return FORMATS.stream().filter(format -> format.claims(text)).findFirst();
    }

    /** The ASCII at the start of a file that is too large or not UTF-8: enough to tell whether to complain of it. */
    private static String glimpse(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(GLIMPSE_BYTES), StandardCharsets.US_ASCII).replaceAll("[^\\s!-~]", "");
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }
}
