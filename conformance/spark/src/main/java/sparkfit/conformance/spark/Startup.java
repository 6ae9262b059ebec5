package sparkfit.conformance.spark;

import java.util.List;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.spark.ExecutorAllocationManager;
import org.apache.spark.HeartbeatReceiver;
import org.apache.spark.Heartbeater;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkContext$;
import org.apache.spark.SparkEnv;
import org.apache.spark.internal.config.package$;
import org.apache.spark.memory.UnifiedMemoryManager$;
import org.apache.spark.rdd.ParallelCollectionRDD$;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.resource.ResourceProfileManager;
import org.apache.spark.scheduler.LiveListenerBus;
import org.apache.spark.scheduler.cluster.SchedulerBackendUtils;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.util.SystemClock;
import org.apache.spark.util.Utils;
import org.objenesis.ObjenesisHelper;
import scala.Option;
import scala.Tuple2;
import scala.reflect.ClassTag$;
import scala.runtime.BoxedUnit;
import sparkfit.conformance.model.Demand;
import sparkfit.conformance.model.Resources;

/**
 * Builds the parts of a SparkContext and an executor that read a sizing key. A whole context would also start servers
 * and wait for a cluster.
 */
final class Startup {
    static final package$ KEYS = package$.MODULE$;

    /** The limits of dynamic allocation. */
    record Allocation(int initial, int maximum) {}

    /** A driver that is ready to ask for executors. {@code allocation} is null where the count is fixed. */
    record Started(SparkConf conf, ResourceProfile profile, Allocation allocation) {
        /** The demand on a manager that is asked for a number of executors. */
        Demand counted(Resources driver, Resources executor) {
            int start = SchedulerBackendUtils.getInitialTargetExecutorNumber(
                    conf, SchedulerBackendUtils.DEFAULT_NUMBER_EXECUTORS());
            return new Demand(driver, executor, start, allocation == null ? start : allocation.maximum());
        }
    }

    private Startup() {}

    static Started driver(SparkConf conf, long heapBytes) throws ReflectiveOperationException {
        LiveListenerBus bus = new LiveListenerBus(Internals.DEFAULTS);
        conf.validateSettings();
        ResourceProfileManager profiles = new ResourceProfileManager(conf, bus);
        UnifiedMemoryManager$.MODULE$.apply(withHeap(conf, heapBytes), 1);
        SparkContext$.MODULE$.executorMemoryInMb(conf);
        heartbeatReceiver(conf, bus);
        Heartbeater heartbeater = new Heartbeater(
                () -> BoxedUnit.UNIT, "heartbeater", (Long) conf.get(KEYS.EXECUTOR_HEARTBEAT_INTERVAL()));
        heartbeater.start();
        heartbeater.stop();
        Allocation allocation = Utils.isDynamicAllocationEnabled(conf) ? allocation(conf, bus, profiles) : null;
        firstJob(conf);
        return new Started(conf, profiles.defaultResourceProfile(), allocation);
    }

    static void executor(SparkConf conf, ResourceProfile profile) {
        long heapBytes = Jvm.heapBytes((Long) profile.getExecutorMemory().get(), conf, KEYS.EXECUTOR_JAVA_OPTIONS());
        Refusal.from(() -> {
            // The executor's backend and block manager read these as they start.
            conf.get(KEYS.DECOMMISSION_ENABLED());
            conf.get(KEYS.SHUFFLE_SERVICE_ENABLED());
            conf.get(KEYS.MAX_RESULT_SIZE());
            return UnifiedMemoryManager$.MODULE$.apply(withHeap(conf, heapBytes), 1);
        });
    }

    /** The memory manager takes this key in place of the heap of the JVM that it runs in. */
    private static SparkConf withHeap(SparkConf conf, long heapBytes) {
        return conf.clone().set("spark.testing.memory", Long.toString(heapBytes));
    }

    private static HeartbeatReceiver heartbeatReceiver(SparkConf conf, LiveListenerBus bus) {
        SparkContext context = ObjenesisHelper.newInstance(SparkContext.class);
        Internals.write(context, "_conf", conf);
        Internals.write(context, "_listenerBus", bus);
        Internals.write(context, "_env", ObjenesisHelper.newInstance(SparkEnv.class));
        return new HeartbeatReceiver(context);
    }

    private static Allocation allocation(SparkConf conf, LiveListenerBus bus, ResourceProfileManager profiles)
            throws ReflectiveOperationException {
        ExecutorAllocationManager manager =
                new ExecutorAllocationManager(null, bus, conf, Option.empty(), new SystemClock(), profiles, false);
        return new Allocation(Utils.getDynamicAllocationInitialExecutors(conf), (Integer)
                MethodUtils.invokeMethod(manager, true, "maxNumExecutors"));
    }

    /** A session takes the SQL keys, and the first RDD is split by the default parallelism. */
    private static void firstJob(SparkConf conf) {
        SQLConf session = new SQLConf();
        for (Tuple2<String, String> setting : conf.getAll()) {
            if (setting._1().startsWith("spark.sql.")) {
                session.setConfString(setting._1(), setting._2());
            }
        }
        ParallelCollectionRDD$.MODULE$.slice(
                Internals.seq(List.of()), conf.getInt("spark.default.parallelism", 2), ClassTag$.MODULE$.AnyRef());
    }
}
