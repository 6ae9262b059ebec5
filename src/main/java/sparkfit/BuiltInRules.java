package sparkfit;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.RuleNetwork;
import sparkfit.engine.compile.CompiledPackage;
import sparkfit.engine.compile.RuleCache;

/** Loads the built-in rules on other threads, since that is most of what a short command spends. */
public final class BuiltInRules {
    private static final AtomicReference<@Nullable BuiltInRules> PRELOADED = new AtomicReference<>();

    private final RuleCache cache;
    private final CompletableFuture<RuleNetwork> network;

    private BuiltInRules(Path cacheFolder) {
        cache = new RuleCache(cacheFolder, Installation.build());
        network = inBackground(RuleNetwork::new).thenCombine(inBackground(this::compiled), RuleNetwork::add);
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

    RuleNetwork await() {
        try {
            return network.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    private List<CompiledPackage> compiled() {
        return CompiledPackage.of(Installation.withBuiltInRules(folder -> folder.rules(false)), cache);
    }

    private static <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(task, "sparkfit-rules");
            thread.setDaemon(true);
            thread.start();
        });
    }
}
