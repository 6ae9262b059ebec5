package sparkfit.report;

import java.io.OutputStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import sparkfit.engine.Advice;
import sparkfit.facts.Cluster;
import sparkfit.facts.Fit;
import sparkfit.facts.Shape;
import sparkfit.files.Resource;
import sparkfit.rules.RuleDoc;
import sparkfit.spark.Key;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;
import sparkfit.spark.Secrets;

/**
 * One page that needs nothing else. The results are JSON inside it, and its script draws only what is in view, as
 * text.
 */
public final class HtmlReport extends StreamedReport {
    private static final String DATA = "@DATA@";
    private static final String PAGE = HtmlPage.of(
            "sparkfit report",
            "",
            resource("elements.js") + resource("job.js") + resource("report.js"),
            resource("report.html"));

    private final List<RuleDoc> rules;

    public HtmlReport(OutputStream out, List<RuleDoc> rules) {
        super(out, StringUtils.substringBefore(PAGE, DATA) + "{\"jobs\":[\n", ",\n");
        this.rules = rules;
    }

    @Override
    public String render(Advice advice, int namesakes) {
        Json before = new Json();
        advice.job().conf().forEach((key, value) -> {
            if (Key.named(key) != null) {
                before.put(key, Secrets.shown(key, value.text()));
            }
        });
        Json job = new Json()
                .put("job", JobJson.of(advice))
                .put("cluster", TextReport.cluster(advice))
                .put("before", before)
                .put("starts", advice.starts())
                .put("flags", String.join(" ", SubmitFlags.of(advice)))
                .put("note", advice.starts() ? SubmitFlags.byHand(advice).orElse("") : SubmitFlags.noConfig(advice));
        if (advice.current() != null && advice.now().placed() != null) {
            job.put("nodeNow", packing(advice.current(), advice.cluster()));
        }
        if (advice.recommended() != null
                && advice.advised().placed() != null
                && !advice.changes().isEmpty()) {
            job.put("nodeAdvised", packing(advice.recommended(), advice.cluster()));
        }
        return embedded(job);
    }

    @Override
    String tail(Totals totals) {
        List<List<String>> summaries = rules.stream()
                .filter(rule -> rule.state() == RuleDoc.State.ON)
                .map(rule -> List.of(rule.id(), rule.summary()))
                .toList();
        return "\n],\n\"problems\":" + embedded(JsonReport.problems(totals.problems())) + ",\n\"summary\":"
                + embedded(JsonReport.summary(totals)) + ",\n\"rules\":" + embedded(summaries) + "}"
                + StringUtils.substringAfter(PAGE, DATA);
    }

    /** How the shape's executors fill one node of the group that takes most of them. The nodes must be known. */
    private static Json packing(Shape shape, Cluster cluster) {
        List<Scheduler.Pool> pools = shape.scheduler().pools();
        Fit fit = shape.fit();
        Scheduler.Pool pool =
                Collections.max(pools, Comparator.comparingLong(each -> each.nodes() * fit.perNode(each)));
        Resources hardware = cluster.groups().get(pools.indexOf(pool)).hardware();
        return new Json()
                .put("nodeMiB", hardware.memoryMiB())
                .put("offeredMiB", pool.offer().memoryMiB())
                .put("nodeCores", hardware.cores())
                .put("executors", Math.min(shape.placed(), fit.perNode(pool)))
                .put("cores", shape.requestedCores())
                .put("heapMiB", shape.heapMiB())
                .put("containerMiB", shape.containerMiB());
    }

    /** With no angle bracket left, no text can end the script element that holds it. */
    private static String embedded(Object content) {
        return Json.text(content).replace("<", "\\u003c");
    }

    private static String resource(String name) {
        return Resource.text(HtmlReport.class, name);
    }
}
