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

/** What one firing of a rule said. Most are about shapes that lose, so the message is filled in only when read. */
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

    /** A value as a rule means it: the policy's numbers are doubles, but Spark refuses {@code 4.0} as a count. */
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

    /** Makes this a reason for edits only, and no finding. */
    RuleHit unshown() {
        shown = false;
        return this;
    }

    /** Records the objection to the best shape that would have answered this one. */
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

    /** The key whose line the finding points at, or the empty text. */
    public String key() {
        Dimension about = rule.about();
        return shape != null && about != null ? about.keyIn(shape) : key;
    }

    /** What the finding is about, however the job spells it: the same topic in a later pass is the same finding. */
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

    /** Whether it has edits that are to be made, which those of an info are not. */
    public boolean drivesEdits() {
        return !edits.isEmpty() && rule.steers();
    }

    public double stakePercent() {
        return stake;
    }
}
