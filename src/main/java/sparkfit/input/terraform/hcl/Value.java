package sparkfit.input.terraform.hcl;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/** A value of Terraform's, whose characters know where they were written. */
public sealed interface Value {

    /** In characters and items. */
    default long size() {
        return 1;
    }

    default int depth() {
        return 0;
    }

    /** Whether every part of it is known. */
    boolean known();

    /** The value at a key; null if there is none, and unknown if there may be one. */
    default Value get(String key) {
        return Null.VALUE;
    }

    /** The items of a list; any other value but null is a list of one. */
    default List<Value> items() {
        return List.of(this);
    }

    /** The text of a single value that is known. */
    default Optional<String> string() {
        return Optional.empty();
    }

    /** Every single value in it. */
    default Stream<Scalar> scalars() {
        return Stream.empty();
    }

    /** The types of single values. */
    enum Primitive {
        STRING,
        NUMBER,
        BOOL
    }

    /** No value. */
    enum Null implements Value {
        VALUE;

        @Override
        public boolean known() {
            return true;
        }

        @Override
        public List<Value> items() {
            return List.of();
        }
    }

    /** A string, a number or a flag. A string may have unknown parts. */
    record Scalar(Primitive type, Text text) implements Value {
        public static Scalar of(Text text) {
            return new Scalar(Primitive.STRING, text);
        }

        public static Scalar computed(Primitive type, Object value, SourceChar at) {
            return new Scalar(type, Text.standingFor(at, value.toString(), SourceChar.Kind.COMPUTED));
        }

        @Override
        public long size() {
            return 1L + text.length();
        }

        @Override
        public boolean known() {
            return text.known();
        }

        @Override
        public Optional<String> string() {
            return known() ? Optional.of(text.toString()) : Optional.empty();
        }

        @Override
        public Stream<Scalar> scalars() {
            return Stream.of(this);
        }
    }

    /**
     * A value of any type that cannot be known.
     *
     * @param name what it stems from; made of names in the code, never of values
     * @param plain whether it is the very value of that name, and not worked out from it
     */
    record Unknown(String name, SourceChar at, boolean plain) implements Value {
        public static final String NAMELESS = "expression";

        public Unknown(String name, SourceChar at) {
            this(name, at, false);
        }

        public Text text() {
            return Text.standingFor(at, "${" + name + "}", SourceChar.Kind.UNKNOWN);
        }

        @Override
        public long size() {
            return name.length();
        }

        @Override
        public boolean known() {
            return false;
        }

        @Override
        public Value get(String key) {
            return new Unknown(name, at);
        }
    }

    /** A list, a tuple or a set. */
    record Items(List<Value> items, boolean set, long size, int depth) implements Value {
        public static Items of(List<? extends Value> items) {
            return new Items(
                    List.copyOf(items),
                    false,
                    1 + items.stream().mapToLong(Value::size).sum(),
                    1 + items.stream().mapToInt(Value::depth).max().orElse(0));
        }

        /** Terraform keeps a set of strings in order. Of any other set, the order is not known. */
        public static Value setOf(List<Value> items, SourceChar at) {
            Map<String, Value> distinct = new TreeMap<>();
            for (Value item : items) {
                if (!(item instanceof Scalar scalar && scalar.type() == Primitive.STRING && scalar.known())) {
                    return new Unknown("toset", at);
                }
                distinct.put(scalar.text().toString(), item);
            }
            Items sorted = of(List.copyOf(distinct.values()));
            return new Items(sorted.items, true, sorted.size, sorted.depth);
        }

        @Override
        public boolean known() {
            return items.stream().allMatch(Value::known);
        }

        @Override
        public Stream<Scalar> scalars() {
            return items.stream().flatMap(Value::scalars);
        }
    }

    /** One entry of a map. */
    record Field(Text key, Value value) {
        public Field(String key, SourceChar at, Value value) {
            this(Text.standingFor(at, key, SourceChar.Kind.COMPUTED), value);
        }

        public String name() {
            return key.toString();
        }
    }

    /** A map or an object, in the order of its keys. */
    record Fields(Map<String, Field> fields, long size, int depth) implements Value {
        /** The key of a map that may have more entries than are known. */
        public static final String MORE = "...";

        /** Of two fields with one key, the later counts. */
        public static Fields of(Collection<Field> fields) {
            Map<String, Field> byName = new TreeMap<>();
            fields.forEach(field -> byName.put(field.name(), field));
            return new Fields(
                    byName,
                    1
                            + byName.values().stream()
                                    .mapToLong(field ->
                                            field.key().length() + field.value().size())
                                    .sum(),
                    1
                            + fields.stream()
                                    .mapToInt(field -> field.value().depth())
                                    .max()
                                    .orElse(0));
        }

        public static Field more(Unknown unknown) {
            return new Field(MORE, unknown.at(), new Unknown(unknown.name(), unknown.at()));
        }

        public boolean open() {
            return fields.containsKey(MORE);
        }

        @Override
        public boolean known() {
            return fields.values().stream().allMatch(field -> field.value().known());
        }

        @Override
        public Value get(String key) {
            Field field = fields.getOrDefault(key, fields.get(MORE));
            return field == null ? Null.VALUE : field.value();
        }

        @Override
        public Stream<Scalar> scalars() {
            return fields.values().stream().flatMap(field -> field.value().scalars());
        }
    }
}
