package sparkfit.rules.drools;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeDeclarationDescr;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Report;
import sparkfit.rules.RuleFile;

/**
 * Refuses the parts of DRL that could never work here: no time passes for a job, and nothing else feeds its session.
 *
 * @param types finds a class by the name that the file gives it
 */
record Unsupported(RuleFile file, Function<String, Optional<Class<?>>> types) {
    private static final Map<String, Class<?>> GLOBALS = Map.of("report", Report.class, "policy", Policy.class);
    private static final String NO_ENTRY_POINTS = "rules have no entry points of their own; insert a fact";

    void check(PackageDescr tree) {
        tree.getGlobals().forEach(this::checkGlobal);
        tree.getEntryPointDeclarations().forEach(declared -> refuse(declared, NO_ENTRY_POINTS));
        tree.getTypeDeclarations().forEach(this::checkType);
        tree.getAttributes().forEach(attribute -> checkAttribute(attribute, "the package"));
        tree.getRules().forEach(this::checkRule);
    }

    private void checkGlobal(GlobalDescr global) {
        String name = global.getIdentifier();
        Class<?> type = GLOBALS.get(name);
        if (type == null) {
            refuse(global, "the only globals are report and policy; insert a fact in place of " + name);
        } else if (!types.apply(global.getType()).equals(Optional.of(type))) {
            refuse(global, "the global " + name + " is a " + type.getName() + ", not a " + global.getType());
        }
    }

    private void checkType(TypeDeclarationDescr type) {
        for (AnnotationDescr annotation : type.getAnnotations()) {
            if (annotation.getName().equalsIgnoreCase("role")
                    && String.valueOf(annotation.getValue()).matches("(?i).*event.*")) {
                refuse(type, type.getTypeName() + " is an event, but no time passes for a job; remove its @role");
            }
        }
    }

    private void checkRule(RuleDescr rule) {
        rule.getAttributes().values().forEach(each -> checkAttribute(each, "rule \"" + rule.getName() + "\""));
        for (BaseDescr node : Conditions.within(rule.getLhs()).toList()) {
            if (node instanceof PatternDescr pattern && pattern.getSource() instanceof EntryPointDescr) {
                refuse(pattern, NO_ENTRY_POINTS);
            }
        }
    }

    private void checkAttribute(AttributeDescr attribute, String owner) {
        if (attribute.getName().equals("timer") || attribute.getName().equals("duration")) {
            refuse(attribute, owner + " has a timer, but no time passes for a job; remove it");
        }
    }

    private void refuse(BaseDescr part, String complaint) {
        throw new ProblemException(new Origin(file.name(), part.getLine()), complaint);
    }
}
