package sparkfit.input;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes what kubectl does. */
public final class NodeLists {
    private NodeLists() {}

    public static String list(List<String> items) {
        return "{\"apiVersion\": \"v1\", \"items\": [\n" + String.join(",\n", items) + "\n], \"kind\": \"List\"}\n";
    }

    /** Nodes of 8, 16 and 32 cores in turn, with 4g for each core less a few mebibytes, and 50 images as in life. */
    public static String mixed(int nodes) {
        String images = IntStream.range(0, 50)
                .mapToObj(image ->
                        "{\"names\": [\"team/image-%d@sha256:%064d\", \"team/image-%1$d:1.0\"], \"sizeBytes\": 123456789}"
                                .formatted(image, image))
                .collect(Collectors.joining(",\n"));
        return list(IntStream.range(0, nodes)
                .mapToObj(index -> {
                    int cores = 8 << (index % 3);
                    return node("n" + index, "pool-" + cores, "" + cores, cores * 4096 - index % 7 + "Mi", "", "True")
                            .replace("\"images\": []", "\"images\": [" + images + "]");
                })
                .toList());
    }

    public static String node(String name, String pool, String cpu, String memory, String spec, String ready) {
        return """
                {"kind": "Node",
                 "metadata": {"name": "%1$s", "labels": {"kubernetes.io/hostname": "%1$s", "pool": "%2$s"}},
                 "spec": {%5$s},
                 "status": {"allocatable": {"cpu": "%3$s", "memory": "%4$s"}, "capacity": {"cpu": "%3$s", "memory": "%4$s"},
                            "conditions": [{"type": "Ready", "status": "%6$s"}], "images": []}}""".formatted(name, pool, cpu, memory, spec, ready);
    }

    static String pod(String node, String owner, String cpu, String memory) {
        return """
                {"kind": "Pod", "metadata": {"ownerReferences": [{"kind": "%s"}]},
                 "spec": {"nodeName": "%s", "containers": [{"resources": {"requests": {"cpu": "%s", "memory": "%s"}}}]}}""".formatted(owner, node, cpu, memory);
    }
}
