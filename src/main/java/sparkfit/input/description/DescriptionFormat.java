package sparkfit.input.description;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sparkfit.input.job.FileName;
import sparkfit.input.tree.Outline;
import sparkfit.spark.Spelling;

/** Tells sparkfit's own descriptions, misspelt ones included, from all the other YAML and JSON in a repository. */
public final class DescriptionFormat {
    private static final List<String> PROJECT = List.of("paths", "exclude", "names");
    private static final List<String> PLATFORM_FILE = List.of("platforms", "families", "daemonsets");

    /** Other tools' files often have one of these as their only key at the top. */
    private static final List<String> COMMON = List.of("jobs", "clusters", "cluster");

    /** Keys that leave no doubt, once they stand under {@code job} or {@code cluster}. */
    private static final List<String> TELLING =
            List.of("conf", "metrics", "workload", "instancetype", "dump", "sparkversion", "platformfiles");

    /** Any tool's job may have cores and memory, so those keys count only beside one of these words. */
    private static final Pattern OUR_SUBJECT =
            Pattern.compile("(?i)spark|executor|\\bcl[ustr]{3}\\w*+\"?:|\\bcount\"?:");

    /** In a description, {@code job} and {@code cluster} hold more keys and never a word. */
    private static final Pattern PART_WITH_WORD = Pattern.compile("(?i)\\b(job|cluster)\\w?\"?:\\h*+\"?\\w");

    /** Rule cases, reports, baselines, and project and platform files quote settings without being jobs. */
    public static boolean quotesJobs(Outline outline) {
        Set<String> top = outline.top();
        return !top.contains("job")
                && ((top.contains("cases") && !Collections.disjoint(outline.findNested(), List.of("job", "conf")))
                        || top.containsAll(List.of("schemaversion", "jobs"))
                        || top.contains("baselineversion")
                        || (top.contains("platforms") && PLATFORM_FILE.containsAll(top))
                        || ((top.contains("paths") || top.contains("names")) && PROJECT.containsAll(top)));
    }

    /** Whether a claimed text that cannot be read is a broken description, rather than another tool's file. */
    public static boolean isMeantAsOne(String text) {
        Set<String> nested = Outline.of(text).findNested();
        return setsSparkKeys(nested)
                || TELLING.stream().anyMatch(nested::contains)
                || (nested.contains("nodes") && nested.contains("count"))
                || ((nested.contains("cores") || nested.containsAll(List.of("nodes", "memory")))
                        && OUR_SUBJECT.matcher(text).find())
                || (!PART_WITH_WORD.matcher(text).find()
                        && nested.stream().allMatch(DescriptionFormat::resemblesOwnKey));
    }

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

    private static boolean setsSparkKeys(Set<String> keys) {
        return keys.stream().anyMatch(key -> key.startsWith("spark."));
    }

    private static boolean resemblesOwnKey(String key) {
        return belongsToJob(key)
                || Outline.resemblesPart(key)
                || key.equals("nodes")
                || Spelling.nearest(key, JobReader.KEYS, 1).isPresent();
    }

    private static boolean belongsToJob(String key) {
        return JobReader.KEYS.stream().anyMatch(key::equalsIgnoreCase);
    }
}
