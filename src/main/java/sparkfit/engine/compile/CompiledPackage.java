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

/** The rules of one DRL package, or of one of its {@link Parts}, compiled: by the build, by an earlier run, or now. */
public final class CompiledPackage {
    /** Compiled rules in one of their two forms. */
    interface Code {
        /** What {@link Contents#read} takes. */
        String contents();

        Collection<? extends KiePackage> load(ProjectClassLoader classes, KieBaseConfiguration configuration);
    }

    private final List<RuleFile> files;
    private final Code code;
    private final int rulesBefore;
    private final Contents contents;
    private final Map<String, RuleHeader> headers = new HashMap<>();

    private CompiledPackage(List<RuleFile> files, Code code, int rulesBefore) {
        this.files = files;
        this.code = code;
        this.rulesBefore = rulesBefore;
        contents = Contents.read(code.contents(), files);
        contents.rules().forEach(rule -> headers.put(rule.name(), rule));
    }

    public static List<CompiledPackage> of(List<RuleFile> files, RuleCache cache) {
        Map<String, List<RuleFile>> byPackage = new LinkedHashMap<>();
        files.forEach(file -> byPackage
                .computeIfAbsent(file.packageName(), unused -> new ArrayList<>())
                .add(file));
        List<CompiledPackage> compiled = new ArrayList<>();
        byPackage.values().forEach(each -> compiled.addAll(partsOf(each, cache)));
        return compiled;
    }

    private static List<CompiledPackage> partsOf(List<RuleFile> files, RuleCache cache) {
        Optional<Code> built = Precompiled.of(files);
        List<CompiledPackage> parts = new ArrayList<>();
        int rules = 0;
        for (Code code : built.isPresent()
                ? List.of(built.get())
                : cache.compile(files).parts().values()) {
            CompiledPackage part = new CompiledPackage(files, code, rules);
            parts.add(part);
            rules += part.rules().size();
        }
        return parts;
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
        // Rules of one salience fire in the order that they are written in, across the parts too.
        rulesIn(packages).forEach(rule -> rule.setLoadOrder(rulesBefore + rule.getLoadOrder()));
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
}
