package sparkfit.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.facts.Cluster;
import sparkfit.facts.Shape;
import sparkfit.facts.Value;
import sparkfit.files.Resource;
import sparkfit.rules.RuleDoc;
import sparkfit.spark.Key;
import sparkfit.spark.Secrets;

/**
 * One page that needs nothing else. The results are JSON inside it, and its script draws only what is in view, as
 * text.
 */
public final class HtmlReport implements ReportWriter<byte[]> {
    private static final String DATA = "@DATA@";

    private final Joiner jobs;
    private final String tail;
    private final List<RuleDoc> rules;

    public HtmlReport(OutputStream out, List<RuleDoc> rules) {
        String script = resource("elements.js") + resource("job.js") + resource("report.js");
        String page = HtmlPage.of("sparkfit report", "", script, resource("report.html"));
        jobs = new Joiner(out, page.substring(0, page.indexOf(DATA)) + "{\"jobs\":[\n", ",\n");
        tail = page.substring(page.indexOf(DATA) + DATA.length());
        this.rules = rules;
    }

    @Override
    public byte[] render(Advice advice, int namesakes) {
        return embedded(json -> job(json, advice)).getBytes(UTF_8);
    }

    @Override
    public void write(byte[] job) throws IOException {
        jobs.add(job);
    }

    @Override
    public void finish(Totals totals) throws IOException {
        jobs.end("\n],\n\"problems\":" + embedded(json -> JsonReport.problems(json, totals.problems()))
                + ",\n\"summary\":" + embedded(json -> JsonReport.summary(json, totals))
                + ",\n\"rules\":" + embedded(this::rules) + "}" + tail);
    }

    private static void job(JsonGenerator json, Advice advice) throws IOException {
        json.writeStartObject();
        json.writeFieldName("job");
        JobJson.write(json, advice);
        json.writeStringField("cluster", TextReport.cluster(advice));
        json.writeObjectFieldStart("before");
        for (Map.Entry<String, Value> setting : advice.job().conf().entrySet()) {
            if (Key.named(setting.getKey()) != null) {
                json.writeStringField(
                        setting.getKey(),
                        Secrets.shown(setting.getKey(), setting.getValue().text()));
            }
        }
        json.writeEndObject();
        json.writeBooleanField("starts", advice.starts());
        json.writeStringField("flags", String.join(" ", SubmitFlags.of(advice)));
        json.writeStringField(
                "note", advice.starts() ? SubmitFlags.byHand(advice).orElse("") : SubmitFlags.noConfig(advice));
        packing(json, "nodeNow", advice.now().placed() == null ? null : advice.current(), advice.cluster());
        boolean drawn = advice.advised().placed() != null && !advice.changes().isEmpty();
        packing(json, "nodeAdvised", drawn ? advice.recommended() : null, advice.cluster());
        json.writeEndObject();
    }

    private static void packing(JsonGenerator json, String name, @Nullable Shape shape, Cluster cluster)
            throws IOException {
        if (shape == null) {
            return;
        }
        Packing packing = Packing.of(shape, cluster);
        json.writeObjectFieldStart(name);
        json.writeNumberField("nodeMiB", packing.hardware().memoryMiB());
        json.writeNumberField("offeredMiB", packing.offer().memoryMiB());
        json.writeNumberField("nodeCores", packing.hardware().cores());
        json.writeNumberField("executors", packing.executors());
        json.writeNumberField("cores", shape.requestedCores());
        json.writeNumberField("heapMiB", shape.heapMiB());
        json.writeNumberField("containerMiB", shape.containerMiB());
        json.writeEndObject();
    }

    private void rules(JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (RuleDoc rule : rules) {
            if (rule.state() == RuleDoc.State.ON) {
                json.writeArray(new String[] {rule.id(), rule.summary()}, 0, 2);
            }
        }
        json.writeEndArray();
    }

    /** With no angle bracket left, no text can end the script element that holds it. */
    private static String embedded(Json.Content content) {
        return Json.text(content).replace("<", "\\u003c");
    }

    private static String resource(String name) {
        return Resource.text(HtmlReport.class, name);
    }
}
