package sparkfit.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import sparkfit.facts.Deadlock;
import sparkfit.facts.Policy;
import sparkfit.facts.Shape;
import sparkfit.facts.sizing.Aim;
import sparkfit.facts.sizing.Proposal;
import sparkfit.facts.sizing.Proposals;

/**
 * Picks the shape with the fewest errors, then team objections, then warnings, and among those the nearest. Shapes
 * are judged nearest first, so the search ends at the first that no rule objects to.
 */
final class Choice {
    /** A team's rules are opaque, so the search for a shape that passes them is bounded. */
    private static final int MAX_STEPS_FROM_A_PROPOSAL = 4;

    private static final int MAX_JUDGED = 3_000;

    /** A shape waiting its turn. */
    private static final class Candidate {
        final Proposal proposal;
        final double[] scores;
        final int steps;

        Candidate(Proposal proposal, double[] scores, int steps) {
            this.proposal = proposal;
            this.scores = scores;
            this.steps = steps;
        }
    }

    private final Pass pass;
    private final Aim aim;
    private final Restraint restraint;
    private final Nearness nearness;
    private final PriorityQueue<Candidate> waiting =
            new PriorityQueue<>((one, other) -> Arrays.compare(one.scores, other.scores));
    private final Map<List<Long>, List<Note>> judged = new HashMap<>();
    private final Set<List<Long>> seen = new HashSet<>();
    private final List<Verdict> verdicts = new ArrayList<>();
    private final List<Proposal> starving = new ArrayList<>();
    private Verdict best;

    Choice(Pass pass, Aim aim, Verdict current, Restraint restraint, Policy policy) {
        this.restraint = restraint;
        this.pass = pass;
        this.aim = aim;
        best = current;
        List<Proposal> proposals = new ArrayList<>();
        for (Proposals some : pass.facts(Proposals.class)) {
            some.shapes().forEach(shape -> proposals.add(new Proposal(shape, some.kind())));
        }
        proposals.removeIf(this::starves);
        nearness = new Nearness(aim, proposals, policy);
        proposals.forEach(proposal -> enqueue(proposal, 0));
        consider(current, 0);
        while (!best.faultless() && !waiting.isEmpty()) {
            Candidate next = waiting.remove();
            if (seen.add(figures(next.proposal.shape()))) {
                consider(new Verdict(next.proposal, objectionsTo(next.proposal.shape())), next.steps);
            }
        }
        if (best.shape().current()) {
            current.objections()
                    .forEach(objection -> vetoOfBest(objection)
                            .or(() -> vetoOfCure(objection))
                            .ifPresent(objection::blockedBy));
        }
    }

    Verdict best() {
        return best;
    }

    /** The team rules that between them veto every shape. A pin alone explains why a single rule goes unmet. */
    Optional<Deadlock> deadlock() {
        if (best.teamRules().isEmpty()) {
            return Optional.empty();
        }
        List<String> ids = verdicts.stream()
                .flatMap(verdict -> verdict.teamRules().stream())
                .map(LoadedRule::id)
                .distinct()
                .sorted()
                .toList();
        boolean explained = ids.size() == 1 && !aim.basis().config().held().isEmpty();
        return explained ? Optional.empty() : Optional.of(new Deadlock(Template.list(ids)));
    }

    /** Tells why each shape that was looked at lost. */
    void explain(Trace trace) {
        double[] winning = nearness.scores(best.proposal());
        for (Verdict verdict : verdicts) {
            if (verdict.shape() != best.shape()) {
                int criterion = Math.max(0, Arrays.mismatch(winning, nearness.scores(verdict.proposal())));
                String objectors = verdict.objections().stream()
                        .map(note -> note.rule().id())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", "));
                trace.add(() -> "  choose: " + verdict.shape() + " lost: "
                        + (objectors.isEmpty() ? "it takes memory from tasks" : "objected to by " + objectors)
                        + (best.beats(verdict) ? "" : ", and " + Nearness.REASONS.get(criterion)));
            }
        }
        starving.sort(Comparator.comparing(proposal -> proposal.shape().toString()));
        starving.forEach(proposal ->
                trace.add(() -> "  choose: " + proposal.shape() + " lost: it takes too much memory from each task"));
        trace.add(() -> "  choose: " + best.shape() + " won");
    }

    /** Why the nearest shape that answers this objection, and has no other fault, is held back. */
    private Optional<Note> vetoOfBest(Note objection) {
        return verdicts.stream()
                .filter(verdict -> !objects(verdict, objection) && !verdict.lastResort())
                .filter(verdict -> verdict.objections().stream()
                        .allMatch(each -> each.rule().holdsBack()))
                .findFirst()
                .flatMap(cure -> cure.objections().stream().min(Note.WORST_FIRST));
    }

    /** The worst that is new against the smallest shape that answers this objection. */
    private Optional<Note> vetoOfCure(Note objection) {
        return verdicts.stream()
                .filter(verdict -> !objects(verdict, objection) && !verdict.lastResort())
                .min(Comparator.comparing((Verdict verdict) -> !verdict.starts())
                        .thenComparingLong(verdict -> verdict.shape().containerMiB()))
                .flatMap(cure -> cure.objections().stream()
                        .filter(other -> !objects(best, other))
                        .min(Note.WORST_FIRST));
    }

    private static boolean objects(Verdict verdict, Note note) {
        return verdict.objections().stream().anyMatch(each -> each.rule().is(note.rule()));
    }

    private void consider(Verdict verdict, int steps) {
        verdicts.add(verdict);
        if (verdict.beats(best)) {
            best = verdict;
        }
        if (verdict.starts() && steps < MAX_STEPS_FROM_A_PROPOSAL && judged.size() < MAX_JUDGED) {
            for (LoadedRule rule : verdict.teamRules()) {
                for (Shape passing : LimitSearch.nearest(aim, verdict.shape(), shape -> passes(rule, shape))) {
                    Proposal found = new Proposal(
                            passing, verdict.lastResort() ? Proposal.Kind.LAST_RESORT : Proposal.Kind.DRAFT);
                    if (!starves(found)) {
                        enqueue(found, steps + 1);
                    }
                }
            }
        }
    }

    private boolean starves(Proposal proposal) {
        return proposal.kind() != Proposal.Kind.LAST_RESORT && aim.starves(proposal.shape()) && starving.add(proposal);
    }

    private void enqueue(Proposal proposal, int steps) {
        waiting.add(new Candidate(proposal, nearness.scores(proposal), steps));
    }

    private boolean passes(LoadedRule rule, Shape shape) {
        return objectionsTo(shape).stream().noneMatch(note -> note.rule().is(rule));
    }

    private List<Note> objectionsTo(Shape shape) {
        return judged.computeIfAbsent(
                figures(shape),
                unused -> pass.objectionsTo(shape).stream()
                        .filter(restraint::vetoes)
                        .toList());
    }

    private static List<Long> figures(Shape shape) {
        return List.of(
                (long) shape.cores(),
                shape.heapMiB(),
                shape.overheadMiB(),
                shape.executor().extrasMiB(),
                shape.executors(),
                shape.startExecutors());
    }
}
