package sparkfit.engine.compile;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.io.ByteArrayResource;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.definition.KiePackage;
import org.kie.api.definition.rule.Global;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Report;

/** Compiles DRL at run time, with Drools' classic compiler. */
final class RuleCompiler {
    private static final Map<String, Class<?>> GLOBALS = Map.of("report", Report.class, "policy", Policy.class);

    private RuleCompiler() {}

    /** Compiles the files of one package. */
    static Serialized compile(List<RuleFile> files) {
        ProjectClassLoader loader = CompiledPackage.newLoader();
        KnowledgeBuilder builder = KnowledgeBuilderFactory.newKnowledgeBuilder(
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(null, loader));
        CompositeKnowledgeBuilder batch = builder.batch();
        for (RuleFile file : files) {
            batch.add(
                    new ByteArrayResource(file.text().getBytes(StandardCharsets.UTF_8), "UTF-8")
                            .setSourcePath(file.name()),
                    ResourceType.DRL);
        }
        try {
            batch.build();
        } catch (RuntimeException failure) {
            throw CompileMistakes.crash(failure, files.get(0));
        }
        if (builder.hasErrors()) {
            throw CompileMistakes.first(builder.getErrors(), files);
        }
        builder.getKnowledgePackages().forEach(compiled -> checkGlobals(compiled, files));
        List<RuleImpl> rules = builder.getKnowledgePackages().stream()
                .flatMap(compiled -> compiled.getRules().stream())
                .map(RuleImpl.class::cast)
                .toList();
        for (RuleImpl rule : rules) {
            RuleFile file = fileOf(rule, files);
            Comparisons.check(rule, file);
            if (rule.getTimer() != null) {
                throw new ProblemException(
                        file.originAt(file.startOf(rule.getName())),
                        "rule \"" + rule.getName() + "\" has a timer, but advice waits for none; remove it");
            }
        }
        return Serialized.of(Contents.write(rules, files), builder.getKnowledgePackages(), loader);
    }

    /** Drools gives a global the type of the last package that names it, so one wrong file would break them all. */
    private static void checkGlobals(KiePackage compiled, List<RuleFile> files) {
        for (Global global : compiled.getGlobalVariables()) {
            Class<?> type = GLOBALS.get(global.getName());
            if (type != null && !type.getName().equals(global.getType())) {
                throw new ProblemException(
                        files.get(0).lineWith("global", 1),
                        "the global " + global.getName() + " is a " + type.getName() + ", not a " + global.getType());
            }
        }
    }

    static RuleFile fileOf(RuleImpl rule, List<RuleFile> files) {
        return files.stream()
                .filter(file -> files.size() == 1
                        || file.name().equals(rule.getResource().getSourcePath()))
                .findFirst()
                .orElseThrow();
    }
}
