package sparkfit.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.description.Description;
import sparkfit.input.description.DescriptionFormat;
import sparkfit.input.job.Described;
import sparkfit.input.job.FileName;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.JobFormat;
import sparkfit.input.job.NativeFormat;
import sparkfit.input.manifest.ManifestFormat;
import sparkfit.input.shell.ShellFormat;
import sparkfit.input.submit.PropertiesFormat;
import sparkfit.input.text.Source;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Outline;

/** Says whether a file holds jobs, in any format, and reads them. */
public final class JobFiles {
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
        return read(file, variables, null);
    }

    /** Tells {@code notRead} of the first sizing value that stands beside the file's jobs, in a form that is not read. */
    public static List<Described> read(
            Path file, Map<String, String> variables, @Nullable Consumer<ProblemException> notRead) {
        String text;
        try {
            text = TextFile.read(file);
        } catch (ProblemException refused) {
            String start = glimpse(file);
            if (FORMATS.stream().anyMatch(format -> format.claims(FileName.of(file.toString()), start))) {
                throw refused;
            }
            UnreadSizing.in(Source.of(file.toString(), start)).ifPresent(JobFiles::giveUp);
            return List.of();
        }
        return parse(text, file.toString(), variables, notRead);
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
        return parse(text, file, variables, null);
    }

    private static List<Described> parse(
            String text, String file, Map<String, String> variables, @Nullable Consumer<ProblemException> notRead) {
        FileName name = FileName.of(file);
        for (JobFormat format : FORMATS) {
            if (format.claims(name, text)) {
                List<Described> jobs = notRead != null && format instanceof NativeFormat foreign
                        ? survey(foreign, Source.of(file, text), variables, notRead)
                        : format.read(text, file, variables);
                if (!jobs.isEmpty() || format == DESCRIPTIONS) {
                    return jobs;
                }
            }
        }
        UnreadSizing.in(Source.of(file, text))
                .filter(unused -> !DescriptionFormat.quotesJobs(Outline.of(text)))
                .ifPresent(JobFiles::giveUp);
        return List.of();
    }

    private static List<Described> survey(
            NativeFormat format, Source source, Map<String, String> variables, Consumer<ProblemException> notRead) {
        List<JobDraft> drafts = format.drafts(source, variables);
        if (!drafts.isEmpty()) {
            BitSet read = new BitSet();
            drafts.forEach(job -> job.markLines(read));
            UnreadSizing.beside(source, read).ifPresent(notRead);
        }
        return NativeFormat.jobs(source, drafts);
    }

    private static String glimpse(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return TextFile.glimpse(in.readNBytes(TextFile.GLIMPSE_BYTES));
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    private static void giveUp(ProblemException sizing) {
        throw new NotReadException(sizing);
    }
}
