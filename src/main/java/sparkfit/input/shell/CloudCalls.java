package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sparkfit.facts.JobSource;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.Readers;
import sparkfit.input.submit.SubmitCommand;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;
import sparkfit.input.text.Word;
import sparkfit.input.tree.Outline;

/** Jobs that are handed to {@code gcloud dataproc}, {@code aws emr} and its kin, or Livy by way of {@code curl}. */
final class CloudCalls {
    private static final Pattern STEP_ARGUMENTS = Pattern.compile("(?s)\\bArgs=\\[([^]]*+)(]?)");
    private static final Pattern STEP_NAME = Pattern.compile("\\bName=([^,]+)");
    private static final Pattern SPARK_STEP = Pattern.compile("(?i)\\bType=spark\\b");
    private static final String JOB_DRIVER = "--job-driver";
    private static final String OVERRIDES = "--configuration-overrides";

    private CloudCalls() {}

    static List<JobDraft> read(List<Word> words, Supplier<JobDraft> drafts, Readers readers) {
        List<String> texts = words.stream().map(Word::text).toList();
        if (texts.contains("dataproc")) {
            return Gcloud.read(words, drafts).stream().toList();
        }
        int service = IntStream.range(0, texts.size())
                .filter(at -> texts.get(at).matches("emr(-containers|-serverless)?"))
                .findFirst()
                .orElse(texts.size());
        CloudFlags flags = new CloudFlags(words.subList(service, words.size()));
        if (flags.value(JOB_DRIVER).filter(Outline::isJson).isPresent()) {
            return jobRun(flags, readers);
        }
        List<JobDraft> jobs = new ArrayList<>();
        if (words.stream().anyMatch(word -> word.baseName().matches("aws|curl|databricks"))) {
            boolean emr = texts.contains("emr");
            for (Word word : words) {
                Text value = word.text().startsWith("--")
                        ? word.value().from(word.text().indexOf('=') + 1)
                        : word.value();
                if (Outline.isJson(value)) {
                    jobs.addAll(readers.manifest(value));
                } else if (emr) {
                    step(value, drafts, readers).ifPresent(jobs::add);
                }
            }
        }
        // Settings that are given for the whole cluster are a job of their own, and the steps do not see them.
        flags.noteUnread(
                jobs,
                job -> job.build().job().source().kind() == JobSource.Kind.DEFAULTS
                        ? List.of("--configurations")
                        : List.of());
        return jobs;
    }

    /** The flags of {@code start-job-run} are the fields of one request, and are read as that. */
    private static List<JobDraft> jobRun(CloudFlags flags, Readers readers) {
        Text driver = flags.value(JOB_DRIVER).orElseThrow();
        Optional<Text> overrides = flags.value(OVERRIDES).filter(Outline::isJson);
        TextBuilder request =
                new TextBuilder().add(glue(driver, "{\"jobDriver\":")).add(driver);
        overrides.ifPresent(
                json -> request.add(glue(json, ",\"configurationOverrides\":")).add(json));
        flags.value("--release-label")
                .filter(label -> label.known() && label.toString().matches("[\\w.-]+"))
                .ifPresent(label -> request.add(glue(driver, ",\"releaseLabel\":\"" + label + "\"")));
        request.add(Text.standingFor(overrides.orElse(driver).last(), "}", SourceChar.Kind.COMPUTED));
        List<JobDraft> jobs = readers.manifest(request.take());
        flags.noteUnread(jobs, job -> overrides.isPresent() ? List.of(OVERRIDES) : List.of());
        return jobs;
    }

    private static Text glue(Text beside, String json) {
        return Text.standingFor(beside.first(), json, SourceChar.Kind.COMPUTED);
    }

    /** A step in the shorthand {@code Type=Spark,Args=[...]}. */
    private static Optional<JobDraft> step(Text step, Supplier<JobDraft> drafts, Readers readers) {
        Matcher list = STEP_ARGUMENTS.matcher(step);
        if (!list.find() || list.group(2).isEmpty()) {
            return Optional.empty();
        }
        List<Word> words = new ArrayList<>();
        for (Text item : step.subSequence(list.start(1), list.end(1)).split(",")) {
            Text written = item.trimmed();
            boolean quoted = written.toString().matches("(?s)\".*\"|'.*'");
            if (!written.isEmpty()) {
                words.add(new Word(quoted ? written.subSequence(1, written.length() - 1) : written, written));
            }
        }
        JobDraft job = drafts.get();
        if (!SubmitCommand.readEmrStep(
                words, SPARK_STEP.matcher(step).find(), SubmitCommand.Style.SHORTHAND, job, readers.variables())) {
            return Optional.empty();
        }
        Matcher name = STEP_NAME.matcher(step);
        if (name.find()) {
            job.name(step.subSequence(name.start(1), name.end(1)));
        }
        return Optional.of(job);
    }
}
