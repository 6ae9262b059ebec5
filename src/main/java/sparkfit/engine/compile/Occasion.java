package sparkfit.engine.compile;

import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import sparkfit.facts.Activity;
import sparkfit.facts.Cluster;
import sparkfit.facts.Doubt;
import sparkfit.facts.Job;
import sparkfit.facts.ManagedWorkers;
import sparkfit.facts.Metrics;
import sparkfit.facts.Run;
import sparkfit.facts.RunStage;
import sparkfit.facts.Symptom;

/** A reason for facts that most jobs lack. A built-in file whose every rule needs such a fact is loaded on demand. */
public enum Occasion {
    RUNS,
    MANAGED_WORKERS;

    public boolean arisesFor(Job job, Cluster cluster) {
        return this == RUNS ? job.metrics() != null : cluster.ownsExecutors();
    }

    /** Whether the conditions can hold only on this occasion. */
    boolean neededBy(RuleConditionElement conditions) {
        if (conditions instanceof GroupElement group) {
            return (group.isAnd() || group.isExists())
                    && group.getChildren().stream().anyMatch(this::neededBy);
        }
        return conditions instanceof Pattern pattern
                && pattern.getSource() == null
                && pattern.getObjectType() instanceof ClassObjectType type
                && facts().contains(type.getClassType());
    }

    private List<Class<?>> facts() {
        return this == RUNS
                ? List.of(Metrics.class, Run.class, RunStage.class, Symptom.class, Activity.class, Doubt.class)
                : List.of(ManagedWorkers.class);
    }
}
