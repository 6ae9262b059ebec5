package sparkfit.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.compile.CompiledPackage;

/**
 * Makes networks of the built-in rules that any job may need, plus others. That is most of what a short command spends,
 * so the first is begun at once, on another thread.
 */
public final class Networks {
    /** A network as it is made: first able to load rules, then with the everyday ones linked. */
    private record Begun(CompletableFuture<RuleNetwork> empty, CompletableFuture<RuleNetwork> everyday) {}

    private final CompletableFuture<List<CompiledPackage>> builtIn;
    private @Nullable Begun next;
    private final List<CompiledPackage> team = new ArrayList<>();

    public Networks(Supplier<List<CompiledPackage>> readBuiltIn) {
        builtIn = CompletableFuture.supplyAsync(readBuiltIn, Networks::inBackground);
        next = begin();
    }

    List<CompiledPackage> builtIn() {
        return await(builtIn);
    }

    /** Adds these to every later network. Rules compiled at run time are linked now, so that a clash shows before any job. */
    synchronized void include(List<CompiledPackage> packages) {
        team.addAll(packages);
        if (next != null && (!packages.isEmpty() || !builtIn().stream().allMatch(CompiledPackage::precompiled))) {
            link(next, packages);
        }
    }

    synchronized RuleNetwork with(List<CompiledPackage> others) {
        Begun begun = next;
        next = null;
        if (begun == null) {
            begun = begin();
            link(begun, team);
        }
        return link(begun, others);
    }

    private static RuleNetwork link(Begun begun, List<CompiledPackage> packages) {
        RuleNetwork.Loaded loaded = await(begun.empty()).load(packages);
        return await(begun.everyday()).link(loaded);
    }

    private Begun begin() {
        CompletableFuture<RuleNetwork> empty = CompletableFuture.supplyAsync(RuleNetwork::new, Networks::inBackground);
        return new Begun(empty, empty.thenCombineAsync(builtIn, Networks::withEveryday, Networks::inBackground));
    }

    private static RuleNetwork withEveryday(RuleNetwork network, List<CompiledPackage> builtIn) {
        return network.link(network.load(
                builtIn.stream().filter(each -> each.occasion().isEmpty()).toList()));
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task, "sparkfit-rules");
        thread.setDaemon(true);
        thread.start();
    }

    private static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
