package sparkfit.input.job;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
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

    private static final Pattern REASON = Pattern.compile("(^|\\h)(--|\u2013|\u2014)(\\h|$)");

    private final Set<String> workloads = new HashSet<>();
    private final Map<String, Node> pins = new LinkedHashMap<>();
    private final Map<String, Value> ignores = new LinkedHashMap<>();

    private Directives() {}

    /** The jobs with their pins and ignores added; {@code lastLines} says where each job's text ends. */
    public static List<ParsedJob> apply(Source source, List<ParsedJob> jobs, List<Integer> lastLines) {
        if (jobs.isEmpty() || !source.text().toLowerCase(Locale.ROOT).contains("sparkfit")) {
            return jobs;
        }
        NavigableMap<Integer, Directives> byLastLine = new TreeMap<>();
        lastLines.forEach(last -> byLastLine.computeIfAbsent(last, unused -> new Directives()));
        for (Matcher comment = COMMENT.matcher(source.text()); comment.find(); ) {
            Origin at = source.origin(comment.start());
            Directives owner = Objects.requireNonNullElse(byLastLine.ceilingEntry(at.line()), byLastLine.lastEntry())
                    .getValue();
            owner.read(
                    comment.group(1).toLowerCase(Locale.ROOT), comment.group(2).strip(), at);
        }
        return IntStream.range(0, jobs.size())
                .mapToObj(index -> Objects.requireNonNull(byLastLine.get(lastLines.get(index)))
                        .applyTo(jobs.get(index)))
                .toList();
    }

    private void read(String verb, String rest, Origin at) {
        String[] parts = REASON.split(rest, 2);
        List<String> names = List.of(StringUtils.split(parts[0], ", \t"));
        String reason = parts.length == 1 ? "" : parts[1].strip();
        switch (verb) {
            case "workload" ->
                (names.isEmpty() ? List.of("nothing") : names)
                        .forEach(kind -> workloads.add(Scalars.word(Node.scalar("workload", at, kind), Job.WORKLOADS)));
            case "pin" -> {
                if (names.isEmpty()) {
                    throw new ProblemException(
                            at, "the comment needs a key, as in: sparkfit: pin spark.executor.cores");
                }
                names.forEach(key -> pins.putIfAbsent(key, Node.scalar("pin", at, key)));
            }
            case "ignore" -> {
                if (names.isEmpty() || reason.isEmpty()) {
                    throw new ProblemException(
                            at,
                            "the comment needs a rule and a reason, as in: sparkfit: ignore thin-executor -- not thread-safe");
                }
                names.forEach(id -> ignores.put(id, new Value(reason, at)));
            }
            default -> {
                if (Spelling.nearest(verb, VERBS, 1).isPresent()) {
                    throw new ProblemException(at, "the comment says " + verb + "; " + Spelling.hint(verb, VERBS));
                }
            }
        }
        Scalars.checkSettings(pins.size() + ignores.size(), at);
    }

    private ParsedJob applyTo(ParsedJob parsed) {
        Job job = parsed.job();
        Set<String> pinned = new HashSet<>();
        pins.values()
                .forEach(pin -> pinned.addAll(Exemptions.pins(pin, job.conf().keySet())));
        return parsed.with(job.withScope(Map.of(), pinned, ignores).doing(List.copyOf(workloads)));
    }
}
