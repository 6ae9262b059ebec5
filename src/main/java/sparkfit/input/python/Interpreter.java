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

    Interpreter(Source source, Readers readers) {
        this.source = source;
        variables = readers.variables();
        modules = new Modules(this, source);
        candidates = new Candidates(source, heap, readers.names());
    }

    /** The calls that may be jobs: those that the module makes, and those in functions that it leaves to others. */
    Candidates run(Syntax module) {
        statements.block(module, modules.scope(source, "__main__"));
        definitions.tryUncalled();
        return candidates;
    }

    Value value(Syntax expression, Scope scope) {
        heap.enter();
        Value value = expressions.value(expression, scope);
        heap.leave();
        return value;
    }
}
