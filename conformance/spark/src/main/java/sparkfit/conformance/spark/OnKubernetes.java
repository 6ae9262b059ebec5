package sparkfit.conformance.spark;

import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceRequirements;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.k8s.KubernetesConf$;
import org.apache.spark.deploy.k8s.KubernetesDriverConf;
import org.apache.spark.deploy.k8s.KubernetesExecutorConf;
import org.apache.spark.deploy.k8s.SparkPod;
import org.apache.spark.deploy.k8s.features.BasicDriverFeatureStep;
import org.apache.spark.deploy.k8s.features.BasicExecutorFeatureStep;
import org.apache.spark.deploy.k8s.features.DriverCommandFeatureStep;
import org.apache.spark.deploy.k8s.features.KubernetesFeatureConfigStep;
import org.apache.spark.deploy.k8s.submit.ClientArguments;
import org.apache.spark.resource.ResourceProfile;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import sparkfit.conformance.model.Demand;
import sparkfit.conformance.model.Resources;

/** Spark's feature steps build the pods. No API server sees them. */
final class OnKubernetes implements Backend {
    private static final String APPLICATION = "job";

    private final Submitter submitter;

    OnKubernetes(Submitter submitter) {
        this.submitter = submitter;
    }

    @Override
    public Driver driver(Submitter.Submitted submitted) {
        SparkConf conf = submitted.conf();
        if (!submitted.clusterMode()) {
            return new Driver(conf, Jvm.heapBytes(submitted.command()), null);
        }
        Resources pod = Refusal.from(() -> {
            ClientArguments arguments = ClientArguments.fromCommandLineArgs(submitted.clientArguments());
            KubernetesDriverConf driverConf = KubernetesConf$.MODULE$.createDriverConf(
                    conf,
                    APPLICATION,
                    arguments.mainAppResource(),
                    arguments.mainClass(),
                    arguments.driverArgs(),
                    Option.<String>empty());
            BasicDriverFeatureStep basic = new BasicDriverFeatureStep(driverConf);
            for (KubernetesFeatureConfigStep step : List.of(basic, new DriverCommandFeatureStep(driverConf))) {
                CollectionConverters.asJava(step.getAdditionalPodSystemProperties())
                        .forEach(conf::set);
            }
            return requests(basic);
        });
        // The image's entry point submits the job again, in client mode.
        conf.set(Startup.KEYS.DRIVER_HOST_ADDRESS().key(), Internals.LOOPBACK);
        return new Driver(conf, Jvm.heapBytes(submitter.clientModeCommand(submitted.submission())), pod);
    }

    @Override
    public Demand demand(Driver driver, Startup.Started started) {
        return Refusal.from(() -> {
            KubernetesExecutorConf conf = new KubernetesExecutorConf(
                    driver.conf(), APPLICATION, "1", Option.empty(), ResourceProfile.DEFAULT_RESOURCE_PROFILE_ID());
            return started.counted(
                    driver.container(),
                    requests(new BasicExecutorFeatureStep(conf, Internals.SECURITY, started.profile())));
        });
    }

    private static Resources requests(KubernetesFeatureConfigStep step) {
        ResourceRequirements pod =
                step.configurePod(SparkPod.initialPod()).container().getResources();
        long milliCores = milliCores(pod.getRequests().get("cpu"));
        long memoryMiB = pod.getRequests().get("memory").getNumericalAmount().longValueExact() >> 20;
        Quantity limit = pod.getLimits().get("cpu");
        // These two checks stand in for the API server's.
        if (milliCores < 0 || memoryMiB < 0) {
            throw new Refusal("the pod's request is negative");
        }
        if (limit != null && milliCores(limit) < milliCores) {
            throw new Refusal("the pod's CPU limit is below its request");
        }
        return new Resources(milliCores, memoryMiB);
    }

    private static long milliCores(Quantity cpu) {
        BigDecimal cores = cpu.getNumericalAmount();
        return cores.movePointRight(3).setScale(0, RoundingMode.CEILING).longValueExact();
    }
}
