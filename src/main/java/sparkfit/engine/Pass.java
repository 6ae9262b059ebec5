package sparkfit.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Chosen;
import sparkfit.facts.Clash;
import sparkfit.facts.Config;
import sparkfit.facts.Deadlock;
import sparkfit.facts.Driver;
import sparkfit.facts.ManagedWorkers;
import sparkfit.facts.Metrics;
import sparkfit.facts.Need;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Reserve;
import sparkfit.facts.Run;
import sparkfit.facts.Shape;
import sparkfit.facts.UnknownFit;
import sparkfit.spark.Container;
import sparkfit.spark.Scheduler;
import sparkfit.spark.WholeWorkers;

/** One version of a job's settings, taken through the stages in a session that starts empty. */
final class Pass implements AutoCloseable {
    private final Subject subject;
    private final Config config;
    private final Recorder recorder;
    private final Session session;
    private final Runnable endWatch;
    private Reserve reserve = Reserve.NOTHING;
    private @Nullable Shape shape;

    Pass(Subject subject, Config config, Trace trace) {
        this.subject = subject;
        this.config = config;
        recorder = new Recorder(subject, config, trace);
        session = subject.rules().newSession(recorder);
        endWatch = Watchdog.watch(stack -> new RunMistakes(subject).stuck(stack, recorder.speaking()));
    }

    /** Derives the facts and judges the job as it stands. */
    List<Note> judge(@Nullable Config observed, List<Need> needs) {
        insert(subject.job());
        insert(subject.cluster());
        if (subject.cluster().ownsExecutors()) {
            insert(new ManagedWorkers());
        }
        insert(config);
        config.entries().forEach(this::insert);
        Clash.in(config).forEach(this::insert);
        config.unmodelled().forEach(this::insert);
        subject.job().form().flaws().forEach(this::insert);
        needs.forEach(this::insert);
        List<Note> notes = fire(Stage.DERIVE, false);

        reserve = fact(Reserve.class).orElse(Reserve.NOTHING);
        Scheduler scheduler = reserve.schedulerOf(subject.cluster())
                .beside(subject.job().form().sidecars());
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
        notes.addAll(fire(Stage.DERIVE, false));
        notes.addAll(fire(Stage.JUDGE, false));
        return notes;
    }

    /** The job's own shape; where a value is refused, the one that was meant. Null if not even that is known. */
    @Nullable
    Shape shape() {
        return shape;
    }

    Reserve reserve() {
        return reserve;
    }

    List<Note> propose() {
        return fire(Stage.PROPOSE, false);
    }

    List<Note> objectionsTo(Shape candidate) {
        insert(candidate);
        List<Note> notes = fire(Stage.JUDGE, true);
        notes.removeIf(note -> note.shape() != candidate);
        return notes;
    }

    List<Note> settle(Shape chosen, Optional<Deadlock> deadlock) {
        insert(new Chosen(chosen));
        deadlock.ifPresent(this::insert);
        List<Note> notes = fire(Stage.SETTLE, false);
        if (!fire(Stage.JUDGE, false).isEmpty()) {
            LoadedRule late = recorder.lastFired();
            throw new ProblemException(
                    late.origin(),
                    late.title() + " matches a fact that exists only after the choice; add agenda-group \"settle\"");
        }
        return notes;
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
        endWatch.run();
        session.dispose();
    }

    private ProblemException blame(Throwable failure, @Nullable LoadedRule firing) {
        endWatch.run();
        if (failure instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        }
        return new RunMistakes(subject).failed(failure, firing);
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
        try {
            session.insert(fact);
        } catch (RuntimeException failure) {
            throw blame(failure, null);
        }
    }

    private List<Note> fire(Stage stage, boolean candidate) {
        List<Note> notes = recorder.begin(stage, candidate);
        try {
            session.fire(stage);
        } catch (RuntimeException | Error failure) {
            throw blame(failure, recorder.speaking());
        }
        subject.dropMoot(notes);
        return notes;
    }
}
