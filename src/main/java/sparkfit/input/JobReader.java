package sparkfit.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sparkfit.facts.Cluster;
import sparkfit.facts.Form;
import sparkfit.facts.Job;
import sparkfit.facts.Value;
import sparkfit.input.text.Editor;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Slot;
import sparkfit.input.text.Text;
import sparkfit.spark.Key;
import sparkfit.spark.OtherKeys;

/** Reads the {@code job} part of a description. */
final class JobReader {
    static final List<String> KEYS = List.of(
            "name",
            "manager",
            "language",
            "deployMode",
            "workload",
            "labels",
            "conf",
            "pin",
            "ignore",
            "metrics",
            "tolerations");

    private static final List<String> LANGUAGES = List.of("jvm", "scala", "java", "sql", "python", "pyspark", "r");

    private static final List<String> DEPLOY_MODES = List.of("cluster", "client");

    private JobReader() {}

    static Described read(Node node, String defaultName, Cluster cluster, Map<String, String> variables) {
        Fields job = new Fields(node, KEYS);
        List<String> assumptions = new ArrayList<>();
        Set<String> workload = new HashSet<>();
        job.get("workload")
                .ifPresent(kinds -> kinds.asList().forEach(kind -> workload.add(Scalars.word(kind, Job.WORKLOADS))));
        String language = job.get("language").map(JobReader::language).orElseGet(() -> {
            boolean python = workload.contains("python-udfs");
            assumptions.add(python ? "a Python job" : "a JVM job");
            return python ? "python" : "jvm";
        });
        Conf settings = new Conf();
        job.get("conf").ifPresent(map -> settings(map, variables, settings));
        String deployMode = job.get("deployMode")
                .map(mode -> Scalars.word(mode, DEPLOY_MODES))
                .or(() -> JobDraft.deployModeIn(settings).filter(DEPLOY_MODES::contains))
                .orElseGet(() -> {
                    assumptions.add("cluster mode");
                    return "cluster";
                });
        Map<String, Value> conf = settings.values();
        Job read = new Job(
                job.get("name").map(Node::asText).orElse(defaultName),
                node.origin(),
                language,
                deployMode,
                workload,
                job.get("labels").map(Scalars::labels).orElse(Map.of()),
                conf,
                job.get("pin").map(pins -> pins(pins, conf.keySet())).orElse(Set.of()),
                job.get("ignore").map(JobReader::ignores).orElse(Map.of()),
                job.get("metrics").map(MetricsReader::read).orElse(null),
                assumptions,
                job.get("tolerations").map(Node::asList).orElse(List.of()).stream()
                        .map(Node::asText)
                        .collect(Collectors.toSet()),
                new Form(Form.Kind.DESCRIPTION, false, settings.unresolved(), List.of(), Map.of()));
        Mapping mapping = new Mapping(node);
        Editor editor = new Editor(
                settings.slots(),
                (key, value) -> mapping.add(List.of("conf", key), value, Mapping.Type.NATURAL),
                (key, value) -> mapping.add(List.of("metrics", "observedWith", key), value, Mapping.Type.NATURAL));
        Described described = new Described(read, cluster, Optional.empty(), Optional.empty(), editor).on(cluster);
        return job.get("manager")
                .map(WrittenFor::read)
                .or(() -> JobDraft.managerIn(settings).map(manager -> new WrittenFor(manager, node.origin())))
                .map(described::meantFor)
                .orElse(described);
    }

    private static void settings(Node map, Map<String, String> variables, Conf conf) {
        Mapping mapping = new Mapping(map);
        Scalars.settings(map).forEach((key, value) -> {
            Node field = Objects.requireNonNull(map.fields().get(key));
            Slot slot = mapping.slot(field, Mapping.Type.NATURAL);
            if (Placeholders.mayBeIn(field.text()) && field.place() != null) {
                Text filled = Placeholders.resolve(field.traced(), variables);
                conf.set(key, filled, value.origin(), slot.over(filled));
            } else {
                conf.set(key, value, slot);
            }
        });
    }

    /** A misspelt pin would hold nothing, and the key that was meant would be changed. */
    static Set<String> pins(Node node, Set<String> stated) {
        Set<String> pins = new HashSet<>();
        for (Node pin : node.asList()) {
            String key = pin.asText();
            if (Key.named(key) == null && !stated.contains(key)) {
                String intended = OtherKeys.intended(key);
                if (intended != null || !key.startsWith("spark.")) {
                    throw pin.problem("names " + Node.shown(key) + ", which is no Spark key"
                            + (intended == null ? "" : "; did you mean " + intended + "?"));
                }
            }
            pins.add(key);
        }
        return pins;
    }

    static Map<String, Value> ignores(Node node) {
        if (!node.is(Node.Kind.MAPPING)) {
            throw node.problem(
                    "needs a reason for each rule, as in {thin-executor: \"the library is not thread-safe\"}");
        }
        Map<String, Value> ignores = new LinkedHashMap<>();
        node.fields().forEach((id, reason) -> {
            if (!reason.is(Node.Kind.SCALAR)
                    || reason.asText().isEmpty()
                    || reason.asText().matches("(?i)true|false|yes|no")) {
                throw reason.problem("is ignored without a reason; give one in words");
            }
            ignores.put(id, new Value(reason.asText(), reason.origin()));
        });
        return ignores;
    }

    private static String language(Node node) {
        return switch (Scalars.word(node, LANGUAGES)) {
            case "python", "pyspark" -> "python";
            case "r" -> "r";
            default -> "jvm";
        };
    }
}
