package sparkfit.engine.compile;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.io.ByteArrayResource;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;

/** Compiles DRL at run time, with Drools' classic compiler. */
final class RuleCompiler {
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
        builder.getKnowledgePackages()
                .forEach(compiled -> Unsupported.check((InternalKnowledgePackage) compiled, files));
        List<RuleImpl> rules = CompiledPackage.rulesIn(builder.getKnowledgePackages());
        rules.forEach(rule -> Comparisons.check(rule, fileOf(rule, files)));
        return Serialized.of(Contents.write(rules, files), builder.getKnowledgePackages(), loader);
    }

    static RuleFile fileOf(RuleImpl rule, List<RuleFile> files) {
        return files.stream()
                .filter(file -> files.size() == 1
                        || file.name().equals(rule.getResource().getSourcePath()))
                .findFirst()
                .orElseThrow();
    }
}
