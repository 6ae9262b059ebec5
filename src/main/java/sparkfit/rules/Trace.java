package sparkfit.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import sparkfit.facts.Chosen;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.Need;
import sparkfit.facts.Run;
import sparkfit.facts.Setting;
import sparkfit.facts.Shape;

/** The lines that {@code --trace} prints. They never hold a setting's value, which may be a secret. */
public final class Trace {
    /** A fact whose {@code toString} is fit for a trace: short, and free of the job's values. */
    public interface Detailed {}

    private final boolean on;
    private final List<String> lines = new ArrayList<>();

    public Trace(boolean on) {
        this.on = on;
    }

    public boolean on() {
        return on;
    }

    public List<String> lines() {
        return lines;
    }

    public void add(Supplier<String> line) {
        if (on) {
            lines.add(line.get());
        }
    }

    void fired(Stage stage, LoadedRule rule, Supplier<List<Object>> matched) {
        if (on) {
            String facts = matched.get().stream()
                    .map(Trace::name)
                    .filter(name -> !name.isEmpty())
                    .collect(Collectors.joining(", "));
            lines.add("  " + stage.group() + ": \"" + rule.name() + "\""
                    + (rule.id().isEmpty() ? "" : " [" + rule.id() + "]") + (facts.isEmpty() ? "" : " on " + facts));
        }
    }

    private static String name(Object fact) {
        if (fact == null
                || fact instanceof Collection
                || fact.getClass().getName().startsWith("org.drools.")) {
            return "";
        }
        String detail = detail(fact);
        return fact.getClass().getSimpleName() + (detail.isEmpty() ? "" : "(" + detail + ")");
    }

    private static String detail(Object fact) {
        if (fact instanceof Shape || fact instanceof Detailed) {
            return fact.toString();
        } else if (fact instanceof Chosen chosen) {
            return chosen.shape().toString();
        } else if (fact instanceof Run run) {
            return run.shape().toString();
        } else if (fact instanceof Setting setting) {
            return setting.key();
        } else if (fact instanceof Need need) {
            return need.cause();
        } else if (fact instanceof Job job) {
            return job.name();
        }
        return fact instanceof Cluster cluster ? cluster.manager() : "";
    }
}
