package sparkfit.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.Reserve;
import sparkfit.facts.Value;
import sparkfit.rules.JobOnCluster;
import sparkfit.rules.Masking;
import sparkfit.rules.Template;
import sparkfit.sizing.Corrected;
import sparkfit.sizing.Correction;
import sparkfit.sizing.Edit;
import sparkfit.sizing.Edits;
import sparkfit.sizing.PassResult;
import sparkfit.spark.Key;
import sparkfit.spark.Secrets;

/** Puts the passes of a correction together into advice. */
record AdviceBuilder(JobOnCluster subject, List<PassResult> passes, Edits edits) {
    static Advice correcting(JobOnCluster subject, boolean traced) {
        Corrected corrected = Correction.of(subject, traced);
        return new AdviceBuilder(subject, corrected.passes(), corrected.edits()).advice(corrected.trace());
    }

    private Advice advice(List<String> trace) {
        PassResult last = passes.get(passes.size() - 1);
        boolean starts = last.starts();
        Map<String, Change> changes = starts ? changes() : Map.of();
        Findings findings = new Findings(subject.job(), passes, changes);
        return new Advice(
                subject.job(),
                subject.cluster(),
                findings.ranked(),
                starts,
                List.copyOf(changes.values()),
                starts ? conf(changes) : Map.of(),
                passes.get(0).shape(),
                starts ? last.shape() : null,
                Figures.of(passes.get(0).shape()),
                Figures.of(starts ? last.shape() : null),
                starts ? last.partitions() : null,
                assumptions(last.reserve()),
                findings.watch(),
                List.copyOf(trace));
    }

    private Map<String, Change> changes() {
        Masking masking = new Masking(subject);
        Map<String, Change> changes = new HashMap<>();
        edits.lastEdits().forEach((key, edit) -> {
            String from = text(subject.job().conf().get(key));
            String to = text(edits.conf().get(key));
            if (!Objects.equals(from, to)) {
                changes.put(
                        key,
                        new Change(
                                key,
                                from == null ? null : replaced(edit, from),
                                to == null ? null : masking.written(edit.rule(), key, to),
                                edit.rule().id(),
                                edit.reason().get(),
                                to));
            }
        });
        return inOrder(changes);
    }

    private Map<String, String> conf(Map<String, Change> changes) {
        Map<String, String> conf = new HashMap<>();
        edits.conf().forEach((key, value) -> {
            Change change = changes.get(key);
            if (change != null) {
                conf.put(key, change.to());
            } else if (Key.named(key) != null) {
                conf.put(key, Secrets.shown(key, value.text()));
            }
        });
        return Collections.unmodifiableMap(inOrder(conf));
    }

    /** Sizing keys in the order that people write them, then the others by name. */
    private static <V> Map<String, V> inOrder(Map<String, V> byKey) {
        Map<Key, V> sizing = new EnumMap<>(Key.class);
        Map<String, V> others = new TreeMap<>();
        byKey.forEach((name, value) -> {
            Key key = Key.named(name);
            if (key == null) {
                others.put(name, value);
            } else {
                sizing.put(key, value);
            }
        });
        Map<String, V> ordered = new LinkedHashMap<>();
        sizing.forEach((key, value) -> ordered.put(key.id(), value));
        ordered.putAll(others);
        return ordered;
    }

    private List<String> assumptions(Reserve reserve) {
        Cluster cluster = subject.cluster();
        Job job = subject.job();
        List<String> assumptions = new ArrayList<>(cluster.assumptions());
        assumptions.addAll(job.assumptions());
        if (job.local()) {
            assumptions.add("a local master, so the driver is the executor");
        } else if (!cluster.nodesKnown()) {
            assumptions.add("no nodes are known, so fit was not checked");
        }
        for (NodeGroup group : cluster.groups()) {
            if (group.offeredMiB() == null) {
                assumptions.add(Template.fill(
                        "a node keeps {core} and {size} for its system (state allocatable to be sure)",
                        group.offeredMilliCores() == null ? reserve.coresOf(group.hardware()) : 0,
                        reserve.memoryOf(group.hardware())));
                break;
            }
        }
        for (String id : job.ignores().keySet()) {
            if (subject.rules().locked(id)) {
                assumptions.add(id + " is locked, so the job's ignore does not silence it");
            }
        }
        return List.copyOf(assumptions);
    }

    private static @Nullable String text(@Nullable Value value) {
        return value == null ? null : value.text();
    }

    /** The built-in rules change only what bears on size, so a figure that they replace is harmless. */
    private static String replaced(Edit edit, String old) {
        return !edit.rule().team() && Secrets.isFigure(old) ? old : Secrets.shown(edit.key(), old);
    }
}
