package sparkfit.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sparkfit.spark.Size;

class BatchesTest {
    @Test
    void aHugeLogHasATaskOfItsOwnAndSmallOnesShare() {
        // With the 2 MiB that each log costs, a share of 100 holds two logs of 48.
        assertThat(deal(100, log("huge", 5000), log("a", 48), log("b", 48), log("c", 48), log("d", 1)))
                .containsExactly("0 huge", "1 a", "1 b", "2 c", "2 d");
    }

    @Test
    void aCompressedLogCountsForWhatItUnpacksTo() {
        assertThat(deal(100, log("a.zstd.inprogress", 6), log("b.lz4", 6), log("old.gz/c", 6), log("d", 6)))
                .containsExactly("0 a.zstd.inprogress", "1 b.lz4", "1 old.gz/c", "1 d");
    }

    @Test
    void aLogThatWasFoundTwiceIsDealtOnce() {
        assertThat(deal(100, log("a", 1), log("a", 1), log("b", 1))).containsExactly("0 a", "0 b");
    }

    private static List<String> deal(long shareMiB, Entry... largestFirst) {
        List<String> dealt = new ArrayList<>();
        new Batches(shareMiB * Size.MIB)
                .deal(List.of(largestFirst).iterator())
                .forEachRemaining(log -> dealt.add(log._1() + " " + log._2().name()));
        return dealt;
    }

    private static Entry log(String name, long mib) {
        return Entry.of(new Entry.File(name, URI.create("file:/logs/" + name), mib * Size.MIB, 0));
    }
}
