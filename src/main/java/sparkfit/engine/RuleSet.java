package sparkfit.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import sparkfit.engine.compile.CompiledPackage;
import sparkfit.engine.compile.Occasion;
import sparkfit.engine.compile.RuleFile;
import sparkfit.engine.compile.RuleHeader;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.NodeSelection;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;

/** Compiled rules under a policy. Any number of threads may advise at once. */
public final class RuleSet {
    private final Policy policy;
    private final Catalog catalog;
    private final Networks networks;
    private final DormantRules dormant;
    private final boolean startsDormant;
    private final IdentityHashMap<RuleHeader, LoadedRule> rules = new IdentityHashMap<>();
    private final Map<Set<Occasion>, Sessions> sessions = new ConcurrentHashMap<>();

    /** With {@code onDemand}, a team's many rules are loaded only when a job could match them, and threads take turns. */
    public RuleSet(Networks networks, List<CompiledPackage> team, Policy policy, boolean onDemand) {
        this.policy = policy;
        this.networks = networks;
        List<Annotated> all = new ArrayList<>();
        Set<RuleFile> files = new LinkedHashSet<>();
        for (List<CompiledPackage> packages : List.of(networks.builtIn(), team)) {
            for (CompiledPackage each : packages) {
                files.addAll(each.files());
                each.rules().forEach(rule -> all.add(new Annotated(rule)));
            }
        }
        files.forEach(this::checkThresholds);
        catalog = new Catalog(all, policy);
        all.forEach(rule -> catalog.load(rule).ifPresent(loaded -> rules.put(rule.rule(), loaded)));
        dormant = new DormantRules(onDemand ? team : List.of(), policy);
        startsDormant = dormant.any();
        networks.include(team.stream().filter(each -> !dormant.holds(each)).toList());
    }

    /** With {@code trace}, the advice also tells which rules fired and why each nearer shape lost. */
    public Advice advise(Job job, Cluster cluster, boolean trace) {
        job.ignores().forEach((id, reason) -> catalog.requireKnown(id, reason.origin()));
        Subject subject = new Subject(this, job, NodeSelection.of(cluster, job));
        return startsDormant ? adviseUntilNoRuleWakes(subject, trace) : StandIns.advise(subject, trace);
    }

    /** Every rule id in order, with a second entry for a built-in rule that was replaced. */
    public List<RuleDoc> docs() {
        return catalog.docs();
    }

    /** Throws a problem that suggests the nearest id, if there is no such rule. */
    public void requireKnown(String id, Origin origin) {
        catalog.requireKnown(id, origin);
    }

    Policy policy() {
        return policy;
    }

    String summaryOf(String id) {
        return catalog.summaryOf(id);
    }

    boolean locked(String id) {
        return catalog.locked(id);
    }

    /** Sessions that hold every rule which could match this job. */
    Sessions sessionsFor(Job job, Cluster cluster) {
        Set<Occasion> occasions = EnumSet.allOf(Occasion.class);
        occasions.removeIf(occasion -> !occasion.arisesFor(job, cluster));
        Sessions known = sessions.get(occasions);
        return known != null ? known : sessions.computeIfAbsent(occasions, this::newSessions);
    }

    Collection<LoadedRule> all() {
        return rules.values();
    }

    private synchronized Advice adviseUntilNoRuleWakes(Subject subject, boolean trace) {
        load(dormant.wakeFor(subject.job(), subject.cluster()));
        while (true) {
            try {
                Advice advice = StandIns.advise(subject, trace);
                if (!load(dormant.wake())) {
                    return advice;
                }
            } catch (ProblemException problem) {
                if (!load(dormant.wake())) {
                    throw problem;
                }
            }
        }
    }

    /** Whether there was anything to load. */
    private boolean load(List<CompiledPackage> woken) {
        if (!woken.isEmpty()) {
            networks.include(woken);
            sessions.clear();
        }
        return !woken.isEmpty();
    }

    private Sessions newSessions(Set<Occasion> occasions) {
        List<CompiledPackage> onDemand = networks.builtIn().stream()
                .filter(each -> each.occasion().filter(occasions::contains).isPresent())
                .toList();
        return new Sessions(networks.with(onDemand), rules, policy, dormant::see);
    }

    private void checkThresholds(RuleFile file) {
        for (RuleFile.Use use : file.thresholds(0, file.text().length())) {
            try {
                policy.list(use.path());
            } catch (IllegalArgumentException unknown) {
                throw new ProblemException(file.originAt(use.offset()), String.valueOf(unknown.getMessage()));
            }
        }
    }
}
