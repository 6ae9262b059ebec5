package sparkfit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.bench.Census.Result;
import sparkfit.bench.Census.Verdict;
import sparkfit.facts.Job;
import sparkfit.facts.Unresolved;
import sparkfit.input.job.ParsedJob;
import sparkfit.report.ClusterSummary;
import sparkfit.spark.Key;
import sparkfit.spark.Size;

/** One job of a census, by column. A figure is {@code -} where it is unset, and {@code ?} where it cannot be known. */
record CensusRow(Map<String, String> cells) {
    private static final List<String> COLUMNS = List.of(
            "repo",
            "path",
            "line",
            "how_written",
            "cores",
            "heap",
            "executors",
            "overhead",
            "driver_heap",
            "node_type",
            "node_count");
    private static final Pattern NO_HEAP = Pattern.compile("not heap|memory is (the pod|a) limit");
    private static final Result RIGHT = new Result(Verdict.RIGHT, "");

    static List<CensusRow> all(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        List<String> header = lines.isEmpty()
                ? List.of()
                : List.of(lines.get(0).replace("\uFEFF", "").split("\t"));
        if (!header.containsAll(COLUMNS)) {
            throw new IllegalArgumentException(file + ":1: expected the columns " + String.join(", ", COLUMNS));
        }
        List<CensusRow> rows = new ArrayList<>();
        for (int at = 1; at < lines.size(); at++) {
            if (lines.get(at).isBlank()) {
                continue;
            }
            String[] values = lines.get(at).split("\t", -1);
            if (values.length != header.size() || !values[header.indexOf("line")].matches("\\d{1,9}")) {
                throw new IllegalArgumentException(
                        file + ":" + (at + 1) + ": expected " + header.size() + " cells, with a number as the line");
            }
            Map<String, String> cells = new HashMap<>();
            header.forEach(column -> cells.put(column, values[header.indexOf(column)].strip()));
            rows.add(new CensusRow(cells));
        }
        return rows;
    }

    /** The repository's name without its owner. */
    String folder() {
        return cell("repo").substring(cell("repo").lastIndexOf('/') + 1);
    }

    String path() {
        return cell("path");
    }

    int line() {
        return Integer.parseInt(cell("line"));
    }

    /** The worst verdict on any figure, with all the figures that are not right. */
    Result compare(ParsedJob parsed) {
        Job job = parsed.job();
        ClusterSummary cluster = ClusterSummary.of(parsed.cluster());
        List<Result> figures = List.of(
                setting("cores", job, Key.CORES),
                setting("heap", job, Key.HEAP),
                setting("executors", job, Key.INSTANCES, Key.MAX_EXECUTORS),
                setting("overhead", job, Key.OVERHEAD, Key.OLD_OVERHEAD, Key.OVERHEAD_FACTOR),
                setting("driver_heap", job, Key.DRIVER_HEAP),
                nodes("node_type", cluster.instanceType()),
                nodes("node_count", Objects.toString(cluster.nodes(), "")));
        return new Result(
                figures.stream()
                        .map(Result::verdict)
                        .max(Comparator.naturalOrder())
                        .orElseThrow(),
                figures.stream()
                        .map(Result::detail)
                        .filter(detail -> !detail.isEmpty())
                        .collect(Collectors.joining("; ")));
    }

    private Result setting(String column, Job job, Key... keys) {
        String expected = cell(column);
        List<String> values = Stream.of(keys)
                .filter(key -> job.conf().containsKey(key.id()) && !unknown(job, key))
                .map(key ->
                        Objects.requireNonNull(job.conf().get(key.id())).text().strip())
                .toList();
        boolean matches = values.stream().anyMatch(value -> same(expected, value));
        if (column.endsWith("heap") && NO_HEAP.matcher(cell("how_written")).find()) {
            return matches ? new Result(Verdict.MISREAD, column + ": " + expected + " is no heap") : RIGHT;
        }
        if (!values.isEmpty()) {
            return matches ? RIGHT : differs(Verdict.MISREAD, column, values.get(0));
        }
        // The cores and count of workers that are kept ready are no more a job's than their memory is.
        if (expected.equals("-") || cell("how_written").contains("worker size")) {
            return RIGHT;
        }
        boolean unknown = Stream.of(keys).anyMatch(key -> unknown(job, key))
                || job.unresolved().stream().anyMatch(Unresolved::options);
        if (!unknown) {
            return differs(Verdict.MISREAD, column, "unset");
        }
        return expected.equals("?") ? RIGHT : differs(Verdict.PARTLY, column, "unknown");
    }

    private Result nodes(String column, String found) {
        String expected = cell(column);
        if (found.isEmpty()) {
            boolean onlyFamily = cell("how_written").contains("node family only");
            return expected.matches("[-?]") || onlyFamily ? RIGHT : differs(Verdict.PARTLY, column, "unknown");
        }
        // Of a range, sparkfit keeps the most that there may be.
        return found.equalsIgnoreCase(expected.replaceFirst("^\\d+-(?=\\d+$)", ""))
                ? RIGHT
                : differs(Verdict.MISREAD, column, found);
    }

    private static boolean unknown(Job job, Key key) {
        return job.unresolved().stream().anyMatch(part -> part.keys().contains(key.id()))
                || job.source().unmodelled().stream()
                        .anyMatch(part -> part.keys().contains(key.id()));
    }

    /** A census gives a figure as it is written, so it may lack the unit that a template adds. */
    private static boolean same(String expected, String value) {
        Optional<Size> size = Size.parseTyped(expected);
        return size.isPresent()
                ? size.equals(Size.parse(value, Size.MIB))
                : value.replaceFirst("(?i)[gm]b?$", "").equals(expected.replaceFirst("\\h*vCPU$", ""));
    }

    private Result differs(Verdict verdict, String column, String found) {
        return new Result(verdict, column + ": " + found + ", not " + cell(column));
    }

    private String cell(String column) {
        return Objects.requireNonNull(cells.get(column));
    }
}
