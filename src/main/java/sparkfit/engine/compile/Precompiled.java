package sparkfit.engine.compile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.drools.model.Model;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;

/** The classes that {@link Precompiler} made of a built-in file. An index names them and holds their source. */
record Precompiled(String modelClass, String contents) implements CompiledPackage.Code {
    private static final String DAMAGED = "the precompiled rules cannot be read; rebuild sparkfit";

    /** Empty once the file differs in any way from the one that was built. */
    static Optional<CompiledPackage.Code> of(List<RuleFile> files) {
        RuleFile file = files.get(0);
        if (files.size() > 1 || file.team()) {
            return Optional.empty();
        }
        // Asking the module skips a search through all of the JDK's.
        try (InputStream in = Precompiled.class.getModule().getResourceAsStream(indexName(file))) {
            if (in == null) {
                return Optional.empty();
            }
            String[] index = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", 3);
            return index[2].equals(file.text()) ? Optional.of(new Precompiled(index[0], index[1])) : Optional.empty();
        } catch (IOException damaged) {
            throw new IllegalStateException(DAMAGED, damaged);
        }
    }

    static String indexName(RuleFile file) {
        return file.packageName().replace('.', '/') + "/index.txt";
    }

    String index(RuleFile file) {
        return String.join("\n", modelClass, contents, file.text());
    }

    @Override
    public Collection<? extends KiePackage> load(ProjectClassLoader classes, KieBaseConfiguration configuration) {
        try {
            Model model = Class.forName(modelClass)
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance();
            return new KiePackagesBuilder(configuration, null, List.of(model))
                    .build()
                    .getKiePackages();
        } catch (ReflectiveOperationException damaged) {
            throw new IllegalStateException(DAMAGED, damaged);
        }
    }
}
