package sparkfit.sizing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Config;
import sparkfit.facts.Need;
import sparkfit.facts.PartitionRange;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Shape;
import sparkfit.facts.UnsatisfiableRules;
import sparkfit.rules.JobOnCluster;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.RuleHit;
import sparkfit.rules.Template;
import sparkfit.rules.Trace;
import sparkfit.spark.WholeWorkers;

/**
 * Corrects a job by advising on it, applying the edits and advising again until nothing changes. The last pass is
 * therefore a check of the corrected config, and the proof that it settles.
 */
public final class Correction {
    private static final int MAX_PASSES = 16;

    private final JobOnCluster subject;
    private final @Nullable Config observed;
    private final Trace trace;
    private final Set<String> teamKeys;
    private final Edits edits;
    private final RuleSelection selection;
    private final boolean mayShave;
    private final List<PassResult> passes = new ArrayList<>();
    private final List<Need> needs;
    private @Nullable SizingTarget firstTarget;
    private boolean shavedTwice;
    private boolean squeezed;

    private Correction(JobOnCluster subject, Trace trace, Set<String> teamKeys, boolean mayShave) {
        this.subject = subject;
        this.trace = trace;
        this.teamKeys = teamKeys;
        this.mayShave = mayShave;
        observed = subject.observed();
        edits = new Edits(subject.job(), teamKeys);
        selection = new RuleSelection(subject.job().source().only());
        needs = mayShave ? List.of() : List.of(Need.noLessMemory("settling"));
    }

    public static Corrected of(JobOnCluster subject, boolean traced) {
        return new Correction(subject, new Trace(traced), new HashSet<>(), true).run();
    }

