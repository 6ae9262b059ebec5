package sparkfit.input.python;

import java.util.Map;
import sparkfit.input.job.Readers;
import sparkfit.input.text.Source;

/** The parts that work out the values of one file, and of the modules that it imports. */
final class Interpreter {
    final Heap heap = new Heap();
    final Statements statements = new Statements(this);
    final Expressions expressions = new Expressions(this);
    final Definitions definitions = new Definitions(this);
    final Calls calls = new Calls(this);
    final Source source;
    final Map<String, String> variables;
    final Modules modules;
    final Candidates candidates;
    final Sharing sharing;
    private final Syntax module;

    Interpreter(Source source, Syntax module, Readers readers) {
        this.module = module;
        sharing = new Sharing(source, module);
        this.source = source;
        variables = readers.variables();
        modules = new Modules(this, source);
        candidates = new Candidates(source, heap, readers.names());
    }

    /** The calls that may be jobs: those that the module makes, and those in functions that it leaves to others. */
    Candidates run() {
        Scope scope = modules.scope(source, "__main__");

        statements.block(module, scope);
        candidates.checkUnchanged();
        forgetGlobals(module, scope);
        definitions.tryUncalled();
        return candidates;
    }

    /** The functions that are left to others may run in any order, so what one of them may set is unknown to all. */
    private static void forgetGlobals(Syntax node, Scope scope) {
        for (Syntax child : node.children()) {
            if (node.is("global_statement")) {
                scope.set(child.word(), new Value.Unknown(scope.at(child), child.word()));
            }
            forgetGlobals(child, scope);
        }
    }

    Value value(Syntax expression, Scope scope) {
        heap.enter();
        Value value = expressions.value(expression, scope);
        heap.leave();
        return value;
    }
}
