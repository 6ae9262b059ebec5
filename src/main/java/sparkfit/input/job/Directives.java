package sparkfit.input.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Value;
import sparkfit.input.text.Source;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.Spelling;

/** Comments such as {@code # sparkfit: pin KEY}. Each belongs to the job that it stands in, else to the next one. */
public final class Directives {
    private static final Pattern COMMENT =
            Pattern.compile("(?i)(?<![^\\s`])#\\h*sparkfit\\h*:\\h*([a-z]+)\\b([^\\r\\n`]*)");
    private static final List<String> VERBS = List.of("ignore", "pin", "workload");

    private Directives() {}

    /** The jobs with their pins and ignores added; {@code lastLines} says where each job's text ends. */
    public static List<Described> apply(Source source, List<Described> jobs, List<Integer> lastLines) {
        if (jobs.isEmpty() || !Strings.CI.contains(source.text(), "sparkfit")) {
            return jobs;
        }
        List<Described> result = new ArrayList<>(jobs);
        for (Matcher comment = COMMENT.matcher(source.text()); comment.find(); ) {
            Origin at = source.origin(comment.start());
            int owner = lastLines.stream()
                    .filter(last -> last >= at.line())
                    .min(Comparator.naturalOrder())
                    .orElseGet(() -> Collections.max(lastLines));
            String verb = comment.group(1).toLowerCase(Locale.ROOT);
            for (int index = 0; index < jobs.size(); index++) {
                if (lastLines.get(index) == owner) {
                    Described described = result.get(index);
                    result.set(
                            index, described.with(follow(verb, comment.group(2).strip(), at, described.job())));
                }
            }
        }
        return result;
    }

    private static Job follow(String verb, String rest, Origin at, Job job) {
        if (!VERBS.contains(verb)) {
            if (Spelling.nearest(verb, VERBS, 1).isEmpty()) {
                return job;
            }
            throw new ProblemException(at, "the comment says " + verb + "; " + Spelling.hint(verb, VERBS));
        }
        String[] parts = rest.split("(^|\\h)(--|\u2013|\u2014)(\\h|$)", 2);
        List<String> names = List.of(StringUtils.split(parts[0], ", \t"));
        String reason = parts.length == 1 ? "" : parts[1].strip();
        if (verb.equals("workload")) {
            return job.doing((names.isEmpty() ? List.of("nothing") : names)
                    .stream()
                            .map(kind -> Scalars.word(Node.scalar("workload", at, kind), Job.WORKLOADS))
                            .toList());
        }
        if (verb.equals("pin")) {
            if (names.isEmpty()) {
                throw new ProblemException(at, "the comment needs a key, as in: sparkfit: pin spark.executor.cores");
            }
            Set<String> pins = new HashSet<>();
            names.forEach(key -> pins.addAll(
                    Exemptions.pins(Node.scalar("pin", at, key), job.conf().keySet())));
            return job.withScope(Map.of(), pins, Map.of());
        }
        if (names.isEmpty() || reason.isEmpty()) {
            throw new ProblemException(
                    at,
                    "the comment needs a rule and a reason, as in: sparkfit: ignore thin-executor -- not thread-safe");
        }
        Map<String, Value> ignores = new LinkedHashMap<>();
        names.forEach(id -> ignores.put(id, new Value(reason, at)));
        return job.withScope(Map.of(), Set.of(), ignores);
    }
}
