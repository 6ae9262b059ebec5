package sparkfit.rules.drools;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.common.DroolsObjectInputStream;
import org.drools.base.common.DroolsObjectOutputStream;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.definition.KiePackage;

/** Turns rules that were compiled at run time into the bytes that the cache holds, and back. */
final class Serialized {
    private Serialized() {}

    static byte[] write(Collection<KiePackage> packages, ProjectClassLoader classes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DroolsObjectOutputStream out = new DroolsObjectOutputStream(bytes)) {
            // Types that a file declares live in the class loader, not in its package.
            out.writeObject(new HashMap<>(classes.getStore() == null ? Map.of() : classes.getStore()));
            out.writeObject(new ArrayList<>(packages));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    static List<KiePackage> read(byte[] bytes, ProjectClassLoader classes) {
        try (DroolsObjectInputStream in = new DroolsObjectInputStream(new ByteArrayInputStream(bytes), classes)) {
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
