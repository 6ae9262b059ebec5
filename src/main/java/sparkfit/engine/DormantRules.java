package sparkfit.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import sparkfit.engine.compile.CompiledPackage;
import sparkfit.engine.compile.RuleHeader;
import sparkfit.engine.compile.Sought;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.Policy;

/**
 * A team's packages that are not loaded until one of their rules could fire. Advice that was made without them is the
 * same as with them, unless its facts included all that one of those rules seeks.
 */
final class DormantRules {
    /** Loading this many costs less than advising twice. */
    private static final int FEW_RULES = 30;

    /** Each waking builds a new network, so this one wakes all that are left. */
    private static final int LAST_WAKING = 4;

    private final List<CompiledPackage> asleep;
    private final Policy policy;
    private final Map<String, List<Object>> seen = new HashMap<>();
    private final Map<Sought, List<PlainTest>> tests = new HashMap<>();
    private int wakings;

    DormantRules(List<CompiledPackage> packages, Policy policy) {
        this.policy = policy;
        int rules = packages.stream().mapToInt(each -> each.rules().size()).sum();
        asleep = new ArrayList<>(rules > FEW_RULES ? packages : List.of());
        asleep.removeIf(each -> each.rules().stream().anyMatch(this::couldFire));
    }

    boolean holds(CompiledPackage rules) {
        return asleep.contains(rules);
    }

    boolean any() {
        return !asleep.isEmpty();
    }

    void see(Object fact) {
        if (any()) {
            seen.computeIfAbsent(fact.getClass().getName(), unused -> new ArrayList<>())
                    .add(fact);
        }
    }

    /** The packages with a rule that singles out this job or its cluster. It is likely to fire, so it need not wait. */
    List<CompiledPackage> wakeFor(Job job, Cluster cluster) {
        see(job);
        see(cluster);
        return wake(rule -> {
            List<Sought> scope = rule.sought().stream()
                    .filter(sought -> seen.containsKey(sought.type())
                            && !sought.conditions().isEmpty())
                    .toList();
            return !scope.isEmpty() && scope.stream().allMatch(this::found);
        });
    }

    /** The packages that the facts seen since the last call need. */
    List<CompiledPackage> wake() {
        return wake(this::couldFire);
    }

    private List<CompiledPackage> wake(Predicate<RuleHeader> needed) {
        List<CompiledPackage> woken = asleep.stream()
                .filter(each -> each.rules().stream().anyMatch(needed))
                .toList();
        seen.clear();
        if (!woken.isEmpty() && ++wakings == LAST_WAKING) {
            woken = List.copyOf(asleep);
        }
        asleep.removeAll(woken);
        return woken;
    }

    private boolean couldFire(RuleHeader rule) {
        return rule.sought().stream().allMatch(this::found);
    }

    private boolean found(Sought sought) {
        for (Object fact : seen.getOrDefault(sought.type(), List.of())) {
            if (meets(fact, tests.computeIfAbsent(sought, unused -> testsOf(sought, fact.getClass())))) {
                return true;
            }
        }
        return false;
    }

    /** A condition that is not plain may hold. */
    private List<PlainTest> testsOf(Sought sought, Class<?> type) {
        return sought.conditions().stream()
                .map(condition -> PlainTest.of(condition, type, policy))
                .filter(Objects::nonNull)
                .toList();
    }

    private static boolean meets(Object fact, List<PlainTest> tests) {
        try {
            for (PlainTest test : tests) {
                if (!test.test(fact)) {
                    return false;
                }
            }
            return true;
        } catch (ReflectiveOperationException failure) {
            // Once the rule is loaded, it fails under its own name.
            return true;
        }
    }
}
