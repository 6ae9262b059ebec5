package sparkfit.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Config;
import sparkfit.facts.Deadlock;
import sparkfit.facts.Need;
import sparkfit.facts.PartitionRange;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Shape;
import sparkfit.facts.sizing.Aim;
import sparkfit.facts.sizing.Proposal;
import sparkfit.spark.WholeWorkers;

/**
 * Corrects a job by advising on it, applying the edits and advising again until nothing changes. The last pass is
 * therefore a check of the corrected config, and the proof that it settles.
 */
final class Correction {
    private static final int MAX_PASSES = 16;

    private final Subject subject;
    private final @Nullable Config observed;
    private final Trace trace;
    private final Set<String> teamKeys;
    private final Edits edits;
    private final Restraint restraint;
    private final boolean mayShave;
    private final List<Round> rounds = new ArrayList<>();
    private final List<Need> needs;
    private @Nullable Aim firstAim;
    private boolean shavedTwice;
    private boolean squeezed;

    private Correction(Subject subject, Trace trace, Set<String> teamKeys, boolean mayShave) {
        this.subject = subject;
        this.trace = trace;
        this.teamKeys = teamKeys;
        this.mayShave = mayShave;
        observed = subject.observed();
        edits = new Edits(subject.job(), teamKeys);
        restraint = new Restraint(subject.job().form().only());
        needs = mayShave ? List.of() : List.of(Need.noLessMemory("settling"));
    }

    static Advice of(Subject subject, boolean traced) {
        return new Correction(subject, new Trace(traced), new HashSet<>(), true).run();
    }

    private Advice run() {
        Set<String> keysAtStart = new HashSet<>(teamKeys);
        while (rounds.size() < MAX_PASSES) {
            trace.add(() -> rounds.isEmpty()
                    ? "Pass 1, on the job as written"
                    : "Pass " + (rounds.size() + 1) + ", on the job as corrected so far");
            Round round = round();
            rounds.add(round);
            if (edits.overruled() || shavedTwice) {
                trace.add(() -> shavedTwice
                        ? "Starting over: two passes together took too much memory from tasks"
                        : "Starting over: a team rule decides a key that a built-in rule changed");
                Correction restart = new Correction(
                        subject, trace, edits.overruled() ? teamKeys : keysAtStart, mayShave && !shavedTwice);
                Advice again = restart.run();
                if (edits.overruled() || (again.starts() && !restart.squeezed)) {
                    return again;
                }
                trace.add(() -> "Going on from before: nothing fits with that memory");
                squeezed = true;
                shavedTwice = false;
            }
            if (round.edits().isEmpty()) {
                return new Summary(subject, rounds, edits).advice(trace.lines());
            }
        }
        List<LoadedRule> circling = rounds.stream()
                .skip(MAX_PASSES / 2)
                .flatMap(round -> round.edits().stream())
                .map(Edit::rule)
                .distinct()
                .toList();
        throw new ProblemException(
                circling.get(0).origin(),
                "the advice for " + subject.job().name() + " never settles: "
                        + Template.list(circling.stream()
                                .map(LoadedRule::title)
                                .distinct()
                                .toList()) + " keep changing it");
    }

    /** Keys are mended first, since the shape follows from them. */
    private Round round() {
        Config config = subject.config(edits.conf(), edits.held());
        try (Pass pass = new Pass(subject, config, trace)) {
            List<Note> notes = pass.judge(observed, needs);
            restraint.noteFirstPass(notes);
            Shape shape = pass.shape();
            List<Edit> applied = mend(pass, notes);
            if (!applied.isEmpty() || shape == null || !config.readable()) {

                return new Round(config, shape, pass.reserve(), notes, null, false, List.of(), applied, starts(notes));
            }
            List<Note> objections = restraint.driving(notes);
            objections.removeIf(note -> note.shape() != shape || !note.rule().steers());
            Verdict current = new Verdict(new Proposal(shape, Proposal.Kind.CURRENT), objections);
            Optional<Choice> choice = current.faultless() ? Optional.empty() : choose(pass, current, notes);
            Verdict chosen = choice.map(Choice::best).orElse(current);
            Optional<Deadlock> deadlock = choice.flatMap(Choice::deadlock);

            List<Edit> reshaped =
                    chosen.shape().current() ? List.of() : edits.apply(new ShapeEdits(current, chosen).list());
            List<Note> settled = pass.settle(chosen.shape(), deadlock);
            notes.addAll(settled);
            applied.addAll(reshaped);
            applied.addAll(reshaped.isEmpty() ? mend(pass, settled) : applyAllButDecrees(pass, settled));
            PartitionRange partitions = pass.fact(PartitionRange.class).orElse(null);
            return new Round(config, shape, pass.reserve(), notes, partitions, true, reshaped, applied, starts(notes));
        }
    }

