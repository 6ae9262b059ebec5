package sparkfit.engine.compile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.drools.base.common.DroolsObjectInputStream;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.model.Model;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;

/** The DRL files of one package, compiled: by the build, by an earlier run, or now. An edit recompiles only its own. */
public final class CompiledPackage {
    private final List<RuleFile> files;
    private final BiFunction<ProjectClassLoader, KieBaseConfiguration, Collection<? extends KiePackage>> loader;

    private CompiledPackage(List<RuleFile> files, RuleCache cache) {
        this.files = files;
        Optional<Model> model =
                files.size() == 1 && !files.get(0).team() ? Precompiled.of(files.get(0)) : Optional.empty();
        if (model.isPresent()) {
            loader = (classes, configuration) -> new KiePackagesBuilder(configuration, null, List.of(model.get()))
                    .build()
                    .getKiePackages();
        } else {
            byte[] code = cache.read(files).orElseGet(() -> compile(files, cache));
            loader = (classes, configuration) -> read(code, classes);
        }
    }

    public static List<CompiledPackage> of(List<RuleFile> files, RuleCache cache) {
        Map<String, List<RuleFile>> byPackage = new LinkedHashMap<>();
        files.forEach(file -> byPackage
                .computeIfAbsent(file.packageName(), unused -> new ArrayList<>())
                .add(file));
        return byPackage.values().stream()
                .map(each -> new CompiledPackage(each, cache))
                .toList();
    }

    public static ProjectClassLoader newLoader() {
        return ProjectClassLoader.createProjectClassLoader(CompiledPackage.class.getClassLoader());
    }

    /** A precompiled rule does not know its file, but is alone with it in its package. */
    public static RuleFile fileOf(RuleImpl rule, List<RuleFile> files) {
        return files.size() == 1
                ? files.get(0)
                : files.stream()
                        .filter(file -> file.name().equals(rule.getResource().getSourcePath()))
                        .findFirst()
                        .orElseThrow();
    }

    public List<RuleFile> files() {
        return files;
    }

    public Collection<? extends KiePackage> load(ProjectClassLoader classes, KieBaseConfiguration configuration) {
        return loader.apply(classes, configuration);
    }

    private static byte[] compile(List<RuleFile> files, RuleCache cache) {
        byte[] code = RuleCompiler.compile(files);
        cache.write(files, code);
        return code;
    }

    private static List<KiePackage> read(byte[] code, ProjectClassLoader classes) {
        try (DroolsObjectInputStream in = new DroolsObjectInputStream(new ByteArrayInputStream(code), classes)) {
            ((Map<?, ?>) in.readObject())
                    .forEach((path, type) -> classes.storeClass(
                            ((String) path).replace(".class", "").replace('/', '.'), (byte[]) type));
            return ((List<?>) in.readObject())
                    .stream().map(KiePackage.class::cast).toList();
        } catch (IOException | ClassNotFoundException unreadable) {
            throw new IllegalStateException("compiled rules cannot be read back", unreadable);
        }
    }
}
