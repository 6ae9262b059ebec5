package sparkfit.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSession;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;

/** Compiled rules under a policy. Immutable; any number of threads may advise at once. */
public final class RuleSet {
    private final Policy policy;
    private final Catalog catalog;
    private final IdentityHashMap<Rule, LoadedRule> rules = new IdentityHashMap<>();
    private final KieBase base;

    /** Files of one package compile together and are cached together, so an edit recompiles only those. */
    public RuleSet(List<RuleFile> files, Policy policy, RuleCache cache) {
        this.policy = policy;
        RuleCompiler compiler = new RuleCompiler();
        List<InternalKnowledgePackage> packages = new ArrayList<>();
        List<Annotated> annotated = new ArrayList<>();
        for (List<RuleFile> unit : byPackage(files)) {
            for (InternalKnowledgePackage compiled :
                    compiler.read(cache.read(unit).orElseGet(() -> compile(unit, cache)))) {
                packages.add(compiled);
                annotated.addAll(rulesOf(compiled, unit));
            }
        }
        files.forEach(this::checkThresholds);
        catalog = new Catalog(annotated, policy);
        annotated.forEach(rule -> admit(rule, packages));
        base = compiler.link(packages);
    }

    /** With {@code trace}, the advice also tells which rules fired and why each nearer shape lost. */
    public Advice advise(Job job, Cluster cluster, boolean trace) {
        job.ignores().forEach((id, reason) -> catalog.requireKnown(id, reason.origin()));
        return Correction.of(new Subject(this, job, cluster), trace);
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

    boolean locked(String id) {
        return catalog.locked(id);
    }

    KieSession newSession() {
        return base.newKieSession();
    }

    LoadedRule loaded(Rule rule) {
        return Objects.requireNonNull(rules.get(rule));
    }

    Collection<LoadedRule> all() {
        return rules.values();
    }

    private void admit(Annotated rule, List<InternalKnowledgePackage> packages) {
        Optional<LoadedRule> loaded = catalog.load(rule);
        if (loaded.isPresent()) {
            // With the main group empty, firing one stage never runs on into another.
            rule.rule().setAgendaGroup(rule.stage().group());
            rules.put(rule.rule(), loaded.get());
        } else {
            packages.stream()
                    .filter(each -> each.getName().equals(rule.rule().getPackageName()))
                    .forEach(each -> each.removeRule(rule.rule()));
        }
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

    private static byte[] compile(List<RuleFile> unit, RuleCache cache) {
        byte[] compiled = RuleCompiler.compile(unit);
        cache.write(unit, compiled);
        return compiled;
    }

    private static Collection<List<RuleFile>> byPackage(List<RuleFile> files) {
        Map<String, List<RuleFile>> units = new LinkedHashMap<>();
        files.forEach(file -> units.computeIfAbsent(file.team() + file.packageName(), unused -> new ArrayList<>())
                .add(file));
        return units.values();
    }

    private static List<Annotated> rulesOf(InternalKnowledgePackage compiled, List<RuleFile> unit) {
        List<Annotated> annotated = new ArrayList<>();
        for (Rule each : compiled.getRules()) {
            RuleImpl rule = (RuleImpl) each;
            String path = rule.getResource().getSourcePath();
            annotated.add(new Annotated(
                    rule,
                    unit.stream()
                            .filter(file -> file.name().equals(path))
                            .findFirst()
                            .orElseThrow()));
        }
        annotated.sort(Comparator.comparingInt(rule -> rule.rule().getLoadOrder()));
        return annotated;
    }
}
