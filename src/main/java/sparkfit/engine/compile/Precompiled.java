package sparkfit.engine.compile;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.drools.model.Model;

/** Finds the classes that {@link Precompiler} made of a built-in file. An index names them and holds their source. */
final class Precompiled {
    private Precompiled() {}

    /** Empty once the file differs in any way from the one that was built. */
    static Optional<Model> of(RuleFile file) {
        // Asking the module skips a search through all of the JDK's.
        try (InputStream in = Precompiled.class.getModule().getResourceAsStream(indexName(file))) {
            String index = in == null ? "\n" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            String model = index.substring(0, index.indexOf('\n'));
            return index.equals(index(model, file)) && !model.isEmpty()
                    ? Optional.of(Class.forName(model)
                            .asSubclass(Model.class)
                            .getConstructor()
                            .newInstance())
                    : Optional.empty();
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
