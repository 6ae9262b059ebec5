package sparkfit.spark;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Builds settings from the short notation of the tests' tables. */
final class TestSettings {
    private TestSettings() {}

    /** Reads a manager, release, deploy mode and language, as in {@code yarn 3.5 cluster jvm}. */
    static Deployment deployment(String text) {
        String[] words = text.toUpperCase(Locale.ROOT).split(" ", -1);
        return new Deployment(
                Manager.valueOf(words[0]),
                SparkVersion.parse(words[1]).orElseThrow(),
                words[2].equals("CLUSTER"),
                Deployment.Language.valueOf(words[3]));
    }

    /** Reads pairs such as {@code executor.memory=8g}, whose keys lack the leading {@code spark.}. */
    static Settings of(String deployment, String pairs) {
        Deployment on = deployment(deployment);
        Map<Key, Reading> readings = new EnumMap<>(Key.class);
        for (String pair : pairs.split(" ", -1)) {
            String[] parts = pair.split("=", 2);
            readings.put(key(parts[0]), Reading.of(key(parts[0]), parts[1], on));
        }
        return Settings.of(readings, on);
    }

    static Key key(String name) {
        return Objects.requireNonNull(Key.named("spark." + name), name);
    }
}
