package sparkfit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares what sparkfit reads with a census of real jobs. Start it with {@code bin/census TSV CHECKOUTS}. */
public final class Census {
    /** What became of a row, from best to worst. */
    enum Verdict {
        RIGHT("read right"),
        PARTLY("read in part"),
        MISREAD("misread"),
        LISTED("listed as not read"),
        SILENT("silent"),
        NO_FILE("not checked out");

        private final String words;

        Verdict(String words) {
            this.words = words;
        }
    }

    /** A verdict, and the figures that led to it. */
    record Result(Verdict verdict, String detail) {}

    private Census() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 2
                || !Files.isRegularFile(Path.of(arguments[0]))
                || !Files.isDirectory(Path.of(arguments[1]))) {
            System.err.println("usage: bin/census TSV CHECKOUTS, a census file and a folder of repositories");
            System.exit(2);
        }
        try {
            System.out.print(report(CensusRow.all(Path.of(arguments[0])), Path.of(arguments[1])));
        } catch (IllegalArgumentException malformed) {
            System.err.println(malformed.getMessage());
            System.exit(2);
        }
    }

    /** A line for each row, and then the totals. */
    static String report(List<CensusRow> rows, Path checkouts) throws IOException {
        StringBuilder report = new StringBuilder();
        Map<Path, Checkout> read = new HashMap<>();
        Map<Verdict, Integer> totals = new EnumMap<>(Verdict.class);
        for (CensusRow row : rows) {
            Path folder = checkouts.resolve(row.folder()).toAbsolutePath().normalize();
            Path file = folder.resolve(row.path());
            Result result = new Result(Verdict.NO_FILE, "");
            if (Files.isRegularFile(file)) {
                if (!read.containsKey(folder)) {
                    read.put(folder, new Checkout(folder));
                }
                result = read.get(folder).judge(row, file);
            }
            totals.merge(result.verdict(), 1, Integer::sum);
            report.append("%s\t%s/%s:%d\t%s\n"
                    .formatted(result.verdict().words, row.folder(), row.path(), row.line(), result.detail()));
        }
        report.append('\n').append(rows.size()).append(" rows\n");
        for (Verdict verdict : Verdict.values()) {
            int count = totals.getOrDefault(verdict, 0);
            report.append("%d %s (%d%%)\n".formatted(count, verdict.words, 100 * count / Math.max(1, rows.size())));
        }
        return report.toString();
    }
}
