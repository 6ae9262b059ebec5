package sparkfit.conformance.spark;

import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.ApplicationDescription;
import org.apache.spark.deploy.ClientArguments;
import org.apache.spark.deploy.Command;
import org.apache.spark.deploy.DriverDescription;
import org.apache.spark.deploy.master.ApplicationInfo;
import org.apache.spark.deploy.master.DriverInfo;
import org.apache.spark.deploy.master.Master;
import org.apache.spark.deploy.master.RecoveryState;
import org.apache.spark.deploy.master.WorkerInfo;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcEnv;
import scala.Option;
import sparkfit.conformance.model.Cluster;
import sparkfit.conformance.model.Demand;
import sparkfit.conformance.model.Grant;
import sparkfit.conformance.model.Resources;

/** Spark's Master schedules the driver and the executors on workers that exist only in its books. */
final class OnStandalone implements Backend {
    private static final int UNLIMITED = Integer.MAX_VALUE;
    private static final Command NO_COMMAND = new Command(
            "",
            Internals.seq(List.of()),
            Internals.map(Map.of()),
            Internals.seq(List.of()),
            Internals.seq(List.of()),
            Internals.seq(List.of()));

    /** In client mode it listens on no port. */
    private final RpcEnv rpc =
            RpcEnv.create("master", Internals.LOOPBACK, 0, Internals.DEFAULTS, Internals.SECURITY, true);

    @Override
    public Driver driver(Submitter.Submitted submitted) {
        SparkConf conf = submitted.conf();
        if (!submitted.clusterMode()) {
            return new Driver(conf, Jvm.heapBytes(submitted.command()), null);
        }
        ClientArguments client = new ClientArguments(submitted.clientArguments());
        return new Driver(
                conf,
                Jvm.heapBytes(client.memory(), conf, Startup.KEYS.DRIVER_JAVA_OPTIONS()),
                Resources.ofCores(client.cores(), client.memory()));
    }

    /** A job asks for cores here. With none stated for an executor, it counts as one of 0 cores. */
    @Override
    public Demand demand(Driver driver, Startup.Started started) {
        ResourceProfile profile = started.profile();
        int cores = profile.getExecutorCores().isDefined()
                ? (Integer) profile.getExecutorCores().get()
                : 0;
        Option<Object> maxCores = Refusal.from(() -> maxCores(started));
        int byCores = cores > 0 && maxCores.isDefined() ? (Integer) maxCores.get() / cores : UNLIMITED;
        Resources executor =
                Resources.ofCores(cores, (Long) profile.getExecutorMemory().get());
        Startup.Allocation allocation = started.allocation();
        return allocation == null
                ? new Demand(driver.container(), executor, byCores == UNLIMITED ? 0 : byCores, byCores)
                : new Demand(
                        driver.container(),
                        executor,
                        Math.min(Math.min(allocation.initial(), allocation.maximum()), byCores),
                        Math.min(allocation.maximum(), byCores));
    }

    @Override
    public Grant grant(Cluster cluster, Demand demand, Startup.Started started) {
        List<Cluster.Group> landings =
                demand.driver() == null ? cluster.groups().subList(0, 1) : cluster.groups();
        int executors = landings.stream()
                .mapToInt(landing -> schedule(cluster, landing, demand.driver(), started))
                .filter(count -> count >= 0)
                .min()
                .orElse(0);
        return new Grant(demand.executor().memoryMiB(), executors);
    }

    /** The executors granted with the driver in the given group, or -1 if it finds no room there. */
    private int schedule(Cluster cluster, Cluster.Group landing, Resources driver, Startup.Started started) {
        Master master =
                new Master(rpc, RpcAddress.apply(Internals.LOOPBACK, 7077), 0, Internals.SECURITY, Internals.DEFAULTS);
        Internals.write(master, "state", RecoveryState.ALIVE());
        addWorkers(master, landing);
        if (driver != null && !launchDriver(master, driver)) {
            return -1;
        }
        cluster.groups().stream().filter(group -> !group.equals(landing)).forEach(group -> addWorkers(master, group));

        Startup.Allocation allocation = started.allocation();
        ApplicationDescription description = new ApplicationDescription(
                "job",
                maxCores(started),
                NO_COMMAND,
                "",
                started.profile(),
                Option.empty(),
                Option.empty(),
                allocation == null ? Option.empty() : Option.apply(0),
                "user");
        ApplicationInfo application =
                master.org$apache$spark$deploy$master$Master$$createApplication(description, Internals.absentPeer(1));
        master.registerApplication(application);
        if (allocation != null) {
            application.requestExecutors(
                    Internals.map(Map.<ResourceProfile, Object>of(started.profile(), allocation.maximum())));
        }
        master.org$apache$spark$deploy$master$Master$$schedule();
        return application.executors().size();
    }

    private static boolean launchDriver(Master master, Resources driver) {
        DriverInfo info = master.org$apache$spark$deploy$master$Master$$createDriver(new DriverDescription(
                "", Math.toIntExact(driver.memoryMiB()), driver.cores(), false, NO_COMMAND, Internals.seq(List.of())));
        master.org$apache$spark$deploy$master$Master$$waitingDrivers().addOne(info);
        master.org$apache$spark$deploy$master$Master$$schedule();
        return info.worker().isDefined();
    }

    private static void addWorkers(Master master, Cluster.Group group) {
        for (int i = 0; i < group.count(); i++) {
            int port = 2 + master.workers().size();
            master.workers()
                    .add(new WorkerInfo(
                            "worker-" + port,
                            Internals.LOOPBACK,
                            port,
                            group.offer().cores(),
                            Math.toIntExact(group.offer().memoryMiB()),
                            Internals.absentPeer(port),
                            "",
                            Internals.map(Map.of())));
        }
    }

    private static Option<Object> maxCores(Startup.Started started) {
        return started.conf().get(Startup.KEYS.CORES_MAX());
    }
}
