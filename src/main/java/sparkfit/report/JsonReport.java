package sparkfit.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import sparkfit.engine.Advice;
import sparkfit.facts.Severity;

/** Advice for programs. */
public final class JsonReport implements ReportWriter<byte[]> {
    private static final int SCHEMA_VERSION = 1;

    private final Joiner jobs;
    private final boolean indented;

    private JsonReport(OutputStream out, boolean indented) {
        jobs = new Joiner(out, "{\n  \"schemaVersion\": " + SCHEMA_VERSION + ",\n  \"jobs\": [\n    ", ",\n    ");
        this.indented = indented;
    }

    /** For a few jobs, which a person may read. */
    public static JsonReport indented(OutputStream out) {
        return new JsonReport(out, true);
    }

    public static JsonReport linePerJob(OutputStream out) {
        return new JsonReport(out, false);
    }

    @Override
    public byte[] render(Advice advice, int namesakes) {
        Json.Content job = json -> JobJson.write(json, advice);
        return Json.bytes(indented ? Json.indented(2, job) : job);
    }

    @Override
    public void write(byte[] job) throws IOException {
        jobs.add(job);
    }

    @Override
    public void finish(Totals totals) throws IOException {
        jobs.end("\n  ],\n  \"problems\": " + Json.text(Json.indented(1, json -> problems(json, totals.problems())))
                + ",\n  \"summary\": " + Json.text(Json.indented(1, json -> summary(json, totals))) + "\n}\n");
    }

    static void problems(JsonGenerator json, List<Problem> problems) throws IOException {
        json.writeStartArray();
        for (Problem problem : problems) {
            problem.writeTo(json);
        }
        json.writeEndArray();
    }

    static void summary(JsonGenerator json, Totals totals) throws IOException {
        json.writeStartObject();
        json.writeNumberField("jobs", totals.jobs());
        json.writeObjectFieldStart("jobsByWorstFinding");
        for (Severity severity : Severity.values()) {
            json.writeNumberField(severity.id(), totals.jobsAt(severity));
        }
        json.writeEndObject();
        json.writeNumberField("jobsFitChecked", totals.fitChecked());
        json.writeNumberField("jobsSizeUnknown", totals.sizeUnknown());
        json.writeNumberField("filesWithSizing", totals.filesWithSizing());
        json.writeNumberField("filesRead", totals.filesRead());
        json.writeNumberField("filesPassedOver", totals.passedOver());
        json.writeFieldName("notRead");
        problems(json, totals.notRead());
        json.writeFieldName("unmatchedPaths");
        problems(json, totals.unmatchedPaths());
        json.writeNumberField("accepted", totals.accepted());
        json.writeArrayFieldStart("rules");
        for (Totals.RuleCount count : totals.byRule()) {
            json.writeStartObject();
            json.writeStringField("rule", count.rule());
            json.writeStringField("severity", count.severity().id());
            json.writeNumberField("findings", count.findings());
            json.writeEndObject();
        }
        json.writeEndArray();
        usage(json, "freed", totals.freed());
        usage(json, "added", totals.added());
        json.writeNumberField("jobsNotMeasured", totals.unmeasured());
        json.writeEndObject();
    }

    private static void usage(JsonGenerator json, String name, Usage usage) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("cores", Math.round(usage.cores()));
        json.writeNumberField("memoryMiB", Math.round(usage.memoryMiB()));
        json.writeEndObject();
    }
}
