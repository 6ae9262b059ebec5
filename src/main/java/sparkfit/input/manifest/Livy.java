package sparkfit.input.manifest;

import java.util.List;
import java.util.Optional;
import sparkfit.input.job.JobDraft;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.spark.Key;
import sparkfit.spark.OtherKeys;

/** The body of a request for a Livy batch or session, by itself or as sparkmagic's {@code session_configs}. */
final class Livy {
    /** These fields override {@code conf}. */
    private static final List<Manifest.Field> FIELDS = List.of(
            Manifest.Field.natural("numExecutors", Key.INSTANCES.id()),
            Manifest.Field.natural("executorCores", Key.CORES.id()),
            Manifest.Field.string("executorMemory", Key.HEAP.id()),
            Manifest.Field.natural("driverCores", Key.DRIVER_CORES.id()),
            Manifest.Field.string("driverMemory", Key.DRIVER_HEAP.id()));

    private static final FieldTable BODY = FieldTable.knowing("""
            numExecutors executorCores executorMemory driverCores driverMemory conf file kind name
            className args jars pyFiles files archives queue proxyUser heartbeatTimeoutInSecond ttl idleTimeout""");

    private static final List<String> KINDS =
            List.of("spark", "scala", "pyspark", "pyspark3", "python", "sparkr", "r", "sql", "shared");

    private Livy() {}

    static boolean read(Node document, Manifest manifest) {
        Optional<Node> session = Lookup.at(document, "session_configs");
        Node body = session.orElse(document);
        boolean typed =
                FIELDS.stream().anyMatch(field -> Lookup.at(body, field.path()).isPresent());
        // Livy takes only its own spelling. Any other is that of a team's own code.
        if (typed
                && FIELDS.stream().noneMatch(field -> body.fields().containsKey(field.path()))
                && !Manifest.callee(body).contains("Livy")) {
            return false;
        }
        boolean starts =
                Lookup.at(body, "file").isPresent() || Lookup.text(body, "kind").matches("(?i)(py)?sparkr?|sql");
        boolean onlyLivy = body.fields().keySet().stream().allMatch(key -> BODY.useOf(key) == FieldTable.Use.KNOWN);
        boolean configured = session.flatMap(configs -> Lookup.at(configs, "conf")).stream()
                .flatMap(conf -> conf.fields().keySet().stream())
                .anyMatch(OtherKeys::isSizing);
        if (!configured && !(typed ? starts || onlyLivy : starts && onlyLivy)) {
            return false;
        }
        JobDraft job = manifest.add(body);
        manifest.settings(job, body, "", "conf");
        manifest.fields(job, body, FIELDS);
        manifest.noteAdditions(job, body);
        new FieldCheck(manifest, job).of(body, "", BODY);
        manifest.word(job, body, "kind", KINDS).ifPresent(job::language);
        Lookup.at(body, "file").map(manifest::value).ifPresent(job::application);
        manifest.known(body, "name").ifPresent(job::name);
        if (session.isPresent()) {
            job.servesManyJobs();
        }
        return true;
    }
}
