package sparkfit.engine.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.base.common.DroolsObjectInputStream;
import org.drools.base.common.DroolsObjectOutputStream;
import org.drools.wiring.api.classloader.ProjectClassLoader;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.definition.KiePackage;

/** Rules that were compiled at run time, as the cache holds them: the length of their contents, those, and the rules. */
final class Serialized implements CompiledPackage.Code {
    private final byte[] bytes;
    private final int rulesStart;

    Serialized(byte[] bytes) {
        this.bytes = bytes;
        rulesStart = Integer.BYTES + ByteBuffer.wrap(bytes).getInt();
    }

    static Serialized of(String contents, Collection<KiePackage> packages, ProjectClassLoader classes) {
        byte[] text = contents.getBytes(StandardCharsets.UTF_8);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(text.length).array());
        bytes.writeBytes(text);
        try (DroolsObjectOutputStream out = new DroolsObjectOutputStream(bytes)) {
            // Types that a file declares live in the class loader, not in its package.
            out.writeObject(new HashMap<>(classes.getStore() == null ? Map.of() : classes.getStore()));
            out.writeObject(new ArrayList<>(packages));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Serialized(bytes.toByteArray());
    }

    byte[] bytes() {
        return bytes;
    }

    @Override
    public String contents() {
        return new String(bytes, Integer.BYTES, rulesStart - Integer.BYTES, StandardCharsets.UTF_8);
    }

    @Override
    public List<KiePackage> load(ProjectClassLoader classes, KieBaseConfiguration configuration) {
        ByteArrayInputStream rules = new ByteArrayInputStream(bytes, rulesStart, bytes.length - rulesStart);
        try (DroolsObjectInputStream in = new DroolsObjectInputStream(rules, classes)) {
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
