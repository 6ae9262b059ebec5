package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapRegionsTest {
    @ParameterizedTest
    @CsvSource({"1024, 434.4", "19456, 11493.6"})
    void theUnifiedPoolIsSixTenthsOfWhatIsNotReserved(long heap, double unified) {
        Settings defaults = TestSettings.of("yarn 3.5 cluster jvm", "executor.cores=5");

        assertThat(HeapRegions.unifiedMiB(defaults, heap)).isCloseTo(unified, within(1e-6));
        assertThat(HeapRegions.heapFor(defaults, unified)).isCloseTo((double) heap, within(1e-6));
    }

    @Test
    void theJobsFractionSizesThePool() {
        Settings settings = TestSettings.of("yarn 3.5 cluster jvm", "memory.fraction=0.75");

        // Of 4300 - 300, three quarters are the pool.
        assertThat(HeapRegions.unifiedMiB(settings, 4300)).isEqualTo(3000);
    }
}