    private Corrected run() {
        Set<String> keysAtStart = new HashSet<>(teamKeys);
        while (passes.size() < MAX_PASSES) {
            trace.add(() -> passes.isEmpty()
                    ? "Pass 1, on the job as written"
                    : "Pass " + (passes.size() + 1) + ", on the job as corrected so far");
            PassResult round = round();
            passes.add(round);
            if (edits.overruled() || shavedTwice) {
                trace.add(() -> shavedTwice
                        ? "Starting over: two passes together took too much memory from tasks"
                        : "Starting over: a team rule decides a key that a built-in rule changed");
                Correction restart = new Correction(
                        subject, trace, edits.overruled() ? teamKeys : keysAtStart, mayShave && !shavedTwice);
                Corrected again = restart.run();
                if (edits.overruled()
                        || (restart.passes.get(restart.passes.size() - 1).starts() && !restart.squeezed)) {
                    return again;
                }
                trace.add(() -> "Going on from before: nothing fits with that memory");
                squeezed = true;
                shavedTwice = false;
            }
            if (round.edits().isEmpty()) {
                return new Corrected(passes, edits, trace.lines());
            }
        }
        List<LoadedRule> circling = passes.stream()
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
    private PassResult round() {
        Config config = subject.config(edits.conf(), edits.held());
        try (Pass pass = new Pass(subject, config, trace)) {
            List<RuleHit> hits = pass.judge(observed, needs);
            selection.noteFirstPass(hits);
            Shape shape = pass.shape();
            List<Edit> applied = mend(pass, hits);
            if (!applied.isEmpty() || shape == null || !config.readable()) {

                return new PassResult(
                        config, shape, pass.reserve(), hits, null, false, List.of(), applied, starts(hits));
            }
            List<RuleHit> objections = selection.driving(hits);
            objections.removeIf(hit -> hit.shape() != shape || !hit.rule().steers());
            JudgedShape current = new JudgedShape(new Proposal(shape, Proposal.Kind.CURRENT), objections);
            Optional<Choice> choice = current.faultless() ? Optional.empty() : choose(pass, current, hits);
            JudgedShape chosen = choice.map(Choice::best).orElse(current);
            Optional<UnsatisfiableRules> unsatisfiable = choice.flatMap(Choice::unsatisfiable);

            List<Edit> reshaped =
                    chosen.shape().current() ? List.of() : edits.apply(new ShapeEdits(current, chosen).list());
            List<RuleHit> settled = pass.settle(chosen.shape(), unsatisfiable);
            hits.addAll(settled);
            applied.addAll(reshaped);
            applied.addAll(reshaped.isEmpty() ? mend(pass, settled) : applyAllButOverrides(pass, settled));
            PartitionRange partitions = pass.fact(PartitionRange.class).orElse(null);
            return new PassResult(
                    config, shape, pass.reserve(), hits, partitions, true, reshaped, applied, starts(hits));
        }
    }

    private boolean starts(List<RuleHit> hits) {
        return hits.stream().noneMatch(hit -> hit.rule().essential() && selection.drives(hit));
    }

    private Optional<Choice> choose(Pass pass, JudgedShape current, List<RuleHit> hits) {
        return target(pass, hits).map(target -> {
            Choice choice =
                    new Choice(pass, target, current, selection, subject.rules().policy());
            if (trace.on()) {
                choice.explain(trace);
            }
            JudgedShape best = choice.best();
            squeezed |= best.lastResort();
            if (!best.shape().current()) {
                reached(best.shape(), target);
            }
            return choice;
        });
    }

    /** A team's cores or memory wait until no other key needs mending, since the rest of the shape follows them. */
    private List<Edit> mend(Pass pass, List<RuleHit> hits) {
        List<Edit> admitted = admit(pass, hits);
        List<Edit> overridden = new ArrayList<>(admitted);
        overridden.removeIf(edit -> !TeamOverride.madeBy(edit.cause()));
        if (overridden.isEmpty()) {
            return edits.apply(admitted);
        }
        edits.postpone(overridden);
        List<Edit> applied = applyAllButOverrides(pass, hits);
        if (!applied.isEmpty() || overridden.stream().noneMatch(edits::changes)) {
            return applied;
        }
        Shape shape = pass.shape();
        SizingTarget target = target(pass, hits).orElse(null);
        if (shape == null || target == null) {
            return edits.apply(overridden);
        }
        TeamOverride override =
                new TeamOverride(overridden, target, firstTarget == null ? target : firstTarget, this::preview);
        boolean recipeFirst = !shape.config().sized()
                && hits.stream()
                        .anyMatch(hit -> hit.shape() == shape && hit.rule().steers());
        List<Edit> followed =
                recipeFirst ? List.of() : override.followed(overridden.stream().anyMatch(edits::undoes));
        if (!followed.isEmpty()) {
            reached(new Shape(preview(followed), shape.scheduler()), target);
        }
        return edits.apply(followed);
    }

    private List<Edit> applyAllButOverrides(Pass pass, List<RuleHit> hits) {
        List<RuleHit> others = new ArrayList<>(hits);
        others.removeIf(TeamOverride::madeBy);
        return edits.apply(admit(pass, others));
    }

    private List<Edit> admit(Pass pass, List<RuleHit> hits) {
        List<RuleHit> driving = selection.driving(hits);
        driving.removeIf(hit -> couldHarm(pass, hit));
        return edits.admit(driving);
    }

    /** Editing a key can change the shape too, so the rules that guard the job are asked about the result. */
    private boolean couldHarm(Pass pass, RuleHit hit) {
        Shape own = pass.shape();
        if (own == null || !own.config().readable() || !hit.drivesEdits()) {
            return false;
        }
        if (hit.rule().essential()
                || hit.rule().team()
                || (own.fitCertain() && own.config().unmodelled().isEmpty())) {
            return false;
        }
        Config edited = preview(Edit.askedFor(hit));
        if (!edited.readable() || (!own.fitKnown() && WholeWorkers.applyTo(edited.settings()))) {
            return false;
        }
        Optional<RuleHit> veto = pass.objectionsTo(own.with(edited.settings())).stream()
                .filter(objection -> objection.rule().holdsBack())
                .min(RuleHit.WORST_FIRST);
        veto.ifPresent(hit::blockedBy);
        return veto.isPresent();
    }

    /** Each pass may shave a task's memory, so a later shape is held against the first pass's floor. */
    private void reached(Shape shape, SizingTarget target) {
        if (firstTarget == null) {
            firstTarget = target;
        } else {
            shavedTwice = mayShave && !squeezed && firstTarget.starves(shape);
        }
    }

    private Config preview(List<Edit> planned) {
        return subject.config(edits.preview(planned), edits.held());
    }

    private static Optional<SizingTarget> target(Pass pass, List<RuleHit> hits) {
        hits.addAll(pass.propose());
        List<SizingTarget> targets = pass.facts(SizingTarget.class);
        targets.removeIf(SizingTarget::fallback);
        return targets.isEmpty() ? Optional.empty() : Optional.of(targets.get(0));
    }
}
