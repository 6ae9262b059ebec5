package sparkfit.engine;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sparkfit.facts.Config;
import sparkfit.facts.Job;
import sparkfit.facts.JobSource;
import sparkfit.facts.Severity;
import sparkfit.facts.Shape;
import sparkfit.rules.JobOnCluster;
import sparkfit.spark.Key;
import sparkfit.spark.Resizing;

/** Advises on a job whose file may not say everything: its code may size it, or its settings may serve many jobs. */
final class NativeJob {
    private static final String UNSIZED = "unsized-job";

    /** What depends on how much work one job has. */
    private static final List<String> SCALE_KEYS = Stream.of(
                    Resizing.START_KEYS,
                    Resizing.CEILING_KEYS,
                    List.of(Key.SHUFFLE_PARTITIONS, Key.PARALLELISM, Key.INITIAL_PARTITIONS))
            .flatMap(List::stream)
            .map(Key::id)
            .toList();

    private NativeJob() {}

    static Advice advise(JobOnCluster subject, boolean traced) {
        Job job = subject.job();
        if (job.source().kind() == JobSource.Kind.DESCRIPTION) {
            return AdviceBuilder.correcting(subject, traced);
        }
        if (job.source().kind() == JobSource.Kind.SERVERLESS) {
            return without(
                    JobSource.SHAPE_KEYS, "a serverless platform takes only certain executor sizes", subject, traced);
        }
        Config config = subject.config(job.conf(), job.pins());
        if (!config.sized() && job.codeMaySizeIt() && !sizedOnceMended(config)) {
            Set<String> keys = new HashSet<>(JobSource.SHAPE_KEYS);
            keys.addAll(SCALE_KEYS);
            keys.removeIf(key -> config.states(key) || meant(config, key));
            Advice advice = without(keys, "the job may be sized in its code", subject, traced);
            return advice.withFindings(advice.findings().stream()
                    .map(finding ->
                            finding.rule().equals(UNSIZED) && finding.key().isEmpty()
                                    ? withRecipe(finding, subject)
                                    : finding)
                    .toList());
        }
        if (job.source().kind() == JobSource.Kind.DEFAULTS) {
            List<String> keys = SCALE_KEYS.stream()
                    .filter(key -> !config.states(key) && !meant(config, key))
                    .toList();
            return without(keys, "these defaults serve many jobs", subject, traced);
        }
        return AdviceBuilder.correcting(subject, traced);
    }

    /** Whether a size is there but refused or misspelt, so that the corrected job is sized. */
    private static boolean sizedOnceMended(Config config) {
        return Stream.of(Key.CORES, Key.HEAP, Key.INSTANCES)
                .anyMatch(key -> config.refuses(key) || meant(config, key.id()));
    }

    private static boolean meant(Config config, String key) {
        return config.entries().stream().anyMatch(entry -> key.equals(entry.intendedKey()));
    }

    /** Advice that adds none of these keys, and does not warn of the defaults that stand in for them. */
    private static Advice without(Collection<String> keys, String reason, JobOnCluster subject, boolean traced) {
        Advice advice = AdviceBuilder.correcting(subject.with(subject.job().holding(keys, reason)), traced);
        return advice.about(
                subject.job(),
                advice.findings().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR
                                || finding.rule().equals(UNSIZED)
                                || !keys.contains(finding.key())
                                || subject.job().conf().containsKey(finding.key()))
                        .toList());
    }

    private static Finding withRecipe(Finding finding, JobOnCluster subject) {
        Shape recipe = AdviceBuilder.correcting(subject.with(subject.job().describedInFull()), false)
                .recommended();
        String advice = recipe == null || !recipe.config().sized()
                ? ""
                : " Unless its code sizes it, the recipe for this cluster is " + recipe + ".";
        return finding.reworded(finding.message() + advice);
    }
}
