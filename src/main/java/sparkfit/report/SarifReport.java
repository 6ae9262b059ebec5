package sparkfit.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.Severity;
import sparkfit.rules.RuleDoc;

/** SARIF 2.1.0, for code-scanning annotations. */
public final class SarifReport implements ReportWriter<List<byte[]>> {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final int FINGERPRINT_BYTES = 16;

    private final FileUris uris = new FileUris();
    private final Map<String, Integer> ruleIndexes = new HashMap<>();
    private final Joiner results;

    public SarifReport(OutputStream out, List<RuleDoc> rules, String version) {
        List<RuleDoc> inForce =
                rules.stream().filter(rule -> rule.state() == RuleDoc.State.ON).toList();
        inForce.forEach(rule -> ruleIndexes.put(rule.id(), ruleIndexes.size()));
        results = new Joiner(
                out,
                "{\"$schema\":\"" + SCHEMA + "\",\"version\":\"2.1.0\",\"runs\":[{\n\"tool\":"
                        + Json.text(json -> tool(json, inForce, version)) + ",\n\"results\":[\n",
                ",\n");
    }

    @Override
    public List<byte[]> render(Advice advice, int namesakes) {
        Job job = advice.job();
        String jobUri = uris.of(job.origin().file());
        return results(advice, jobUri, String.join("\0", jobUri, job.name(), "" + namesakes));
    }

    @Override
    public List<byte[]> renderRuns(Advice advice, int namesakes, String jobKey) {
        return results(advice, uris.of(advice.job().origin().file()), jobKey);
    }

    private List<byte[]> results(Advice advice, String jobUri, String jobIdentity) {
        Job job = advice.job();
        Map<String, Integer> repeats = new HashMap<>();
        List<byte[]> rendered = new ArrayList<>();
        for (Finding finding : advice.findings()) {
            String identity = String.join("\0", jobIdentity, finding.rule(), finding.key());
            byte[] digest = DigestUtils.sha256(identity + "\0" + repeats.merge(identity, 1, Integer::sum));
            String fingerprint = HexFormat.of().formatHex(digest, 0, FINGERPRINT_BYTES);
            Origin at = finding.origin().file().isEmpty() ? job.origin() : finding.origin();
            String uri = at.file().equals(job.origin().file()) ? jobUri : uris.of(at.file());
            rendered.add(Json.bytes(json -> {
                json.writeStartObject();
                result(json, job, finding, fingerprint);
                locations(json, uri, at.line());
                json.writeEndObject();
            }));
        }
        return rendered;
    }

    @Override
    public void write(List<byte[]> job) throws IOException {
        for (byte[] result : job) {
            results.add(result);
        }
    }

    @Override
    public void finish(Totals totals) throws IOException {
        results.end("\n],\n\"invocations\":[" + Json.text(json -> invocation(json, totals)) + "]\n}]}\n");
    }

    private void result(JsonGenerator json, Job job, Finding finding, String fingerprint) throws IOException {
        json.writeStringField("ruleId", finding.rule());
        json.writeNumberField("ruleIndex", ruleIndexes.getOrDefault(finding.rule(), -1));
        json.writeStringField("level", level(finding.severity()));
        message(json, "message", (job.name() + ": " + finding.message() + " " + finding.fix()).strip());
        json.writeObjectFieldStart("partialFingerprints");
        json.writeStringField("sparkfitFinding/v1", fingerprint);
        json.writeEndObject();
    }

    private void invocation(JsonGenerator json, Totals totals) throws IOException {
        json.writeStartObject();
        json.writeBooleanField("executionSuccessful", totals.problems().isEmpty());
        json.writeArrayFieldStart("toolExecutionNotifications");
        notifications(json, "error", totals.problems());
        notifications(json, "warning", totals.notRead());
        json.writeEndArray();
        json.writeEndObject();
    }

    private void notifications(JsonGenerator json, String level, List<Problem> problems) throws IOException {
        for (Problem problem : problems) {
            json.writeStartObject();
            json.writeStringField("level", level);
            message(json, "message", problem.message());
            locations(json, uris.of(problem.origin().file()), problem.origin().line());
            json.writeEndObject();
        }
    }

    private static void tool(JsonGenerator json, List<RuleDoc> rules, String version) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "sparkfit");
        json.writeStringField("version", version);
        json.writeArrayFieldStart("rules");
        for (RuleDoc rule : rules) {
            String why = rule.why().isEmpty() ? rule.summary() : rule.why();
            json.writeStartObject();
            json.writeStringField("id", rule.id());
            message(json, "shortDescription", rule.summary());
            message(json, "fullDescription", why);
            message(json, "help", why + (rule.example().isEmpty() ? "" : "\n\nExample: " + rule.example()));
            json.writeObjectFieldStart("defaultConfiguration");
            json.writeStringField("level", level(rule.severity()));
            json.writeEndObject();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void locations(JsonGenerator json, String uri, int line) throws IOException {
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField("uri", uri);
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        json.writeNumberField("startLine", Math.max(1, line));
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndArray();
    }

    /** In SARIF, single braces are placeholders and {@code [a](b)} is a link. */
    private static void message(JsonGenerator json, String name, String text) throws IOException {
        String literal = text.replace("{", "{{").replace("}", "}}");
        json.writeObjectFieldStart(name);
        json.writeStringField("text", literal.contains("](") ? literal.replaceAll("[\\\\\\[\\]]", "\\\\$0") : literal);
        json.writeEndObject();
    }

    private static String level(Severity severity) {
        return severity == Severity.INFO ? "note" : severity.id();
    }
}
