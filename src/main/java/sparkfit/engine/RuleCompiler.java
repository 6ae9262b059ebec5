package sparkfit.engine;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.common.DroolsObjectInputStream;
import org.drools.base.common.DroolsObjectOutputStream;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.io.ByteArrayResource;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.rulebase.KnowledgeBaseFactory;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.conf.ConstraintJittingThresholdOption;

/**
 * Turns DRL into bytes that can be cached, and those bytes into a rule base. Drools has no public API for that, so
 * its internal one is used, here.
 */
final class RuleCompiler {
    private final ProjectClassLoader classes = newLoader();

    /** Compiles the files of one package. */
    static byte[] compile(List<RuleFile> files) {
        ProjectClassLoader loader = newLoader();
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
            throw RuleMistakes.whileCompiling(failure, files.get(0));
        }
        if (builder.hasErrors()) {
            throw RuleMistakes.first(builder.getErrors(), files);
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

    List<InternalKnowledgePackage> read(byte[] compiled) {
        try (DroolsObjectInputStream in = new DroolsObjectInputStream(new ByteArrayInputStream(compiled), classes)) {
            ((Map<?, ?>) in.readObject())
                    .forEach((path, code) -> classes.storeClass(
                            ((String) path).replace(".class", "").replace('/', '.'), (byte[]) code));
            return ((List<?>) in.readObject())
                    .stream().map(InternalKnowledgePackage.class::cast).toList();
        } catch (IOException | ClassNotFoundException unreadable) {
            throw new IllegalStateException("compiled rules cannot be read back", unreadable);
        }
    }

    KieBase link(List<? extends KiePackage> packages) {
        KieBaseConfiguration configuration = RuleBaseFactory.newKnowledgeBaseConfiguration(null, classes);
        // By default int / int in a constraint changes meaning after 20 evaluations. At 0 it is always Java's.
        configuration.setOption(ConstraintJittingThresholdOption.get(0));
        InternalKnowledgeBase base = KnowledgeBaseFactory.newKnowledgeBase(RuleBaseFactory.newRuleBase(configuration));
        base.addPackages(packages);
        return base;
    }

    private static ProjectClassLoader newLoader() {
        return ProjectClassLoader.createProjectClassLoader(RuleCompiler.class.getClassLoader());
    }
}
