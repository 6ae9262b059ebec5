package sparkfit.input.terraform.hcl;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/** One call of a function. Those that are not listed here give an unknown value. */
final class Functions {
    private static final Pattern VERB = Pattern.compile("%.?");
    /** Terraform's own limit. */
    private static final int MAX_RANGE = 1024;

    private final List<Value> arguments;
    private final Scope scope;
    private final SourceChar at;

    private Functions(List<Value> arguments, Scope scope, SourceChar at) {
        this.arguments = arguments;
        this.scope = scope;
        this.at = at;
    }

    static Value call(String name, List<Expression> written, boolean spreads, Scope scope, SourceChar at) {
        if (name.equals("try") || name.equals("can")) {
            DoubtException.unless(!spreads);
            Optional<Value> valid = firstValid(written, scope);
            if (name.equals("try")) {
                return valid.orElseThrow(InvalidException::new);
            }
            DoubtException.unless(valid.map(Value::known).orElse(true));
            return Operators.flag(valid.isPresent(), at);
        }
        List<Value> arguments = new ArrayList<>();
        written.forEach(argument -> arguments.add(argument.in(scope)));
        if (spreads) {
            arguments.addAll(Operators.list(arguments.remove(arguments.size() - 1)));
        }
        // Looking up one key costs no more in a large map.
        arguments.forEach(argument -> scope.budget().spend(name.equals("lookup") ? 1 : argument.size()));
        return new Functions(arguments, scope, at).apply(name);
    }

    private static Optional<Value> firstValid(List<Expression> expressions, Scope scope) {
        for (Expression expression : expressions) {
            try {
                return Optional.of(expression.in(scope));
            } catch (InvalidException invalid) {
                // The next one stands in for it.
            }
        }
        return Optional.empty();
    }

    private Value apply(String name) {
        return switch (name) {
            case "sensitive", "nonsensitive", "tomap" -> argument(0);
            case "tostring" -> argument(0) instanceof Null ? Null.VALUE : Scalar.of(text(0));
            case "tonumber" -> argument(0) instanceof Null ? Null.VALUE : number(argument(0));
            case "tolist" -> Items.of(list(0));
            case "toset" -> Items.setOf(list(0), at);
            case "abs" -> Numbers.value(operand(argument(0)).abs(), at);
            case "floor" -> Numbers.value(operand(argument(0)).setScale(0, RoundingMode.FLOOR), at);
            case "ceil" -> Numbers.value(operand(argument(0)).setScale(0, RoundingMode.CEILING), at);
            case "min" -> reduce(arguments, BigDecimal::min);
            case "max" -> reduce(arguments, BigDecimal::max);
            case "sum" -> reduce(list(0), BigDecimal::add);
            case "lower" -> Scalar.computed(Primitive.STRING, string(0).toLowerCase(Locale.ROOT), at);
            case "upper" -> Scalar.computed(Primitive.STRING, string(0).toUpperCase(Locale.ROOT), at);
            case "trimspace" -> Scalar.of(text(0).trimmed());
            case "chomp" -> start(StringUtils.stripEnd(text(0).toString(), "\r\n"));
            case "trimsuffix" -> start(Strings.CS.removeEnd(string(0), string(1)));
            case "trimprefix" ->
                Scalar.of(
                        text(0).from(string(0).startsWith(string(1)) ? string(1).length() : 0));
            case "startswith" -> Operators.flag(string(0).startsWith(string(1)), at);
            case "endswith" -> Operators.flag(string(0).endsWith(string(1)), at);
            case "format" -> format();
            case "join" -> join(arguments.stream().skip(1).flatMap(list -> Operators.list(list).stream()), text(0));
            case "split" -> Items.of(split(1, 0).toList());
            case "replace" -> replace();
            case "length" -> Numbers.value(length(argument(0)), at);
            case "lookup" -> lookup();
            case "element" -> element();
            case "contains" ->
                Operators.flag(list(0).stream().anyMatch(item -> Operators.equal(item, argument(1))), at);
            case "coalesce" ->
                arguments.stream().filter(Functions::filled).findFirst().orElseThrow(InvalidException::new);
            case "compact" ->
                Items.of(list(0).stream().filter(Functions::filled).toList());
            case "concat" ->
                Items.of(arguments.stream()
                        .flatMap(list -> Operators.list(list).stream())
                        .toList());
            case "flatten" -> Items.of(flatten(argument(0)).toList());
            case "keys" ->
                Items.of(Operators.fields(argument(0)).stream()
                        .map(field -> Scalar.of(field.key()))
                        .toList());
            case "values" ->
                Items.of(
                        Operators.fields(argument(0)).stream().map(Field::value).toList());
            case "merge" -> merge();
            case "zipmap" -> zipmap();
            case "range" -> range();
            // JSON is YAML too, and what reads the string cares only for its values.
            case "jsonencode", "yamlencode" -> Scalar.of(Json.encode(argument(0), at));
            case "jsondecode", "yamldecode" -> Json.decode(argument(0));
            case "file" -> Scalar.of(Text.of(file()));
            case "templatefile" -> scope.render(file(), argument(1));
            default -> scope.surroundings().call(name, arguments, at);
        };
    }

    private Value argument(int index) {
        DoubtException.unless(index < arguments.size());
        return arguments.get(index);
    }

    private String string(int index) {
        return Operators.string(argument(index));
    }

    private Text text(int index) {
        return Operators.text(argument(index));
    }

    private List<Value> list(int index) {
        return Operators.list(argument(index));
    }

