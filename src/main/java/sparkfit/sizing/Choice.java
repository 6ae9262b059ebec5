package sparkfit.sizing;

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
import sparkfit.facts.Policy;
import sparkfit.facts.Shape;
import sparkfit.facts.UnsatisfiableRules;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.RuleHit;
import sparkfit.rules.Template;
import sparkfit.rules.Trace;

/**
 * Picks the shape that the policy prefers. Shapes are judged nearest first, so the search ends at the first that no
 * rule objects to.
 */
final class Choice {
    /** A team's rules are opaque, so the search for a shape that passes them is bounded. */
    private static final int MAX_STEPS_FROM_A_PROPOSAL = 4;

    private static final int MAX_JUDGED = 3_000;

    /** A shape waiting its turn. */
    @SuppressWarnings("ArrayRecordComponent") // Two are only ever compared by their scores.
    private record Waiting(Proposal proposal, double[] scores, int steps) {}

    private final Pass pass;
    private final SizingTarget target;
    private final RuleSelection selection;
    private final ShapePreference preference;
    private final PriorityQueue<Waiting> waiting =
            new PriorityQueue<>((one, other) -> Arrays.compare(one.scores, other.scores));
    private final Map<List<Long>, List<RuleHit>> objectionsByShape = new HashMap<>();
    private final Set<List<Long>> seen = new HashSet<>();
    private final List<Proposal> judgedShapes = new ArrayList<>();
    private final List<Proposal> starving = new ArrayList<>();
    private Proposal best;

    Choice(Pass pass, SizingTarget target, Proposal current, RuleSelection selection, Policy policy) {
        this.selection = selection;
        this.pass = pass;
        this.target = target;
        best = current;
        List<Proposal> proposals = new ArrayList<>();
        for (Proposals some : pass.facts(Proposals.class)) {
            some.shapes().forEach(shape -> proposals.add(new Proposal(shape, some.kind(), List.of())));
        }
        proposals.removeIf(this::starves);
        preference = new ShapePreference(target, proposals, policy);
        proposals.forEach(proposal -> enqueue(proposal, 0));
        consider(current, 0);
        while (!judgedShapes.get(judgedShapes.size() - 1).faultless() && !waiting.isEmpty()) {
            Waiting next = waiting.remove();
            Shape shape = next.proposal.shape();
            if (seen.add(figures(shape))) {
                consider(new Proposal(shape, next.proposal.kind(), objectionsTo(shape)), next.steps);
            }
        }
        if (best.shape().current()) {
            current.objections()
                    .forEach(objection -> vetoOfBest(objection)
                            .or(() -> vetoOfCure(objection))
                            .ifPresent(objection::blockedBy));
        }
    }

    Proposal best() {
        return best;
    }

    /** The team rules that between them veto every shape. A pin alone explains why a single rule goes unmet. */
    Optional<UnsatisfiableRules> unsatisfiable() {
        if (best.teamRules().isEmpty()) {
            return Optional.empty();
        }
        List<String> ids = judgedShapes.stream()
                .flatMap(judged -> judged.teamRules().stream())
                .map(LoadedRule::id)
                .distinct()
                .sorted()
                .toList();
        boolean explained = ids.size() == 1 && !target.basis().config().held().isEmpty();
        return explained ? Optional.empty() : Optional.of(new UnsatisfiableRules(Template.list(ids)));
    }

    /** Tells why each shape that was looked at lost. */
    void explain(Trace trace) {
        for (Proposal judged : judgedShapes) {
            if (judged.shape() != best.shape()) {
                String objectors = judged.objections().stream()
                        .map(hit -> hit.rule().id())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", "));
                trace.add(() -> "  choose: " + judged.shape() + " lost: "
                        + (objectors.isEmpty() ? "" : "objected to by " + objectors + "; ") + whyLost(judged));
            }
        }
        starving.sort(Comparator.comparing(proposal -> proposal.shape().toString()));
        starving.forEach(proposal ->
                trace.add(() -> "  choose: " + proposal.shape() + " lost: it takes too much memory from each task"));
        trace.add(() -> "  choose: " + best.shape() + " won");
    }

    private String whyLost(Proposal judged) {
        if (!judged.starts()) {
            return "it does not start or fit";
        }
        if (judged.lastResort() && !best.lastResort()) {
            return "it takes memory from tasks";
        }
        return preference
                .deciding(judged, best)
                .filter(criterion -> !best.shape().current() || preference.beats(best, judged))
                .map(criterion -> "decided by " + criterion.id())
                .orElse("it is no better");
    }

    /** Why the nearest shape that answers this objection, and has no other fault, is held back. */
    private Optional<RuleHit> vetoOfBest(RuleHit objection) {
        return judgedShapes.stream()
                .filter(judged -> !objects(judged, objection) && !judged.lastResort())
                .filter(judged -> judged.objections().stream()
                        .allMatch(each -> each.rule().holdsBack()))
                .findFirst()
                .flatMap(cure -> cure.objections().stream().min(RuleHit.WORST_FIRST));
    }

    /** The worst that is new against the smallest shape that answers this objection. */
    private Optional<RuleHit> vetoOfCure(RuleHit objection) {
        return judgedShapes.stream()
                .filter(judged -> !objects(judged, objection) && !judged.lastResort())
                .min(Comparator.comparing((Proposal judged) -> !judged.starts())
                        .thenComparingLong(judged -> judged.shape().containerMiB()))
                .flatMap(cure -> cure.objections().stream()
                        .filter(other -> !objects(best, other))
                        .min(RuleHit.WORST_FIRST));
    }

    private static boolean objects(Proposal judged, RuleHit hit) {
        return judged.objections().stream().anyMatch(each -> each.rule().is(hit.rule()));
    }

    private void consider(Proposal judged, int steps) {
        judgedShapes.add(judged);
        if (preference.beats(judged, best)) {
            best = judged;
        }
        if (judged.starts() && steps < MAX_STEPS_FROM_A_PROPOSAL && objectionsByShape.size() < MAX_JUDGED) {
            for (LoadedRule rule : judged.teamRules()) {
                for (Shape passing : LimitSearch.nearest(target, judged.shape(), shape -> passes(rule, shape))) {
                    Proposal found = new Proposal(
                            passing, judged.lastResort() ? Proposal.Kind.LAST_RESORT : Proposal.Kind.DRAFT, List.of());
                    if (!starves(found)) {
                        enqueue(found, steps + 1);
                    }
                }
            }
        }
    }

    private boolean starves(Proposal proposal) {
        return !proposal.lastResort() && target.starves(proposal.shape()) && starving.add(proposal);
    }

    private void enqueue(Proposal proposal, int steps) {
        waiting.add(new Waiting(proposal, preference.scores(proposal), steps));
    }

    private boolean passes(LoadedRule rule, Shape shape) {
        return objectionsTo(shape).stream().noneMatch(hit -> hit.rule().is(rule));
    }

    private List<RuleHit> objectionsTo(Shape shape) {
        return objectionsByShape.computeIfAbsent(
                figures(shape),
                unused -> pass.objectionsTo(shape).stream()
                        .filter(selection::vetoes)
                        .toList());
    }

    private static List<Long> figures(Shape shape) {
        return List.of(
                (long) shape.cores(),
                shape.heapMiB(),
                shape.overheadMiB(),
                shape.executor().extrasMiB(),
                shape.executors(),
                shape.bounded() ? 1L : 0L,
                shape.startExecutors());
    }
}
