package sparkfit.conformance.yarn;

import java.lang.reflect.UndeclaredThrowableException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.event.Dispatcher;
import org.apache.hadoop.yarn.exceptions.InvalidResourceRequestException;
import org.apache.hadoop.yarn.server.resourcemanager.MockAM;
import org.apache.hadoop.yarn.server.resourcemanager.MockNM;
import org.apache.hadoop.yarn.server.resourcemanager.MockRM;
import org.apache.hadoop.yarn.server.resourcemanager.MockRMAppSubmissionData;
import org.apache.hadoop.yarn.server.resourcemanager.MockRMAppSubmitter;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMAppState;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacitySchedulerConfiguration;
import org.apache.hadoop.yarn.server.resourcemanager.security.ProxyCAManager;
import org.apache.hadoop.yarn.server.webproxy.ProxyCA;
import org.apache.hadoop.yarn.util.resource.DefaultResourceCalculator;
import org.apache.hadoop.yarn.util.resource.DominantResourceCalculator;
import sparkfit.conformance.model.Cluster;
import sparkfit.conformance.model.Demand;
import sparkfit.conformance.model.Grant;
import sparkfit.conformance.model.Resources;

/** YARN's ResourceManager with no RPC server and one queue. It is reused: nodes and applications come and go. */
final class ResourceManager {
    private static final Resource BEYOND_ANY_NODE = Resource.newInstance(1 << 30, 1 << 16);
    private static final int MOST_CONTAINERS = 1_000_000;

    private final MockRM rm;
    private final List<List<MockNM>> nodes = new ArrayList<>();
    private List<Cluster.Group> groups = List.of();

    /** Without a ready {@code authority}, each start spends seconds on RSA keys for a web proxy that never runs. */
    ResourceManager(Cluster.Yarn settings, ProxyCA authority) throws IllegalAccessException {
        DefaultMetricsSystem.setMiniClusterMode(true);
        rm = new MockRM(configuration(settings)) {
            @Override
            protected Dispatcher createDispatcher() {
                return new CallerDispatcher();
            }
        };
        ProxyCAManager certificates = rm.getRMContext().getProxyCAManager();
        FieldUtils.writeField(certificates, "proxyCA", authority, true);
        FieldUtils.writeField(certificates, "wasRecovered", true, true);
        rm.start();
    }

    void stop() {
        rm.stop();
    }

    Grant place(List<Cluster.Group> wanted, Demand demand) throws Exception {
        if (!wanted.equals(groups)) {
            replaceNodes(wanted);
        }
        List<Integer> counts = new ArrayList<>();
        for (List<MockNM> group : nodes) {
            run(demand, group.get(0)).ifPresent(counts::add);
        }
        return new Grant(
                containerMiB(resource(demand.executor())),
                counts.stream().min(Integer::compare).orElse(0));
    }

    /** A request above the maximum is refused, so its size is given as if there were none. */
    private long containerMiB(Resource request) {
        Resource maximum = rm.getResourceScheduler().getMaximumResourceCapability();
        boolean within = request.getMemorySize() <= maximum.getMemorySize();
        return rm.getResourceScheduler()
                .getNormalizedResource(request, within ? maximum : BEYOND_ANY_NODE)
                .getMemorySize();
    }

    /** The executors granted with the application master on the given node; empty if it gets no container there. */
    private OptionalInt run(Demand demand, MockNM landing) throws Exception {
        RMApp application;
        try {
            application = MockRMAppSubmitter.submit(
                    rm,
                    MockRMAppSubmissionData.Builder.createWithResource(resource(demand.driver()), rm)
                            .build());
        } catch (UndeclaredThrowableException failure) {
            rethrowUnlessRefused(failure);
            return OptionalInt.empty();
        }
        try {
            landing.nodeHeartbeat(true);
            rm.drainEvents();
            if (application.getCurrentAppAttempt().getMasterContainer() == null) {
                return OptionalInt.empty();
            }
            MockAM master = rm.sendAMLaunched(application.getCurrentAppAttempt().getAppAttemptId());
            master.registerAppAttempt();
            return OptionalInt.of(executors(master, demand));
        } finally {
            end(application);
        }
    }