    private BigDecimal operand(Value value) {
        scope.surroundings().derivesFrom(value);
        return Numbers.of(value);
    }

    private static Value number(Value value) {
        DoubtException.unless(Numbers.isNumber(Operators.string(value)));
        return Numbers.read(Operators.text(value));
    }

    private Value reduce(List<Value> numbers, BinaryOperator<BigDecimal> operator) {
        return Numbers.value(
                numbers.stream().map(this::operand).reduce(operator).orElseThrow(DoubtException::new), at);
    }

    /** As much of the first argument as is left in this string. */
    private Value start(String kept) {
        return Scalar.of(text(0).subSequence(0, kept.length()));
    }

    private Value format() {
        Text pattern = text(0);
        Matcher verb = VERB.matcher(string(0));
        TextBuilder text = new TextBuilder();
        int done = 0;
        int next = 1;
        while (verb.find()) {
            text.add(pattern.subSequence(done, verb.start()));
            text.add(
                    switch (verb.group()) {
                        case "%%" -> pattern.subSequence(verb.start(), verb.start() + 1);
                        case "%s" -> text(next++);
                        case "%d", "%v" -> whole(argument(next++), verb.group());
                        default -> throw new DoubtException();
                    });
            done = verb.end();
        }
        return Scalar.of(text.add(pattern.from(done)).take());
    }

    /** Terraform writes other numbers in these verbs in forms of their own. */
    private static Text whole(Value value, String verb) {
        DoubtException.unless(value instanceof Unknown
                || (value instanceof Scalar scalar
                        && ((verb.equals("%v") && scalar.type() != Primitive.NUMBER)
                                || scalar.text().toString().matches("0|-?[1-9]\\d{0,5}"))));
        return Operators.text(value);
    }

    private Value join(Stream<? extends Value> parts, Text separator) {
        TextBuilder text = new TextBuilder();
        Text before = Text.EMPTY;
        for (Value part : parts.toList()) {
            scope.budget().spend(before.length());
            text.add(before).add(Operators.text(part));
            before = separator;
        }
        return Scalar.of(text.take());
    }

    private Stream<Scalar> split(int whole, int separator) {
        DoubtException.unless(argument(whole).known() && !string(separator).isEmpty());
        return text(whole).split(string(separator)).stream().map(Scalar::of);
    }

    /** Between slashes stands a regular expression, which is not followed. */
    private Value replace() {
        DoubtException.unless(!string(1).matches("(?s)/.*/"));
        return join(split(0, 1), text(2));
    }

    /** Terraform counts a string's graphemes, which are its characters only in plain text. */
    private static int length(Value value) {
        if (value instanceof Scalar) {
            DoubtException.unless(StringUtils.isAsciiPrintable(Operators.string(value)));
            return Operators.string(value).length();
        }
        return (value instanceof Items ? value.items() : Operators.fields(value)).size();
    }

    private Value lookup() {
        if (!(argument(0) instanceof Fields map)) {
            throw new DoubtException(argument(0));
        }
        boolean missing = argument(1).known() && !map.open() && !map.fields().containsKey(string(1));
        return missing && arguments.size() > 2 ? argument(2) : Operators.index(map, argument(1), scope);
    }

    private Value element() {
        if (list(0).isEmpty()) {
            throw new InvalidException();
        }
        return list(0).get(Math.floorMod(Numbers.whole(argument(1)), list(0).size()));
    }

    private static boolean filled(Value value) {
        if (value instanceof Unknown
                || (value instanceof Scalar string
                        && !string.known()
                        && string.text().characters().noneMatch(SourceChar::known))) {
            throw new DoubtException(value);
        }
        return !(value instanceof Null) && !value.string().equals(Optional.of(""));
    }

    private static Stream<Value> flatten(Value list) {
        return Operators.list(list).stream()
                .flatMap(item -> item instanceof Items || item instanceof Unknown ? flatten(item) : Stream.of(item));
    }

    /** A map that is not known in full may replace any entry before it. */
    private Value merge() {
        List<Field> fields = new ArrayList<>();
        for (Value map : arguments) {
            if (map.get(Fields.MORE) instanceof Unknown more) {
                scope.budget().spend(fields.size());
                fields.replaceAll(field -> new Field(field.key(), more));
                fields.add(Fields.more(more));
            }
            if (map instanceof Fields known) {
                fields.addAll(known.fields().values());
            } else {
                DoubtException.unless(map instanceof Null || map instanceof Unknown);
            }
        }
        return Fields.of(fields);
    }

    private Value zipmap() {
        DoubtException.unless(argument(0).known() && list(0).size() == list(1).size());
        return Fields.of(IntStream.range(0, list(0).size())
                .mapToObj(index -> new Field(Operators.text(list(0).get(index)), list(1).get(index)))
                .toList());
    }

    private Value range() {
        int first = arguments.size() > 1 ? Numbers.whole(argument(0)) : 0;
        int end = Numbers.whole(argument(arguments.size() > 1 ? 1 : 0));
        DoubtException.unless(arguments.size() <= 2 && first <= end && (long) end - first <= MAX_RANGE);
        scope.budget().spend((long) end - first);
        return Items.of(IntStream.range(first, end)
                .mapToObj(number -> Numbers.value(number, at))
                .toList());
    }

    private Source file() {
        Source file = scope.surroundings().file(string(0)).orElseThrow(DoubtException::new);
        scope.budget().spend(file.text().length());
        return file;
    }
}
