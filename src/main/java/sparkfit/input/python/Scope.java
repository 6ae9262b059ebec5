package sparkfit.input.python;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.input.evaluated.Evaluated;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;

/** The names of a module, a class's body or one call of a function. */
final class Scope {
    final Source source;
    final Table names;

    /** What the function may return. */
    final List<Value> returned = new ArrayList<>();

    private final @Nullable Scope outer;
    private final Set<String> declaredOutside = new HashSet<>();

    Scope(Source source, Table names, @Nullable Scope outer) {
        this.source = source;
        this.names = names;
        this.outer = outer;
    }

    boolean topLevel() {
        return outer == null;
    }

    SourceChar at(Syntax node) {
        return Evaluated.place(source, node.start());
    }

    SourceChar end(Syntax node) {
        return Evaluated.place(source, Math.max(node.start(), node.end() - 1));
    }

    String text(Syntax node) {
        return source.text().substring(node.start(), node.end());
    }

    @Nullable
    Value find(String name) {
        Value value = names.get(name);
        return value != null || outer == null ? value : outer.find(name);
    }

    void set(String name, Value value) {
        if (outer != null && declaredOutside.contains(name)) {
            outer.set(name, value);
        } else {
            names.put(name, value.at(), value);
        }
    }

    /** Notes a {@code global} or {@code nonlocal} name. */
    void declareOutside(String name) {
        declaredOutside.add(name);
    }
}