    private void end(RMApp application) throws Exception {
        rm.killApp(application.getApplicationId());
        rm.waitForState(application.getApplicationId(), RMAppState.KILLED);
        rm.drainEvents();
        if (rm.getResourceScheduler().getRootQueueMetrics().getAllocatedContainers() != 0) {
            throw new IllegalStateException("the cluster is not empty for the next job");
        }
    }

    private int executors(MockAM master, Demand demand) throws Exception {
        int wanted = Math.min(demand.ceiling(), MOST_CONTAINERS);
        ResourceRequest request = ResourceRequest.newInstance(
                Priority.newInstance(0), ResourceRequest.ANY, resource(demand.executor()), wanted);
        try {
            master.allocate(List.of(request), List.of());
        } catch (InvalidResourceRequestException | UndeclaredThrowableException failure) {
            rethrowUnlessRefused(failure);
            return 0;
        }
        int granted = 0;
        // A round can pass with no more than a reservation made or dropped.
        for (int idleRounds = 0; idleRounds < 2 && granted < wanted; ) {
            for (List<MockNM> group : nodes) {
                for (MockNM node : group) {
                    node.nodeHeartbeat(true);
                }
            }
            rm.drainEvents();
            int fresh = master.allocate(List.of(), List.of())
                    .getAllocatedContainers()
                    .size();
            granted += fresh;
            idleRounds = fresh == 0 ? idleRounds + 1 : 0;
        }
        return granted;
    }

    private static void rethrowUnlessRefused(Exception failure) throws Exception {
        if (ExceptionUtils.indexOfType(failure, InvalidResourceRequestException.class) < 0) {
            throw failure;
        }
    }

    private void replaceNodes(List<Cluster.Group> wanted) throws Exception {
        for (List<MockNM> group : nodes) {
            for (MockNM node : group) {
                rm.unRegisterNode(node);
            }
        }
        nodes.clear();
        int port = 1;
        for (Cluster.Group group : wanted) {
            List<MockNM> registered = new ArrayList<>();
            for (int i = 0; i < group.count(); i++) {
                registered.add(rm.registerNode("127.0.0.1:" + port++, resource(group.offer())));
            }
            nodes.add(registered);
        }
        rm.drainEvents();
        groups = wanted;
    }

    private static Resource resource(Resources resources) {
        return Resource.newInstance(resources.memoryMiB(), resources.cores());
    }

    private static YarnConfiguration configuration(Cluster.Yarn settings) {
        YarnConfiguration conf = new YarnConfiguration();
        String capacity = CapacitySchedulerConfiguration.PREFIX;
        conf.set(YarnConfiguration.RM_HOSTNAME, "127.0.0.1");
        conf.set(
                YarnConfiguration.FS_NODE_ATTRIBUTE_STORE_ROOT_DIR,
                Path.of(System.getProperty("java.io.tmpdir"), "node-attributes")
                        .toUri()
                        .toString());
        conf.set(capacity + "root.queues", "default");
        conf.set(capacity + "root.default.capacity", "100");
        conf.set(
                CapacitySchedulerConfiguration.RESOURCE_CALCULATOR_CLASS,
                (settings.countsCores() ? DominantResourceCalculator.class : DefaultResourceCalculator.class)
                        .getName());
        conf.setInt(YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB, settings.minimumMiB());
        conf.setLong(
                YarnConfiguration.RM_SCHEDULER_MAXIMUM_ALLOCATION_MB,
                settings.maximumMiB() > 0 ? settings.maximumMiB() : BEYOND_ANY_NODE.getMemorySize());
        conf.setInt(YarnConfiguration.RM_SCHEDULER_MAXIMUM_ALLOCATION_VCORES, BEYOND_ANY_NODE.getVirtualCores());
        // The rest saves time: the largest node limits a container at once, and one heartbeat fills a node.
        conf.setLong(YarnConfiguration.RM_WORK_PRESERVING_RECOVERY_SCHEDULING_WAIT_MS, 0);
        conf.setInt(CapacitySchedulerConfiguration.OFFSWITCH_PER_HEARTBEAT_LIMIT, MOST_CONTAINERS);
        conf.setInt(CapacitySchedulerConfiguration.MAX_ASSIGN_PER_HEARTBEAT, -1);
        conf.setInt(YarnConfiguration.RM_MAX_COMPLETED_APPLICATIONS, 10);
        return conf;
    }
}
