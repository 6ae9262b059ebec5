package sparkfit.conformance.spark;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationSubmissionContext;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.AMRMClient;
import org.apache.hadoop.yarn.client.api.YarnClientApplication;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.util.Records;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.yarn.Client;
import org.apache.spark.deploy.yarn.ClientArguments;
import org.apache.spark.deploy.yarn.YarnAllocator;
import org.apache.spark.deploy.yarn.config.package$;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.util.SystemClock;
import sparkfit.conformance.model.Demand;
import sparkfit.conformance.model.Resources;

/** Spark's YARN client sizes the application master, and its allocator the executors. */
final class OnYarn implements Backend {
    private static final ApplicationAttemptId ATTEMPT =
            ApplicationAttemptId.newInstance(ApplicationId.newInstance(0, 1), 1);

    private final YarnConfiguration hadoop = new YarnConfiguration();

    @Override
    public Driver driver(Submitter.Submitted submitted) {
        SparkConf conf = submitted.conf();
        Resource master = Refusal.from(() -> {
            String[] arguments = submitted.clusterMode() ? submitted.clientArguments() : new String[0];
            return new Client(new ClientArguments(arguments), conf, null)
                    .createApplicationSubmissionContext(
                            new YarnClientApplication(null, Records.newRecord(ApplicationSubmissionContext.class)),
                            Records.newRecord(ContainerLaunchContext.class))
                    .getResource();
        });
        if (!submitted.clusterMode()) {
            Jvm.heapBytes(List.of("-Xmx" + conf.get(package$.MODULE$.AM_MEMORY()) + "m"));
        }
        long heapBytes = submitted.clusterMode()
                ? Jvm.heapBytes((Long) conf.get(Startup.KEYS.DRIVER_MEMORY()), conf, Startup.KEYS.DRIVER_JAVA_OPTIONS())
                : Jvm.heapBytes(submitted.command());
        return new Driver(conf, heapBytes, resources(master));
    }

    @Override
    public Demand demand(Driver driver, Startup.Started started) {
        return Refusal.from(() -> {
            YarnAllocator allocator = new YarnAllocator(
                    "",
                    Internals.absentPeer(1),
                    hadoop,
                    driver.conf(),
                    AMRMClient.createAMRMClient(),
                    ATTEMPT,
                    Internals.SECURITY,
                    Internals.map(Map.of()),
                    null,
                    new SystemClock());
            Resource executor = allocator.rpIdToYarnResource().get(ResourceProfile.DEFAULT_RESOURCE_PROFILE_ID());
            return started.counted(driver.container(), resources(executor));
        });
    }

    private static Resources resources(Resource resource) {
        return Resources.ofCores(resource.getVirtualCores(), resource.getMemorySize());
    }
}
