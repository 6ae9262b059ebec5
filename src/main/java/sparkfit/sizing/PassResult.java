package sparkfit.sizing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Config;
import sparkfit.facts.PartitionRange;
import sparkfit.facts.Reserve;
import sparkfit.facts.Shape;
import sparkfit.rules.RuleHit;

/**
 * What one pass found and changed.
 *
 * @param partitions null unless the pass settled on a shape whose slots are known
 * @param settled whether the pass went through every stage, rather than stopping to mend keys
 * @param reshaped the edits among {@code edits} that change the shape
 * @param starts whether the job starts and gets its executors as this pass saw it
 */
public record PassResult(
        Config config,
        @Nullable Shape shape,
        Reserve reserve,
        List<RuleHit> hits,
        @Nullable PartitionRange partitions,
        boolean settled,
        List<Edit> reshaped,
        List<Edit> edits,
        boolean starts) {}
