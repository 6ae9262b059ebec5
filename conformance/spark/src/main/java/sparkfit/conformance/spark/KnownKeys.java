package sparkfit.conformance.spark;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.spark.SparkConf$;
import org.apache.spark.internal.config.ConfigEntry;
import org.apache.spark.internal.config.ConfigEntry$;
import scala.jdk.javaapi.CollectionConverters;
import sparkfit.conformance.model.Wire;

/** Answers a prefix with every key in Spark's registries that starts with it, old names included. */
public final class KnownKeys {
    /** An entry registers itself when its holder is loaded. */
    private static final List<String> HOLDERS = List.of(
            "internal.config.package",
            "internal.config.Deploy",
            "internal.config.History",
            "internal.config.Kryo",
            "internal.config.Network",
            "internal.config.Python",
            "internal.config.R",
            "internal.config.Status",
            "internal.config.Streaming",
            "internal.config.Tests",
            "internal.config.UI",
            "internal.config.Worker",
            "deploy.k8s.Config",
            "sql.internal.SQLConf",
            "sql.internal.StaticSQLConf");

    private KnownKeys() {}

    public static void main(String[] args) {
        Wire.serve(String.class, KnownKeys::startingWith);
    }

    private static List<String> startingWith(String prefix) throws ReflectiveOperationException {
        for (String holder : HOLDERS) {
            Class.forName("org.apache.spark." + holder + "$");
        }
        Class.forName("org.apache.spark.deploy.yarn.config.package$");
        Set<String> keys = new TreeSet<>();
        boolean listed = MethodUtils.getAccessibleMethod(ConfigEntry$.class, "listAllEntries") != null;
        Collection<?> entries = listed
                ? (Collection<?>) MethodUtils.invokeMethod(ConfigEntry$.MODULE$, "listAllEntries")
                : ConfigEntry$.MODULE$.knownConfigs().values();
        for (Object each : entries) {
            ConfigEntry<?> entry = (ConfigEntry<?>) each;
            keys.add(entry.key());
            keys.addAll(CollectionConverters.asJava(entry.alternatives()));
        }
        for (String table : List.of("deprecatedConfigs", "allAlternatives")) {
            var old = (scala.collection.Map<?, ?>) MethodUtils.invokeMethod(SparkConf$.MODULE$, true, table);
            CollectionConverters.asJava(old).keySet().forEach(key -> keys.add((String) key));
        }
        return keys.stream().filter(key -> key.startsWith(prefix)).toList();
    }
}
