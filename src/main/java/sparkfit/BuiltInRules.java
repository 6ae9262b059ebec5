package sparkfit;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Networks;
import sparkfit.engine.compile.CompiledPackage;
import sparkfit.engine.compile.RuleCache;

/** The built-in rules, as they load on other threads. */
public final class BuiltInRules {
    private static final AtomicReference<@Nullable BuiltInRules> PRELOADED = new AtomicReference<>();

    private final RuleCache cache;
    private final Networks networks;

    private BuiltInRules(Path cacheFolder) {
        cache = new RuleCache(cacheFolder, Installation::build);
        networks = new Networks(
                () -> CompiledPackage.of(Installation.withBuiltInRules(folder -> folder.rules(false)), cache));
    }

    /** Starts the work for the next advisor, for a program that has other things to do before it can build one. */
    public static void preload() {
        PRELOADED.set(new BuiltInRules(Installation.cacheFolder()));
    }

    static BuiltInRules loading(Path cacheFolder) {
        BuiltInRules early = PRELOADED.getAndSet(null);
        return early != null && early.cache.folder().equals(cacheFolder) ? early : new BuiltInRules(cacheFolder);
    }

    RuleCache cache() {
        return cache;
    }

    Networks networks() {
        return networks;
    }
}
