package sparkfit.report;

import static sparkfit.report.Json.number;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.engine.Figures;
import sparkfit.engine.Finding;
import sparkfit.facts.Metrics;
import sparkfit.facts.PartitionRange;
import sparkfit.spark.Secrets;

/** One job's advice as a JSON object that stands by itself. */
public final class JobJson {
    private final JsonGenerator json;

    private JobJson(JsonGenerator json) {
        this.json = json;
    }

    /** The object on one line, with no line end. */
    public static String line(Advice advice) {
        return Json.text(json -> write(json, advice));
    }

    static void write(JsonGenerator json, Advice advice) throws IOException {
        new JobJson(json).job(advice);
    }

    private void job(Advice advice) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", advice.job().name());
        Json.optional(json, "file", advice.job().origin().file());
        Json.line(json, advice.job().origin().line());
        json.writeObjectFieldStart("labels");
        for (Map.Entry<String, String> label : new TreeMap<>(advice.job().labels()).entrySet()) {
            boolean shown = Secrets.isName(label.getKey() + ": " + label.getValue());
            json.writeStringField(label.getKey(), shown ? label.getValue() : Secrets.MASK);
        }
        json.writeEndObject();
        cluster(ClusterSummary.of(advice.cluster()));
        json.writeBooleanField("fitChecked", FindingsText.fitChecked(advice));
        json.writeArrayFieldStart("findings");
        for (Finding finding : advice.findings()) {
            finding(finding);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("changes");
        for (Change change : advice.changes()) {
            change(change);
        }
        json.writeEndArray();
        json.writeObjectFieldStart("conf");
        for (Map.Entry<String, String> setting : advice.conf().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
        }
        json.writeEndObject();
        boolean counted = !advice.cluster().uncounted();
        figures("current", advice.now(), counted);
        figures("recommended", advice.starts() ? advice.advised() : null, counted);
        partitions(advice.partitions());
        Metrics metrics = advice.job().metrics();
        metrics(metrics);
        if (metrics != null) {
            RunJson.write(json, advice, metrics);
        }
        json.writeArrayFieldStart("assumptions");
        for (String assumption : advice.assumptions()) {
            json.writeString(assumption);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void cluster(ClusterSummary cluster) throws IOException {
        json.writeObjectFieldStart("cluster");
        Json.optional(json, "platform", cluster.platform());
        Json.optional(json, "instanceType", cluster.instanceType());
        Json.number(json, "nodes", cluster.nodes());
        json.writeEndObject();
    }

    private void finding(Finding finding) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", finding.rule());
        json.writeStringField("severity", finding.severity().id());
        json.writeStringField("message", finding.message());
        Json.optional(json, "fix", finding.fix());
        Json.optional(json, "key", finding.key());
        Json.optional(json, "file", finding.origin().file());
        Json.line(json, finding.origin().line());
        json.writeBooleanField("fixed", finding.fixed());
        json.writeEndObject();
    }

    private void change(Change change) throws IOException {
        json.writeStartObject();
        json.writeStringField("key", change.key());
        json.writeStringField("from", change.from());
        json.writeStringField("to", change.to());
        json.writeStringField("rule", change.rule());
        json.writeStringField("reason", change.reason());
        json.writeEndObject();
    }

    private void figures(String name, @Nullable Figures figures, boolean counted) throws IOException {
        if (figures == null) {
            json.writeNullField(name);
            return;
        }
        json.writeObjectFieldStart(name);
        number(json, "cores", figures.cores());
        number(json, "heapMiB", figures.heapMiB());
        number(json, "overheadMiB", figures.overheadMiB());
        number(json, "containerMiB", figures.containerMiB());
        number(json, "executors", figures.executors());
        number(json, "placed", counted ? figures.placed() : null);
        number(json, "slots", figures.slots());
        json.writeEndObject();
    }

    private void partitions(@Nullable PartitionRange range) throws IOException {
        if (range == null) {
            json.writeNullField("partitions");
            return;
        }
        json.writeObjectFieldStart("partitions");
        number(json, "min", range.min());
        number(json, "max", range.max());
        json.writeEndObject();
    }

    private void metrics(@Nullable Metrics metrics) throws IOException {
        if (metrics == null) {
            json.writeNullField("metrics");
            return;
        }
        json.writeObjectFieldStart("metrics");
        number(json, "tasks", metrics.activity().tasks());
        number(json, "failedTasks", metrics.activity().failedTasks());
        number(json, "taskTimeMs", metrics.taskTimeMs());
        number(json, "gcTimeMs", metrics.gcTimeMs());
        number(json, "diskSpillBytes", metrics.diskSpillBytes());
        number(json, "memorySpillBytes", metrics.memorySpillBytes());
        number(json, "containerKills", metrics.containerKills());
        number(json, "heapOutOfMemory", metrics.heapOutOfMemory());
        json.writeEndObject();
    }
}
