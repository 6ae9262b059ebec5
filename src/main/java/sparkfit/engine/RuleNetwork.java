package sparkfit.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;
import org.kie.internal.conf.ConstraintJittingThresholdOption;
import sparkfit.engine.compile.CompiledPackage;
import sparkfit.engine.compile.RuleFile;

/**
 * Links compiled packages into Drools' matching network. That needs no policy, so it can start before one is read.
 * Drools has no public API for cached packages, so the classes that load rules use its internal one.
 */
public final class RuleNetwork {
    private final ProjectClassLoader classes = CompiledPackage.newLoader();
    private final KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, classes);
    private final InternalKnowledgeBase base;
    private final List<RuleFile> files = new ArrayList<>();
    private final List<Annotated> rules = new ArrayList<>();

    public RuleNetwork() {
        // By default int / int in a constraint changes meaning after 20 evaluations. At 0 it is always Java's.
        configuration.setOption(ConstraintJittingThresholdOption.get(0));
        base = KnowledgeBaseFactory.newKnowledgeBase(RuleBaseFactory.newRuleBase("sparkfit", configuration));
    }

    /** Built-in packages come first, then a team's. */
    public RuleNetwork add(List<CompiledPackage> compiled) {
        List<KiePackage> packages = new ArrayList<>();
        for (CompiledPackage each : compiled) {
            files.addAll(each.files());
            for (KiePackage read : each.load(classes, configuration)) {
                packages.add(read);
                read.getRules().stream()
                        .map(RuleImpl.class::cast)
                        .sorted(Comparator.comparingInt(RuleImpl::getLoadOrder))
                        .forEach(rule -> stage(rule, CompiledPackage.fileOf(rule, each.files())));
            }
        }
        if (!packages.isEmpty()) {
            base.addPackages(packages);
        }
        return this;
    }

    KieBase base() {
        return base;
    }

    List<RuleFile> files() {
        return files;
    }

    List<Annotated> rules() {
        return rules;
    }

    private void stage(RuleImpl rule, RuleFile file) {
        Annotated annotated = new Annotated(rule, file);
        // With the main group empty, firing one stage never runs on into another.
        rule.setAgendaGroup(annotated.stage().group());
        rules.add(annotated);
    }
}
