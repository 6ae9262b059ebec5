package sparkfit.engine.compile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.TypeDeclaration;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;

/** The DRL files of one package, compiled: by the build, by an earlier run, or now. An edit recompiles only its own. */
public final class CompiledPackage {
    /** Compiled rules in one of their two forms. */
    interface Code {
        /** What {@link Contents#read} takes. */
        String contents();

        Collection<? extends KiePackage> load(ProjectClassLoader classes, KieBaseConfiguration configuration);
    }

    private final List<RuleFile> files;
    private final Code code;
    private final Contents contents;
    private final Map<String, RuleHeader> headers = new HashMap<>();

    private CompiledPackage(List<RuleFile> files, RuleCache cache) {
        this.files = files;
        code = Precompiled.of(files)
                .orElseGet(() -> new Serialized(cache.read(files).orElseGet(() -> compile(files, cache))));
        contents = Contents.read(code.contents(), files);
        contents.rules().forEach(rule -> headers.put(rule.name(), rule));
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

    public List<RuleFile> files() {
        return files;
    }

    /** In the order that they are written in. */
    public List<RuleHeader> rules() {
        return contents.rules();
    }

    /** Whether the build compiled it, so that it is known to link. */
    public boolean precompiled() {
        return code instanceof Precompiled;
    }

    /** Empty for a package that any job may need, and for an edited one, whose mistakes must not wait for a job. */
    public Optional<Occasion> occasion() {
        return precompiled() ? Optional.ofNullable(contents.occasion()) : Optional.empty();
    }

    /** A query is no rule here: it never fires. */
    public static List<RuleImpl> rulesIn(Collection<? extends KiePackage> packages) {
        List<RuleImpl> rules = new ArrayList<>();
        packages.forEach(each -> each.getRules().forEach(rule -> rules.add((RuleImpl) rule)));
        rules.removeIf(RuleImpl::isQuery);
        return rules;
    }

    /** A new copy of the rules, for one network. */
    public Collection<? extends KiePackage> load(ProjectClassLoader classes, KieBaseConfiguration configuration) {
        Collection<? extends KiePackage> packages = code.load(classes, configuration);
        for (KiePackage each : packages) {
            for (TypeDeclaration type :
                    ((InternalKnowledgePackage) each).getTypeDeclarations().values()) {
                // The two compilers disagree on lists, and Drools then refuses to link their packages together.
                type.setTypesafe(true);
                // Our facts never change, so Drools need not work out which fields each condition reads.
                if (each.getName().startsWith("sparkfit.facts")) {
                    type.setPropertyReactive(false);
                }
            }
        }
        return packages;
    }

    public RuleHeader headerOf(RuleImpl rule) {
        return Objects.requireNonNull(headers.get(Contents.nameOf(rule)));
    }

    private static byte[] compile(List<RuleFile> files, RuleCache cache) {
        byte[] code = RuleCompiler.compile(files).bytes();
        cache.write(files, code);
        return code;
    }
}
