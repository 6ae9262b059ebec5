package sparkfit.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.description.Description;
import sparkfit.input.description.DescriptionFormat;
import sparkfit.input.job.Described;
import sparkfit.input.job.FileName;
import sparkfit.input.job.JobFormat;
import sparkfit.input.manifest.ManifestFormat;
import sparkfit.input.shell.ShellFormat;
import sparkfit.input.submit.PropertiesFormat;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Outline;

/** Says whether a file holds jobs, in any format, and reads them. */
public final class JobFiles {
    private static final int GLIMPSE_BYTES = 1 << 16;
    private static final DescriptionFormat DESCRIPTIONS = new DescriptionFormat();

    /** A manifest may look like a misspelt description, so it is tried first. */
    private static final List<JobFormat> FORMATS =
            List.of(new ManifestFormat(), DESCRIPTIONS, new ShellFormat(), new PropertiesFormat());

    private JobFiles() {}

    /** Whether a file of this name, met in a folder, is worth opening. */
    public static boolean mayHoldJobs(String name) {
        return FileName.of(name).kind() != FileName.Kind.OTHER;
    }

    /** Whether the name alone suggests one of the formats. */
    public static boolean namedLikeJobs(String name) {
        return switch (FileName.of(name).kind()) {
            case SHELL, PROPERTIES, DATA -> true;
            case CODE, BARE, OTHER -> false;
        };
    }

    /**
     * The file's jobs: none for a file that is about something else, or only about a cluster. One that is meant to hold
     * jobs and cannot be read is a {@link ProblemException}.
     *
     * @param variables the values of variables that the file uses and does not set
     * @throws NotReadException if the file sizes a job in some other form
     */
    public static List<Described> read(Path file, Map<String, String> variables) {
        String text;
        try {
            text = TextFile.read(file);
        } catch (ProblemException refused) {
            String start = glimpse(file);
            if (FORMATS.stream().anyMatch(format -> format.claims(FileName.of(file.toString()), start))) {
                throw refused;
            }
            NotReadException.check(start, file.toString());
            return List.of();
        }
        return parse(text, file.toString(), variables);
    }

    /** The jobs in a file that must hold one. A cluster by itself is advised on as a job that states nothing. */
    public static List<Described> require(Path file, Map<String, String> variables) {
        String text = TextFile.read(file);
        FileName name = FileName.of(file.toString());
        List<Described> jobs = List.of();
        try {
            jobs = parse(text, file.toString(), variables);
        } catch (NotReadException unread) {
            if (!name.mayBe(FileName.Kind.DATA) || text.contains("spark-submit")) {
                throw unread.problem();
            }
        }
        if (jobs.isEmpty() && !name.mayBe(FileName.Kind.DATA)) {
            throw new ProblemException(new Origin(file.toString(), 0), "the file holds no Spark job");
        }
        return jobs.isEmpty()
                ? Description.parse(text, file.toString(), variables).jobsOrBlank()
                : jobs;
    }

    /** As {@link #read}, for text that stands for the named file. */
    public static List<Described> parse(String text, String file, Map<String, String> variables) {
        FileName name = FileName.of(file);
        for (JobFormat format : FORMATS) {
            if (format.claims(name, text)) {
                List<Described> jobs = format.read(text, file, variables);
                if (!jobs.isEmpty() || format == DESCRIPTIONS) {
                    return jobs;
                }
            }
        }
        try {
            NotReadException.check(text, file);
        } catch (NotReadException unread) {
            if (!DescriptionFormat.quotesJobs(Outline.of(text))) {
                throw unread;
            }
        }
        return List.of();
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
