package sparkfit.rules;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Remark;
import sparkfit.facts.Shape;

/** What a rule reported when it fired. Most hits are never shown, so the message is filled in only when read. */
public final class RuleHit implements Remark {
    public static final Comparator<RuleHit> WORST_FIRST = Comparator.comparing((RuleHit hit) -> hit.rule.severity())
            .thenComparingDouble(hit -> -hit.stake)
            .thenComparing(hit -> hit.rule.id())
            .thenComparing(RuleHit::key)
            .thenComparing(hit -> hit.rule.name());

    private final LoadedRule rule;
    private final @Nullable Shape shape;
    private final String key;
    private final String template;
    private final Object[] values;
    private final Masking masking;
    private final Map<String, Optional<String>> edits = new LinkedHashMap<>();
    private double stake;
    private boolean shown = true;
    private @Nullable RuleHit veto;
    private @Nullable String topic;

    RuleHit(LoadedRule rule, @Nullable Shape shape, String key, String template, Object[] values, Masking masking) {
        this.rule = rule;
        this.shape = shape;
        this.key = key;
        this.template = template;
        this.values = values;
        this.masking = masking;
    }

    /** A value as text for Spark. The policy's numbers are doubles, and Spark refuses {@code 4.0} as a count. */
    static String written(Object value) {
        return value instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : value.toString();
    }

    @Override
    public Remark set(String editedKey, Object value) {
        edits.put(editedKey, Optional.of(written(value)).filter(text -> !text.isEmpty()));
        return this;
    }

    @Override
    public Remark setAll(Map<String, String> settings) {
        settings.forEach(this::set);
        return this;
    }

    @Override
    public Remark remove(String removedKey) {
        edits.put(removedKey, Optional.empty());
        return this;
    }

    @Override
    public Remark removeAll(List<String> keys) {
        keys.forEach(this::remove);
        return this;
    }

    @Override
    public Remark stake(double percent) {
        stake = Double.isNaN(percent) ? 0 : Math.max(0, Math.min(100, percent));
        return this;
    }

    /** Keeps the hit's edits, but makes no finding of it. */
    RuleHit unshown() {
        shown = false;
        return this;
    }

    /** Records the objection that ruled out the best cure for this hit. */
    public void blockedBy(RuleHit objection) {
        veto = objection;
    }

    public Optional<RuleHit> veto() {
        return Optional.ofNullable(veto);
    }

    public boolean shown() {
        return shown;
    }

    public LoadedRule rule() {
        return rule;
    }

    /** The shape objected to; null for a finding about a key. */
    @Nullable
    public Shape shape() {
        return shape;
    }

    /** Whether it is an error or a warning against this very shape. */
    public boolean objectsTo(Shape other) {
        return shape == other && rule.steers();
    }

    /** The key whose line the finding points at, or the empty text. */
    public String key() {
        Dimension about = rule.about();
        return shape != null && about != null ? about.keyIn(shape) : key;
    }

    /** The rule and what it objects to. Hits with the same topic in different passes are one finding. */
    public String topic() {
        if (topic == null) {
            topic = rule.id() + " " + (shape == null ? key : String.valueOf(rule.about()));
        }
        return topic;
    }

    public String message() {
        return masking.message(rule, template, values);
    }

    /** The new value of each key; empty to remove it. */
    public Map<String, Optional<String>> edits() {
        return edits;
    }

    /** Whether it asks for edits. Those of an info are never made. */
    public boolean drivesEdits() {
        return !edits.isEmpty() && rule.steers();
    }

    public double stakePercent() {
        return stake;
    }
}
