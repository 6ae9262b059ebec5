package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values as Spark's JavaUtils and ConfigBuilder read them. */
class ReadingTest {
    @ParameterizedTest
    @CsvSource({
        "executor.memory, 4g, 4096",
        "executor.memory, ' 4GB ', 4096",
        "executor.memory, 1t, 1048576",
        "executor.memory, 1049599k, 1024",
        "executor.memory, 1073741824b, 1024",
        "executor.memoryOverhead, 2048, 2048",
        "memory.offHeap.size, 2097152, 2",
        "driver.maxResultSize, 1048576, 1",
        "driver.memory, 4gb, 4096",
        "dynamicAllocation.enabled, ' TRUE ', 1",
        "kubernetes.executor.request.cores, 3.5, 3500",
        "network.timeout, 2min, 120000"
    })
    void acceptsWhatSparkAccepts(String key, String text, double value) {
        assertThat(read("cluster", key, text)).isEqualTo(new Reading(value, null));
    }

    @ParameterizedTest
    @CsvSource({
        "cluster, executor.memory, 1.5g, 1536",
        "cluster, executor.memory, 4Gi, 4096",
        "cluster, executor.memory, 4GiB, 4096",
        "cluster, executor.memory, 4 g, 4096",
        "cluster, executor.memory, 4096, 4096",
        "client, driver.memory, 4gb, 4096",
        "client, driver.memory, 4096, 4096",
        "cluster, dynamicAllocation.enabled, yes, 1",
        "cluster, executor.cores, 4.0, 4"
    })
    void refusesWhatSparkRefusesAndKeepsWhatWasMeant(String mode, String key, String text, double meant) {
        Reading reading = read(mode, key, text);

        assertThat(reading.refusal()).isNotNull();
        assertThat(reading.value()).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({
        "executor.memory, -4g",
        "executor.memory, ''",
        "executor.memory, 99999999999p",
        "executor.cores, 0",
        "executor.cores, 2147483648",
        "memory.fraction, 1.01",
        "memory.storageFraction, 1",
        "executor.memoryOverheadFactor, 0",
        "dynamicAllocation.executorAllocationRatio, 0"
    })
    void refusesWhatSparkCannotUse(String key, String text) {
        assertThat(read("cluster", key, text).refusal()).startsWith("Spark expects");
    }

    @ParameterizedTest
    @ValueSource(strings = {"64g", "64G", "64 GB", "64Gi", "64 GiB", "64\u00a0GB", "65536m", "0.0625t", "67108864Ki"})
    void peopleMaySpellASizeAnyWay(String text) {
        assertThat(Size.parseTyped(text)).contains(new Size(64L << 30));
    }

    @ParameterizedTest
    @CsvSource({"19456, 19g", "1536, 1536m", "1048576, 1024g"})
    void sizesAreWrittenInUnitsThatTheJvmTakesToo(long mib, String text) {
        assertThat(Size.format(mib)).isEqualTo(text);
    }

    private static Reading read(String mode, String key, String text) {
        return Reading.of(TestSettings.key(key), text, TestSettings.deployment("yarn 3.5 " + mode + " jvm"));
    }
}
