package sparkfit.rules.drools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.drools.model.Model;
import org.drools.modelcompiler.KiePackagesBuilder;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;
import sparkfit.rules.RuleFile;

/** The classes that {@link Precompiler} made of a built-in file. An index names the first, and holds the file's text. */
final class Precompiled {
    private Precompiled() {}

    /** Empty for a team's package, and once a built-in file differs in any way from the one that was built. */
    static Optional<Collection<? extends KiePackage>> load(List<RuleFile> files, KieBaseConfiguration configuration) {
        RuleFile file = files.get(0);
        if (files.size() > 1 || file.team()) {
            return Optional.empty();
        }
        try (InputStream in = Precompiled.class.getResourceAsStream("/" + indexName(file))) {
            String index = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            String modelClass = index.lines().findFirst().orElse("");
            if (!index.equals(index(modelClass, file))) {
                return Optional.empty();
            }
            Model model = Class.forName(modelClass)
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance();
            return Optional.of(new KiePackagesBuilder(configuration, null, List.of(model))
                    .build()
                    .getKiePackages());
        } catch (IOException | ReflectiveOperationException damaged) {
            throw new IllegalStateException("the precompiled rules cannot be read; rebuild sparkfit", damaged);
        }
    }

    static String indexName(RuleFile file) {
        return file.packageName().replace('.', '/') + "/index.txt";
    }

    static String index(String modelClass, RuleFile file) {
        return modelClass + "\n" + file.text();
    }
}
