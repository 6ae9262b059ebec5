package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
    @ParameterizedTest
    @CsvSource({
        "spark.executorEnv.DB_PASS, x",
        "spark.executorEnv.MYSQL_PW, x",
        "spark.executorEnv.CREDS, x",
        "spark.redis.auth, x",
        "spark.executor.extraJavaOptions, -Xmx8g -Ddb.pass=x",
        "spark.executor.extraJavaOptions, -Djavax.net.ssl.keyStorePass=x",
        "spark.driver.extraJavaOptions, -Dauth=x",
        "spark.jars.repositories, https://x@example.org/maven"
    })
    void shortNamesAndLoginsAreHidden(String key, String value) {
        assertThat(Secrets.hides(key, value)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "spark.shuffle.sort.bypassMergeThreshold, 200",
        "spark.cache.bypass, true",
        "spark.authenticate, true",
        "stage, first-pass",
        "spark.driver.extraJavaOptions, -Dmail.smtp.auth=true -Dhadoop.security.auth=kerberos",
        "spark.eventLog.dir, abfss://logs@example.org/spark"
    })
    void whatOnlyResemblesThemIsShown(String key, String value) {
        assertThat(Secrets.hides(key, value)).isFalse();
    }
}