    private boolean starts(List<Note> notes) {
        return notes.stream().noneMatch(note -> note.rule().essential() && restraint.drives(note));
    }

    private Optional<Choice> choose(Pass pass, Verdict current, List<Note> notes) {
        return aim(pass, notes).map(aim -> {
            Choice choice =
                    new Choice(pass, aim, current, restraint, subject.rules().policy());
            if (trace.on()) {
                choice.explain(trace);
            }
            Verdict best = choice.best();
            squeezed |= best.lastResort();
            if (!best.shape().current()) {
                reached(best.shape(), aim);
            }
            return choice;
        });
    }

    /** A team's cores or memory wait until no other key needs mending, since the rest of the shape follows them. */
    private List<Edit> mend(Pass pass, List<Note> notes) {
        List<Edit> admitted = admit(pass, notes);
        List<Edit> decreed = new ArrayList<>(admitted);
        decreed.removeIf(edit -> !Decree.madeBy(edit.cause()));
        if (decreed.isEmpty()) {
            return edits.apply(admitted);
        }
        edits.postpone(decreed);
        List<Edit> applied = applyAllButDecrees(pass, notes);
        if (!applied.isEmpty() || decreed.stream().noneMatch(edits::changes)) {
            return applied;
        }
        Shape shape = pass.shape();
        Aim aim = aim(pass, notes).orElse(null);
        if (shape == null || aim == null) {
            return edits.apply(decreed);
        }
        Decree decree = new Decree(decreed, aim, firstAim == null ? aim : firstAim, this::preview);
        boolean recipeFirst = !shape.config().sized()
                && notes.stream()
                        .anyMatch(note -> note.shape() == shape && note.rule().steers());
        List<Edit> followed =
                recipeFirst ? List.of() : decree.followed(decreed.stream().anyMatch(edits::undoes));
        if (!followed.isEmpty()) {
            reached(new Shape(preview(followed), shape.scheduler()), aim);
        }
        return edits.apply(followed);
    }

    private List<Edit> applyAllButDecrees(Pass pass, List<Note> notes) {
        List<Note> others = new ArrayList<>(notes);
        others.removeIf(Decree::madeBy);
        return edits.apply(admit(pass, others));
    }

    private List<Edit> admit(Pass pass, List<Note> notes) {
        List<Note> driving = restraint.driving(notes);
        driving.removeIf(note -> couldHarm(pass, note));
        return edits.admit(driving);
    }

    /** Editing a key can change the shape too, so the rules that guard the job are asked about the result. */
    private boolean couldHarm(Pass pass, Note note) {
        Shape own = pass.shape();
        if (own == null || !own.config().readable() || !note.drivesEdits()) {
            return false;
        }
        if (note.rule().essential()
                || note.rule().team()
                || (own.fitCertain() && own.config().unmodelled().isEmpty())) {
            return false;
        }
        Config edited = preview(note.asEdits());
        if (!edited.readable() || (!own.fitKnown() && WholeWorkers.applyTo(edited.settings()))) {
            return false;
        }
        Optional<Note> veto = pass.objectionsTo(own.with(edited.settings())).stream()
                .filter(objection -> objection.rule().holdsBack())
                .min(Note.WORST_FIRST);
        veto.ifPresent(note::blockedBy);
        return veto.isPresent();
    }

    /** Each pass may shave a task's memory, so a later shape is held against the first pass's floor. */
    private void reached(Shape shape, Aim aim) {
        if (firstAim == null) {
            firstAim = aim;
        } else {
            shavedTwice = mayShave && !squeezed && firstAim.starves(shape);
        }
    }

    private Config preview(List<Edit> planned) {
        return subject.config(edits.preview(planned), edits.held());
    }

    private static Optional<Aim> aim(Pass pass, List<Note> notes) {
        notes.addAll(pass.propose());
        List<Aim> aims = pass.facts(Aim.class);
        aims.removeIf(Aim::fallback);
        return aims.isEmpty() ? Optional.empty() : Optional.of(aims.get(0));
    }
}
