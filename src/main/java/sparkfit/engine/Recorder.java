package sparkfit.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AgendaFilter;
import org.kie.api.runtime.rule.Match;
import sparkfit.facts.Config;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Remark;
import sparkfit.facts.Report;
import sparkfit.facts.Shape;
import sparkfit.spark.Key;
import sparkfit.spark.Reading;

/** Takes down what rules say. Drools asks it before each firing, which is how it knows the rule that speaks. */
final class Recorder implements Report, AgendaFilter {
    /** Far more than a stage needs with thousands of rules. The rules that fire after it are the ones in the loop. */
    private static final int MAX_FIRINGS = 20_000;

    private static final int LOOP_SAMPLE = 500;

    private final List<LoadedRule> looping = new ArrayList<>();
    private final Subject subject;
    private final Config config;
    private final Trace trace;
    private final Masking masking;
    private List<Note> notes = new ArrayList<>();
    private Stage stage = Stage.DERIVE;
    private boolean candidate;
    private int firings;

    /** The watchdog reads it from another thread. */
    private volatile @Nullable LoadedRule speaking;

    Recorder(Subject subject, Config config, Trace trace) {
        this.subject = subject;
        this.config = config;
        this.trace = trace;
        masking = new Masking(subject);
    }

    /** Starts the list that the next firings fill. While a candidate is judged, only vetoes matter. */
    List<Note> begin(Stage next, boolean judgingCandidate) {
        stage = next;
        candidate = judgingCandidate;
        firings = 0;
        notes = new ArrayList<>();
        return notes;
    }

    @Nullable
    LoadedRule speaking() {
        return speaking;
    }

    LoadedRule lastFired() {
        return Objects.requireNonNull(speaking);
    }

    @Override
    public boolean accept(Match match) {
        LoadedRule rule = subject.rules().inForce(match.getRule());
        if (rule == null
                || (candidate && !rule.steers())
                || (rule.ignorable() && subject.job().ignores().containsKey(rule.id()))) {
            return false;
        }
        speaking = rule;
        if (++firings > MAX_FIRINGS) {
            looping.add(rule);
            if (looping.size() > LOOP_SAMPLE) {
                throw new RunMistakes(subject).looping(looping);
            }
        }
        if (!candidate) {
            trace.fired(stage, rule, match);
        }
        return true;
    }

    @Override
    public Remark against(Shape shape, String message, Object... values) {
        if (stage != Stage.JUDGE) {
            throw mistake("objects to a shape in the " + stage.group()
                    + " stage, where that has no effect; remove its agenda-group");
        }
        return note(shape, "", message, values);
    }

    @Override
    public Remark finding(String key, String message, Object... values) {
        return note(null, key, message, values);
    }

    @Override
    public Remark follow(String reason, Object... values) {
        return note(null, "", reason, values).unshown();
    }

    @Override
    public void require(String key, Object value, String why) {
        String wanted = Note.written(value);
        if (!config.has(key)) {
            finding(key, "{} is not set. {}", key, why).set(key, wanted);
        } else if (!means(key, config.get(key), wanted)) {
            finding(key, "{} is {}. {}", key, config.get(key), why).set(key, wanted);
        }
    }

    @Override
    public void forbid(String key, String why) {
        if (config.states(key)) {
            finding(key, "{} is set. {}", key, why).remove(key);
        }
    }

    private boolean means(String name, String written, String wanted) {
        Key key = Key.named(name);
        if (key == null) {
            return written.equals(wanted) || (written.equalsIgnoreCase(wanted) && wanted.matches("true|false"));
        }
        Reading reading = Reading.of(key, written, config.settings().deployment());
        return written.equals(wanted)
                || (reading.refusal() == null
                        && reading.value()
                                == Reading.of(key, wanted, config.settings().deployment())
                                        .value());
    }

    private Note note(@Nullable Shape shape, String key, String message, Object[] values) {
        if (lastFired().id().isEmpty()) {
            throw mistake("reports but has no id; add one below its name, such as @id(\"acme-max-cores\")");
        }
        Note note = new Note(lastFired(), shape, key, String.valueOf(message), values, masking);
        if (!candidate || shape != null) {
            notes.add(note);
        }
        return note;
    }

    private ProblemException mistake(String complaint) {
        return new ProblemException(lastFired().origin(), lastFired().title() + " " + complaint);
    }
}
