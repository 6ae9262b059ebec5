package sparkfit.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Severity;
import sparkfit.spark.Spelling;

/** Decides which rules are in force, and at what severity, from their annotations, their ids and the policy. */
final class Catalog {
    private final Policy policy;
    private final Map<String, List<RuleAnnotations>> inForce = new LinkedHashMap<>();
    private final Map<String, List<RuleAnnotations>> replaced = new LinkedHashMap<>();

    /** Built-in rules come first, so that a team's rules with the same id replace them. */
    Catalog(List<RuleAnnotations> rules, Policy policy) {
        this.policy = policy;
        for (RuleAnnotations rule : rules) {
            rule.check();
            if (!rule.id().isEmpty()) {
                add(rule);
            }
        }
        policy.locked().forEach(this::requireKnown);
        policy.rules().forEach((id, change) -> {
            requireKnown(id, change.origin());
            if (essential(id) && (change.off() || change.severity().equals(Optional.of(Severity.INFO)))) {
                throw new ProblemException(
                        change.origin(),
                        id + " keeps the corrected config starting and fitting, so it cannot be off or info");
            }
        });
    }

    void requireKnown(String id, Origin origin) {
        if (!inForce.containsKey(id)) {
            throw new ProblemException(
                    origin,
                    "unknown rule id " + id
                            + Spelling.nearest(id, inForce.keySet(), Math.max(3, id.length() / 2))
                                    .map(near -> "; did you mean " + near + "?")
                                    .orElse("; `sparkfit rules list` shows the ids"));
        }
    }

    /** The rule as the engine runs it; empty if it is off or replaced. */
    Optional<LoadedRule> load(RuleAnnotations rule) {
        String id = rule.id();
        boolean active = id.isEmpty()
                || (!off(id) && rulesOf(id).get(0).file().team() == rule.file().team());
        return active ? Optional.of(loaded(rule, id.isEmpty() ? rule : primary(rulesOf(id)))) : Optional.empty();
    }

    String summaryOf(String id) {
        return doc(rulesOf(id), RuleDoc.State.ON).summary();
    }

    boolean locked(String id) {
        return policy.locked().containsKey(id) || essential(id);
    }

    List<RuleDoc> docs() {
        List<RuleDoc> docs = new ArrayList<>();
        inForce.forEach((id, rules) -> docs.add(doc(rules, off(id) ? RuleDoc.State.OFF : RuleDoc.State.ON)));
        replaced.values().forEach(rules -> docs.add(doc(rules, RuleDoc.State.REPLACED)));
        docs.sort(Comparator.comparing(RuleDoc::id).thenComparing(RuleDoc::state));
        return docs;
    }

    private void add(RuleAnnotations rule) {
        String id = rule.id();
        List<RuleAnnotations> rules = inForce.get(id);
        if (rules != null && rule.file().team() && !rules.get(0).file().team()) {
            if (essential(id)) {
                throw rule.problem(
                        "@id",
                        "cannot replace " + id + ", which keeps the corrected config starting and"
                                + " fitting; give it an id of its own to run beside it");
            }
            replaced.put(id, rules);
            inForce.remove(id);
        }
        inForce.computeIfAbsent(id, unused -> new ArrayList<>()).add(rule);
    }

    private LoadedRule loaded(RuleAnnotations rule, RuleAnnotations primary) {
        Policy.Switch change = policy.rules().get(rule.id());
        Severity written = rule.severity().or(primary::severity).orElse(Severity.WARNING);
        boolean locked = guards(rule);
        return new LoadedRule(
                rule.id(),
                rule.rule().name(),
                rule.file(),
                change == null || rule.has("locked")
                        ? written
                        : change.severity().orElse(written),
                rule.about(),
                primary.text("monitor"),
                rule.has("essential"),
                locked,
                !locked && !policy.locked().containsKey(rule.id()));
    }

    private RuleDoc doc(List<RuleAnnotations> rules, RuleDoc.State state) {
        RuleAnnotations primary = primary(rules);
        Map<String, String> thresholds = new TreeMap<>();
        rules.forEach(
                rule -> loaded(rule, primary).thresholds().forEach(path -> thresholds.put(path, policy.text(path))));
        return new RuleDoc(
                primary.id(),
                loaded(primary, primary).severity(),
                primary.has("summary")
                        ? primary.text("summary")
                        : primary.rule().name(),
                primary.text("why"),
                primary.text("example"),
                primary.origin(),
                primary.file().team(),
                state,
                locked(primary.id()),
                thresholds);
    }

    /** The rule that speaks for an id: the first with a summary. */
    private static RuleAnnotations primary(List<RuleAnnotations> rules) {
        for (RuleAnnotations rule : rules) {
            if (rule.has("summary")) {
                return rule;
            }
        }
        return rules.get(0);
    }

    private List<RuleAnnotations> rulesOf(String id) {
        return Objects.requireNonNull(inForce.get(id));
    }

    private boolean off(String id) {
        Policy.Switch change = policy.rules().get(id);
        return change != null && change.off();
    }

    private boolean essential(String id) {
        return rulesOf(id).stream().anyMatch(Catalog::guards);
    }

    private static boolean guards(RuleAnnotations rule) {
        return rule.has("essential") || rule.has("locked");
    }
}
