package sparkfit.input.description;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import sparkfit.input.job.Described;
import sparkfit.input.job.FileName;
import sparkfit.input.job.JobFormat;
import sparkfit.input.tree.Outline;

/** Tells sparkfit's own descriptions, misspelt ones included, from all the other YAML and JSON in a repository. */
public final class DescriptionFormat implements JobFormat {
    /** Rule cases, reports and baselines quote jobs without being any. */
    private static final List<String> QUOTING = List.of("cases", "schemaversion", "baselineversion");

    /** Other tools' files often have just such a key. */
    private static final List<String> COMMON = List.of("jobs", "clusters", "cluster");

    public static boolean quotesJobs(Outline outline) {
        return !outline.top().contains("job") && QUOTING.stream().anyMatch(outline.top()::contains);
    }

    @Override
    public boolean claims(FileName name, String text) {
        if (!name.mayBe(FileName.Kind.DATA) || (name.kind() == FileName.Kind.BARE && !text.contains("spark."))) {
            return false;
        }
        Outline outline = Outline.of(text);
        Set<String> top = outline.top();
        if (top.isEmpty()) {
            Set<String> nested = outline.findNested();
            // A list of jobs, or a template that opens with a brace.
            return nested.contains("job") && nested.contains("conf") && setsSparkKeys(nested);
        }
        if (quotesJobs(outline)) {
            return false;
        }
        boolean onlyParts = top.stream().allMatch(Outline::resemblesPart);
        boolean unindented =
                top.contains("job") && top.stream().allMatch(key -> Outline.resemblesPart(key) || belongsToJob(key));
        if (unindented || (onlyParts && !COMMON.containsAll(top))) {
            return true;
        }
        Set<String> nested = outline.findNested();
        boolean settings = setsSparkKeys(nested);
        if (onlyParts ? settings : settings && top.stream().allMatch(DescriptionFormat::belongsToJob)) {
            return true;
        }
        boolean nodes = nested.contains("nodes")
                && Stream.of("cores", "memory", "instancetype").anyMatch(nested::contains);
        boolean conf = (nested.contains("conf") || top.contains("conf")) && (settings || top.contains("job"));
        return (nodes || conf) && top.stream().anyMatch(Outline::resemblesPart);
    }

    @Override
    public List<Described> read(String text, String file, Map<String, String> variables) {
        return Description.parse(text, file, variables).jobs();
    }

    private static boolean setsSparkKeys(Set<String> keys) {
        return keys.stream().anyMatch(key -> key.startsWith("spark."));
    }

    private static boolean belongsToJob(String key) {
        return JobReader.KEYS.stream().anyMatch(key::equalsIgnoreCase);
    }
}
