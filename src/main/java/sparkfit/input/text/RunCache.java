package sparkfit.input.text;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the readers of several files can share, such as a parsed folder. It lasts as long as the run, or until memory
 * is short. Outside a run nothing is kept, since files may change.
 */
public final class RunCache {
    private static final ThreadLocal<@Nullable Map<Object, SoftReference<Object>>> OF_RUN =
            new InheritableThreadLocal<>();

    private RunCache() {}

    static int during(IntSupplier run) {
        Map<Object, SoftReference<Object>> kept = new ConcurrentHashMap<>();
        OF_RUN.set(kept);
        try {
            return run.getAsInt();
        } finally {
            OF_RUN.remove();
            kept.clear();
        }
    }

    /** The value of this type and key, which is made if it is not kept. */
    public static <T> T get(Class<T> type, Object key, Supplier<T> maker) {
        Map<Object, SoftReference<Object>> kept = OF_RUN.get();
        if (kept == null) {
            return maker.get();
        }
        synchronized (kept) {
            SoftReference<Object> reference = kept.get(List.of(type, key));
            Object value = reference == null ? null : reference.get();
            if (value == null) {
                value = maker.get();
                kept.put(List.of(type, key), new SoftReference<>(value));
            }
            return type.cast(value);
        }
    }
}
