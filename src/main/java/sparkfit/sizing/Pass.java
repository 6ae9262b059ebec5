package sparkfit.sizing;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Chosen;
import sparkfit.facts.Config;
import sparkfit.facts.Driver;
import sparkfit.facts.ManagedWorkers;
import sparkfit.facts.Metrics;
import sparkfit.facts.Need;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Reserve;
import sparkfit.facts.Run;
import sparkfit.facts.SettingConflict;
import sparkfit.facts.Shape;
import sparkfit.facts.UnknownFit;
import sparkfit.facts.UnsatisfiableRules;
import sparkfit.rules.JobOnCluster;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.Recorder;
import sparkfit.rules.RuleHit;
import sparkfit.rules.RuleSession;
import sparkfit.rules.Stage;
import sparkfit.rules.Trace;
import sparkfit.spark.Container;
import sparkfit.spark.Scheduler;
import sparkfit.spark.WholeWorkers;

/** One version of a job's settings, taken through the stages in a session that starts empty. */
final class Pass implements AutoCloseable {
    private final JobOnCluster subject;
    private final Config config;
    private final Recorder recorder;
    private final RuleSession session;
    private Reserve reserve = Reserve.NOTHING;
    private @Nullable Shape shape;

    Pass(JobOnCluster subject, Config config, Trace trace) {
        this.subject = subject;
        this.config = config;
        recorder = new Recorder(subject, config, trace);
        session = subject.rules().newSession(recorder);
    }

    /** Derives the facts and judges the job as it stands. */
    List<RuleHit> judge(@Nullable Config observed, List<Need> needs) {
        insert(subject.job());
        insert(subject.cluster());
        if (subject.cluster().ownsExecutors()) {
            insert(new ManagedWorkers());
        }
        insert(config);
        config.entries().forEach(this::insert);
        SettingConflict.in(config).forEach(this::insert);
        config.unmodelled().forEach(this::insert);
        subject.job().source().mistakes().forEach(this::insert);
        needs.forEach(this::insert);
        List<RuleHit> hits = fire(Stage.DERIVE, false);

        reserve = fact(Reserve.class).orElse(Reserve.NOTHING);
        Scheduler scheduler = reserve.schedulerOf(subject.cluster())
                .beside(subject.job().source().sidecars());
        if (fact(UnknownFit.class).isPresent()) {
            scheduler = scheduler.atBest();
        }
        if (subject.cluster().nodesKnown() || !WholeWorkers.applyTo(config.settings())) {
            shape = new Shape(config, scheduler);
        }
        Metrics metrics = subject.job().metrics();
        if (metrics != null) {
            // How the latest run went is known even where its executors are not.
            insert(metrics.latestRun().activity());
        }
        if (shape != null && config.readable()) {
            insertShape(shape);
            if (metrics != null && observed != null) {
                insert(metrics);
                insertRun(new Run(new Shape(observed, scheduler), metrics));
                for (Metrics other : metrics.otherRuns()) {
                    insertRun(new Run(new Shape(subject.observedIn(other), scheduler), other));
                }
            }
        }
        hits.addAll(fire(Stage.DERIVE, false));
        hits.addAll(fire(Stage.JUDGE, false));
        return hits;
    }

    /** The job's own shape; where a value is refused, the one that was meant. Null if not even that is known. */
    @Nullable
    Shape shape() {
        return shape;
    }

    Reserve reserve() {
        return reserve;
    }

    List<RuleHit> propose() {
        return fire(Stage.PROPOSE, false);
    }

    List<RuleHit> objectionsTo(Shape candidate) {
        insert(candidate);
        List<RuleHit> hits = fire(Stage.JUDGE, true);
        hits.removeIf(hit -> hit.shape() != candidate);
        return hits;
    }

    List<RuleHit> settle(Shape chosen, Optional<UnsatisfiableRules> unsatisfiable) {
        insert(new Chosen(chosen));
        unsatisfiable.ifPresent(this::insert);
        List<RuleHit> hits = fire(Stage.SETTLE, false);
        if (!fire(Stage.JUDGE, false).isEmpty()) {
            LoadedRule late = recorder.lastFired();
            throw new ProblemException(
                    late.origin(),
                    late.title() + " matches a fact that exists only after the choice; add agenda-group \"settle\"");
        }
        return hits;
    }

    /** In the order of their insertion. */
    <T> List<T> facts(Class<T> type) {
        return session.facts(type);
    }

    <T> Optional<T> fact(Class<T> type) {
        List<T> facts = facts(type);
        return facts.isEmpty() ? Optional.empty() : Optional.of(facts.get(0));
    }

    @Override
    public void close() {
        session.close();
    }

    private void insertShape(Shape current) {
        insert(current);
        Container driver = current.driver();
        if (driver != null) {
            insert(new Driver(current, driver));
        }
    }

    private void insertRun(Run run) {
        insert(run);
        run.stages().forEach(this::insert);
    }

    private void insert(Object fact) {
        session.insert(fact);
    }

    private List<RuleHit> fire(Stage stage, boolean candidate) {
        List<RuleHit> hits = recorder.begin(stage, candidate);
        session.fire(stage);
        subject.dropMoot(hits);
        return hits;
    }
}
