package sparkfit.engine.compile;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.base.definitions.InternalKnowledgePackage;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.TypeDeclaration;
import org.kie.api.definition.rule.Global;
import org.kie.api.definition.rule.Rule;
import org.kie.api.definition.type.Role;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Report;

/** Refuses the parts of DRL that outlive a pass, and would let one job's advice depend on the job before it. */
final class Unsupported {
    private static final Map<String, String> GLOBALS =
            Map.of("report", Report.class.getName(), "policy", Policy.class.getName());

    private Unsupported() {}

    static void check(InternalKnowledgePackage compiled, List<RuleFile> files) {
        for (Global global : compiled.getGlobalVariables()) {
            String type = GLOBALS.get(global.getName());
            if (!global.getType().equals(type)) {
                throw problem(
                        files,
                        "global\\s+\\S+\\s+" + Pattern.quote(global.getName()) + "\\b",
                        type == null
                                ? "the only globals are report and policy; insert a fact in place of "
                                        + global.getName()
                                : "the global " + global.getName() + " is a " + type + ", not a " + global.getType());
            }
        }
        if (!List.of(EntryPointId.DEFAULT.getEntryPointId()).containsAll(compiled.getEntryPointIds())
                || compiled.getRules().stream().anyMatch(rule -> usesEntryPoint(((RuleImpl) rule).getLhs()))) {
            throw problem(files, "entry-point", "rules have no entry points of their own; insert a fact");
        }
        for (TypeDeclaration type : compiled.getTypeDeclarations().values()) {
            if (type.getRole() == Role.Type.EVENT) {
                throw problem(
                        files,
                        "@[rR]ole",
                        type.getTypeName() + " is an event, but no time passes for a job; remove its @role");
            }
        }
        for (Rule rule : compiled.getRules()) {
            if (((RuleImpl) rule).getTimer() != null) {
                throw problem(
                        files,
                        "\\b(timer|duration)\\s*[(0-9]",
                        "rule \"" + rule.getName() + "\" has a timer, but no time passes for a job; remove it");
            }
        }
    }

    private static boolean usesEntryPoint(RuleConditionElement element) {
        return element instanceof EntryPointId source
                ? !source.equals(EntryPointId.DEFAULT)
                : element.getNestedElements().stream().anyMatch(Unsupported::usesEntryPoint);
    }

    /** Compiled rules keep no lines, so the problem is placed where the text first matches. */
    private static ProblemException problem(List<RuleFile> files, String written, String complaint) {
        for (RuleFile file : files) {
            Matcher found = Pattern.compile(written).matcher(file.text());
            if (found.find()) {
                return new ProblemException(file.originAt(found.start()), complaint);
            }
        }
        return new ProblemException(files.get(0).originAt(0), complaint);
    }
}
