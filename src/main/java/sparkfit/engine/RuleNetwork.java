package sparkfit.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.definition.KiePackage;
import org.kie.api.definition.rule.Rule;
import org.kie.internal.conf.AlphaRangeIndexThresholdOption;
import org.kie.internal.conf.AlphaThresholdOption;
import org.kie.internal.conf.ConstraintJittingThresholdOption;
import sparkfit.engine.compile.CompiledPackage;
import sparkfit.engine.compile.RuleHeader;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;

/**
 * Links compiled packages into Drools' matching network. Drools has no public API for cached packages, so the classes
 * that load rules use its internal one.
 */
final class RuleNetwork {
    /** Rules that are ready to be linked. */
    record Loaded(List<KiePackage> packages, IdentityHashMap<Rule, RuleHeader> headers) {}

    /** What a session is made from. */
    record Finished(KieBase base, List<AlphaTests> tests, Policy policy) {}

    private final ProjectClassLoader classes = CompiledPackage.newLoader();
    private final KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, classes);
    private final InternalKnowledgeBase base;
    private final IdentityHashMap<Rule, RuleHeader> headers = new IdentityHashMap<>();

    RuleNetwork() {
        // By default int / int in a constraint changes meaning after 20 evaluations. At 0 it is always Java's.
        configuration.setOption(ConstraintJittingThresholdOption.get(0));
        // These indexes keep one test for each field and value, so of two equal tests by different compilers one is
        // lost.
        configuration.setOption(AlphaThresholdOption.get(0));
        configuration.setOption(AlphaRangeIndexThresholdOption.get(0));
        // No rule is added once there are sessions, so they need not index their facts by class.
        configuration.setOption(KieBaseMutabilityOption.DISABLED);
        base = KnowledgeBaseFactory.newKnowledgeBase(RuleBaseFactory.newRuleBase("sparkfit", configuration));
    }

    /** Leaves the network as it is, so several threads may load at once. */
    Loaded load(List<CompiledPackage> compiled) {
        Loaded loaded = new Loaded(new ArrayList<>(), new IdentityHashMap<>());
        for (CompiledPackage each : compiled) {
            Collection<? extends KiePackage> packages = each.load(classes, configuration);
            loaded.packages().addAll(packages);
            for (RuleImpl rule : CompiledPackage.rulesIn(packages)) {
                RuleHeader header = each.headerOf(rule);
                // With the main group empty, firing one stage never runs on into another.
                rule.setAgendaGroup(new Annotated(header).stage().group());
                loaded.headers().put(rule, header);
            }
        }
        return loaded;
    }

    RuleNetwork link(Loaded loaded) {
        if (!loaded.packages().isEmpty()) {
            try {
                base.addPackages(loaded.packages());
            } catch (RuntimeException clash) {
                throw new ProblemException(Origin.NOWHERE, "the rule files do not go together: " + clash.getMessage());
            }
            headers.putAll(loaded.headers());
        }
        return this;
    }

    /** No rule may be linked after this. */
    Finished finish(Policy policy) {
        return new Finished(
                base,
                base.getRete().getObjectTypeNodes().stream()
                        .map(type -> AlphaTests.install(type, policy))
                        .toList(),
                policy);
    }

    Map<Rule, RuleHeader> headers() {
        return headers;
    }
}
