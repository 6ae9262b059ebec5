package sparkfit.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.engine.Figures;
import sparkfit.engine.Finding;
import sparkfit.facts.Metrics;
import sparkfit.facts.PartitionRange;

/** Advice for programs. */
public final class JsonReport {
    private static final int SCHEMA_VERSION = 1;
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator json;

    private JsonReport(JsonGenerator json) {
        this.json = json;
    }

    public static String render(List<Advice> jobs) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            Separators separators = Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator("")
                    .withObjectEmptySeparator("");
            json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            json.writeStartObject();
            json.writeNumberField("schemaVersion", SCHEMA_VERSION);
            json.writeArrayFieldStart("jobs");
            for (Advice advice : jobs) {
                new JsonReport(json).job(advice);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("problems");
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text + "\n";
    }

    private void job(Advice advice) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", advice.job().name());
        String file = advice.job().origin().file();
        json.writeStringField("file", file.isEmpty() ? null : file);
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
        figures("current", Figures.of(advice.current()));
        figures("recommended", advice.starts() ? Figures.of(advice.recommended()) : null);
        partitions(advice.partitions());
        metrics(advice.job().metrics());
        json.writeArrayFieldStart("assumptions");
        for (String assumption : advice.assumptions()) {
            json.writeString(assumption);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void finding(Finding finding) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", finding.rule());
        json.writeStringField("severity", finding.severity().id());
        json.writeStringField("message", finding.message());
        json.writeStringField("fix", finding.fix().isEmpty() ? null : finding.fix());
        json.writeStringField("key", finding.key().isEmpty() ? null : finding.key());
        json.writeStringField(
                "file",
                finding.origin().file().isEmpty() ? null : finding.origin().file());
        number(
                "line",
                finding.origin().line() == 0
                        ? null
                        : Long.valueOf(finding.origin().line()));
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

    private void figures(String name, @Nullable Figures figures) throws IOException {
        if (figures == null) {
            json.writeNullField(name);
            return;
        }
        json.writeObjectFieldStart(name);
        number("cores", figures.cores());
        number("heapMiB", figures.heapMiB());
        number("overheadMiB", figures.overheadMiB());
        number("containerMiB", figures.containerMiB());
        number("executors", figures.executors());
        number("placed", figures.placed());
        number("slots", figures.slots());
        json.writeEndObject();
    }

    private void partitions(@Nullable PartitionRange range) throws IOException {
        if (range == null) {
            json.writeNullField("partitions");
            return;
        }
        json.writeObjectFieldStart("partitions");
        number("min", range.min());
        number("max", range.max());
        json.writeEndObject();
    }

    private void metrics(@Nullable Metrics metrics) throws IOException {
        if (metrics == null) {
            json.writeNullField("metrics");
            return;
        }
        json.writeObjectFieldStart("metrics");
        number("tasks", null);
        number("failedTasks", null);
        number("taskTimeMs", metrics.taskTimeMs());
        number("gcTimeMs", metrics.gcTimeMs());
        number("diskSpillBytes", metrics.diskSpillBytes());
        number("memorySpillBytes", metrics.memorySpillBytes());
        number("containerKills", metrics.containerKills());
        number("heapOutOfMemory", metrics.heapOutOfMemory());
        json.writeEndObject();
    }

    private void number(String name, @Nullable Long value) throws IOException {
        if (value == null) {
            json.writeNullField(name);
        } else {
            json.writeNumberField(name, value);
        }
    }
}
