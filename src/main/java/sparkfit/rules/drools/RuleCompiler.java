package sparkfit.rules.drools;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.drools.io.ByteArrayResource;
import org.drools.util.TypeResolver;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.CompositeKnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilder;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import sparkfit.rules.RuleFile;

/** Compiles DRL at run time, with Drools' classic compiler. */
public final class RuleCompiler {
    private final Supplier<Collection<String>> platforms;

    /** {@code platforms} gives the names that a rule may compare a cluster's platform with. */
    public RuleCompiler(Supplier<Collection<String>> platforms) {
        this.platforms = platforms;
    }

    /** Compiles the files of one package. */
    byte[] compile(List<RuleFile> files) {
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
            throw CompileMistakes.crash(failure, files.get(0));
        }
        if (builder.hasErrors()) {
            throw CompileMistakes.first(builder.getErrors(), files);
        }
        TypeResolver imports = ((KnowledgeBuilderImpl) builder)
                .getPackageRegistry(files.get(0).packageName())
                .getTypeResolver();
        check(files, name -> resolve(name, imports));
        return Serialized.write(builder.getKnowledgePackages(), loader);
    }

    /** Looks for the mistakes that Drools lets through. */
    private void check(List<RuleFile> files, Function<String, Optional<Class<?>>> types) {
        Map<RuleFile, PackageDescr> trees = new LinkedHashMap<>();
        files.forEach(file -> trees.put(file, parse(file)));
        String actions = trees.values().stream()
                .flatMap(tree -> tree.getRules().stream())
                .map(rule -> rule.getConsequence() + " " + rule.getNamedConsequences())
                .collect(Collectors.joining());
        Constants constants = new Constants(platforms.get(), word -> actions.contains('"' + word + '"'));
        trees.forEach((file, tree) -> {
            new Unsupported(file, types).check(tree);
            tree.getRules().forEach(rule -> new Conditions(file, constants, types).check(rule.getLhs()));
        });
    }

    private static PackageDescr parse(RuleFile file) {
        try {
            return new DrlParser().parse(false, file.text());
        } catch (DroolsParserException impossible) {
            throw new IllegalStateException("a file that compiles cannot be parsed", impossible);
        }
    }

    /** Empty for the name of a query. */
    private static Optional<Class<?>> resolve(String name, TypeResolver imports) {
        try {
            return Optional.of(imports.resolveType(name));
        } catch (ClassNotFoundException noClass) {
            return Optional.empty();
        }
    }

    static ProjectClassLoader newLoader() {
        return ProjectClassLoader.createProjectClassLoader(RuleCompiler.class.getClassLoader());
    }
}
