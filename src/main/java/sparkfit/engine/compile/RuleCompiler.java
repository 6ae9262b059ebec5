package sparkfit.engine.compile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.common.DroolsObjectOutputStream;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.io.ByteArrayResource;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.definition.KiePackage;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;

/** Turns DRL into bytes that can be cached, and that {@link CompiledPackage} reads back. */
final class RuleCompiler {
    private RuleCompiler() {}

    /** Compiles the files of one package. */
    static byte[] compile(List<RuleFile> files) {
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
        for (KiePackage compiled : builder.getKnowledgePackages()) {
            compiled.getRules().stream()
                    .map(RuleImpl.class::cast)
                    .forEach(rule -> Comparisons.check(rule, CompiledPackage.fileOf(rule, files)));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DroolsObjectOutputStream out = new DroolsObjectOutputStream(bytes)) {
            // Types that a file declares live in the class loader, not in its package.
            out.writeObject(new HashMap<>(loader.getStore() == null ? Map.of() : loader.getStore()));
            out.writeObject(new ArrayList<>(builder.getKnowledgePackages()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
