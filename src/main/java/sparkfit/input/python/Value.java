package sparkfit.input.python;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.input.evaluated.Evaluated;
import sparkfit.input.evaluated.EvaluatedJobs;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/** What a Python expression stands for. */
sealed interface Value {
    /** Where it was made. */
    SourceChar at();

    /** What a {@link Str} is in Python. */
    enum Form {
        TEXT,
        NUMBER,
        FLAG,
        PATH
    }

    /** A single value, as {@code str} would print it. Parts of it may be unknown. */
    record Str(SourceChar at, Text text, Form form) implements Value {
        static Str computed(SourceChar at, String text, Form form) {
            return new Str(at, Evaluated.computed(at, text).text(), form);
        }

        static Str flag(SourceChar at, boolean value) {
            return computed(at, value ? "True" : "False", Form.FLAG);
        }

        /** Refuses edits to it, since something else depends on it. */
        Str locked() {
            EvaluatedJobs.lock(new Evaluated.Scalar(at, text));
            return this;
        }

        /** Whether it has this value on every run. */
        boolean certain() {
            return text.known() && !text.overridable();
        }
    }

    /** A value that cannot be known. In a list, one that is {@code many} stands for any number of items. */
    record Unknown(SourceChar at, String name, boolean many) implements Value {
        Unknown(SourceChar at, String name) {
            this(at, name, false);
        }
    }

    record None(SourceChar at) implements Value {}

    /** A list, a tuple or a set. Its table holds the items by their positions. */
    record Sequence(SourceChar at, Table table) implements Value {
        List<Value> items() {
            return table.values();
        }

        /** Whether the number of items is known. */
        boolean counted() {
            return items().stream().noneMatch(item -> item instanceof Unknown unknown && unknown.many());
        }

        void add(Value item) {
            table.put(String.valueOf(table.size()), item.at(), item);
        }
    }

    /** A dict, or with {@code settings} a SparkConf or a session's builder. */
    record Dict(SourceChar at, SourceChar end, Table table, boolean settings) implements Value {}

    /** Something from outside the repository, by its dotted name. */
    record External(SourceChar at, String name) implements Value {}

    /** What a call of something from outside returned. */
    record Made(SourceChar at, String callee, Table keywords) implements Value {}

    /** A name that is imported when it is first used. {@code folder} is where a relative import starts. */
    record Imported(SourceChar at, @Nullable Path folder, String name) implements Value {}

    /** A file or a package of the repository. Its path has no extension. */
    record Module(SourceChar at, Path path, Table names) implements Value {}

    /** A function, with the defaults of its parameters and the names of its decorators. */
    record Function(
            SourceChar at, Syntax definition, Scope closure, Map<String, Value> defaults, Set<String> decorators)
            implements Value {
        String name() {
            return definition.get("name").word();
        }
    }

    /** A class. {@code fields} are the annotated names of its body, which a dataclass takes as arguments. */
    record ClassDef(SourceChar at, String name, List<Value> bases, Table members, List<String> fields)
            implements Value {}

    /** An object of a class. */
    record Instance(SourceChar at, ClassDef type, Table attributes) implements Value {}

    /** A method of a value, which a class defines or Python itself. */
    record Bound(
            SourceChar at,
            Value self,
            String name,
            @Nullable Function function) implements Value {}

    /** What {@code functools.partial} returns. */
    record Partial(SourceChar at, Value callee, Arguments given) implements Value {}

    /** The value as an unknown, which keeps the place and the name of one that is unknown already. */
    static Unknown unknown(Value value) {
        return new Unknown(value.at(), nameOf(value));
    }

    private static String nameOf(Value value) {
        if (value instanceof External external) {
            return Calls.lastName(external.name());
        }
        if (value instanceof Made made) {
            return made.callee();
        }
        return value instanceof Unknown unknown
                ? unknown.name()
                : value instanceof Bound member ? member.name() : "expression";
    }

    /** What stands for the items of something that cannot be listed. */
    static Unknown many(Value value) {
        return new Unknown(value.at(), unknown(value).name(), true);
    }

    /** The text of a single value that is known in full. */
    static Optional<String> known(@Nullable Value value) {
        return value instanceof Str str && str.text().known()
                ? Optional.of(str.text().toString())
                : Optional.empty();
    }

    /** The value as it appears inside a string. */
    static Text printed(Value value) {
        if (value instanceof None) {
            return Evaluated.computed(value.at(), "None").text();
        }
        return value instanceof Str str
                ? str.text()
                : Evaluated.unknown(value.at(), unknown(value).name()).text();
    }
}
