package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.executor.memory           | 1.5 GB
            spark.executor.memory           | "8g",
            spark.executor.memroy           | 16Gi
            spark.executor.memory           | ${HEAP:-8g}
            spark.executor.memory           | ${GB}g
            spark.executor.cores            | {{ .Values.cores }}
            spark.memory.fraction           | 60%
            spark.dynamicAllocation.enabled | yes
            spark.executor.extraJavaOptions | -Xms4g -XX:MaxDirectMemorySize=2g
            spark.speculation               | true
            spark.master                    | local[*]
            """)
    void showsWhatIsKnownToBeHarmless(String key, String value) {
        assertThat(Secrets.shown(key, value)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.acme.pin                  | 1234                      | <hidden>
            spark.master                    | spark://me:tulip@host     | <hidden>
            spark.executor.memory           | 8tulips                   | <hidden>
            spark.executor.memroy           | tulip                     | <hidden>
            spark.executor.memory           | 8g # was tulip            | 8g #<hidden>
            spark.executor.memory           | $(curl -u me:tulip host)  | $(<hidden>)
            spark.executor.memory           | ${HEAP:-tulip}            | ${HEAP:-<hidden>}
            spark.executor.extraJavaOptions | -Da=b -Xmx8g -Dc=d -Dtulip | <hidden> -Xmx8g <hidden>
            spark.driver.extraJavaOptions   | -Xmxtulip                 | <hidden>
            """)
    void hidesAllElse(String key, String value, String shown) {
        assertThat(Secrets.shown(key, value)).isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"token-refresh", "etl: daily (EU)", "backfill dt=2026-01-31", "com.acme.Main"})
    void takesAName(String name) {
        assertThat(Secrets.isName(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pin=1234", "https://host/hook/tulip", "scott/tulip@orcl", "password: tulip"})
    void takesNoAssignmentAddressOrLoginForAName(String text) {
        assertThat(Secrets.isName(text)).isFalse();
    }
}
