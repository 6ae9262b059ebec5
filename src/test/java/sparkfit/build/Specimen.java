package sparkfit.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** One of each kind of lambda, method reference, concatenation and record comparison. */
@SuppressWarnings({"UnnecessaryLambda", "IdentityBinaryExpression"}) // The lambdas are the subject.
public final class Specimen implements Supplier<List<Object>> {
    private final int offset = Integer.parseInt("3");

    private interface Greeter {
        String name();

        default Supplier<String> greeting() {
            return () -> "hello " + name();
        }
    }

    private record Point(long across, double up, String name) {}

    private static final class Nested {
        Supplier<Long> secretOf(Specimen outer) {
            return outer::secret;
        }
    }

    @Override
    public List<Object> get() {
        long wide = secret();
        double fraction = 0.5;
        List<Object> results = new ArrayList<>();
        Consumer<Object> keep = results::add;
        Function<Integer, Long> capturing = number -> number + wide + offset;
        DoubleUnaryOperator primitive = number -> number * fraction + wide;
        ToLongFunction<String> widened = String::length;
        ToIntFunction<Character> letter = Math::abs;
        LongSupplier unboxed = List.of(4).iterator()::next;
        IntFunction<StringBuilder> constructor = StringBuilder::new;
        BiFunction<String, Integer, Character> boxed = String::charAt;
        Function<List<?>, Integer> onInterface = List::size;
        Runnable wideResultDropped = this::secret;
        Greeter greeter = () -> "you";

        wideResultDropped.run();
        keep.accept(capturing.apply(1));
        keep.accept(primitive.applyAsDouble(3));
        keep.accept(widened.applyAsLong("abc"));
        keep.accept(letter.applyAsInt('a'));
        keep.accept(unboxed.getAsLong());
        keep.accept(constructor.apply(9).capacity());
        keep.accept(boxed.apply("abc", 1));
        keep.accept(onInterface.apply(List.of(1, 2)));
        keep.accept(greeter.greeting().get());
        keep.accept(new Nested().secretOf(this).get());
        keep.accept(constant() == constant());
        keep.accept(joined((byte) 1, 'c', null, true, 2.5f, List.of(1)));
        Point point = new Point(2, Double.NaN, null);
        keep.accept(point.equals(new Point(2, Double.NaN, null)));
        keep.accept(Stream.of(new Point(2, 0, null), new Point(2, Double.NaN, ""), "other", null)
                .anyMatch(point::equals));
        keep.accept(new Point(2, 0, "a").hashCode());
        return results;
    }

    private long secret() {
        return 4L + offset;
    }

    private static Supplier<String> constant() {
        return () -> "constant";
    }

    private static String joined(byte small, char letter, String absent, boolean truth, float real, Object other) {
        return small + "|" + letter + absent + "\1" + truth + real + other;
    }
}
