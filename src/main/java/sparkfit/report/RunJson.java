package sparkfit.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.facts.Activity;
import sparkfit.facts.Metrics;
import sparkfit.facts.Scaling;

/** The logs behind a job's advice, and the estimate for the heaviest, as fields of the job's JSON object. */
final class RunJson {
    private static final double DECIMALS = 1e6;

    private RunJson() {}

    static void write(JsonGenerator json, Advice advice, Metrics metrics) throws IOException {
        if (metrics.activity().logged()) {
            json.writeArrayFieldStart("runs");
            for (Metrics run : metrics.runs()) {
                run(json, run);
            }
            json.writeEndArray();
        }
        if (metrics.activity().hasScaling()) {
            estimate(json, advice, metrics.activity());
        }
    }

    private static void run(JsonGenerator json, Metrics metrics) throws IOException {
        Activity run = metrics.activity();
        json.writeStartObject();
        json.writeStringField("log", run.log());
        Json.optional(json, "application", run.application());
        json.writeBooleanField("whole", run.whole());
        json.writeBooleanField("failed", run.failed());
        json.writeNumberField("durationMs", run.durationMs());
        Json.number(json, "taskTimeMs", metrics.taskTimeMs());
        Json.number(json, "slots", run.slots() == 0 ? null : Long.valueOf(run.slots()));
        decimal(json, "busyPercent", run.busyPercent());
        Json.number(json, "peakHeapBytes", metrics.peakHeapBytes());
        json.writeEndObject();
    }

    private static void estimate(JsonGenerator json, Advice advice, Activity run) throws IOException {
        Scaling scaling = run.scaling();
        json.writeObjectFieldStart("estimate");
        Json.optional(json, "withheldBecause", scaling.withheldBecause());
        decimal(
                json,
                "missPercent",
                scaling.points().isEmpty() || !run.logged() ? null : Double.valueOf(scaling.missPercent()));
        json.writeArrayFieldStart("points");
        for (SlotCost row : SlotCost.of(advice, run)) {
            json.writeStartObject();
            json.writeNumberField("slots", row.slots());
            json.writeNumberField("runTimeMs", row.runTimeMs());
            decimal(json, "coreHours", row.coreHours());
            decimal(json, "cost", row.cost());
            json.writeBooleanField("recorded", row.recorded());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void decimal(JsonGenerator json, String name, @Nullable Double value) throws IOException {
        if (value == null) {
            json.writeNullField(name);
        } else {
            json.writeNumberField(name, BigDecimal.valueOf(Math.rint(value * DECIMALS) / DECIMALS));
        }
    }
}
