package sparkfit.input.terraform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import sparkfit.input.terraform.hcl.Block;
import sparkfit.input.terraform.hcl.Loop;
import sparkfit.input.terraform.hcl.Scope;
import sparkfit.input.terraform.hcl.Value;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.SourceChar;

/** Evaluates blocks, with their {@code count}, {@code for_each} and {@code dynamic}. */
final class Blocks {
    /** One of the copies of a resource or a module. The key is empty if there is no other. */
    record Instance(String key, Scope scope) {}

    /** These tell Terraform what to do with a block, and are none of its arguments. */
    private static final Set<String> FOR_TERRAFORM =
            Set.of("count", "for_each", "depends_on", "provider", "providers", "lifecycle", "provisioner", "timeouts");

    private Blocks() {}

    /** Where it is unknown how many there are, there is one. */
    static List<Instance> instances(Block block, Scope scope) {
        SourceChar at = scope.at(block.start());
        if (block.attributes().containsKey("for_each")) {
            return Loop.over(attribute(block, "for_each", scope), at)
                    .map(turns -> turns.stream()
                            .map(turn ->
                                    new Instance(turn.key().string().orElse(""), scope.with("each", each(turn, at))))
                            .toList())
                    .orElseGet(() -> List.of(new Instance("", scope)));
        }
        Optional<Integer> count = attribute(block, "count", scope)
                .string()
                .filter(number -> number.matches("\\d{1,4}"))
                .map(Integer::valueOf);
        return count.map(copies -> IntStream.range(0, copies)
                        .mapToObj(index -> new Instance(
                                copies == 1 ? "" : String.valueOf(index),
                                scope.with(
                                        "count",
                                        Fields.of(List.of(new Field(
                                                "index", at, Scalar.computed(Primitive.NUMBER, index, at)))))))
                        .toList())
                .orElseGet(() -> List.of(new Instance("", scope)));
    }

    /** Null if the block does not have it. */
    static Value attribute(Block block, String name, Scope scope) {
        Block.Attribute attribute = block.attributes().get(name);
        return attribute == null ? Null.VALUE : scope.evaluate(attribute);
    }

    /** The block's arguments. An inner block is a map, and several of one type are a list. */
    static Fields value(Block block, Scope scope) {
        List<Field> fields = new ArrayList<>();
        block.attributes().forEach((name, attribute) -> {
            if (!FOR_TERRAFORM.contains(name)) {
                fields.add(new Field(name, scope.at(attribute.start()), scope.evaluate(attribute)));
            }
        });
        Map<String, List<Field>> inner = new HashMap<>();
        for (Block each : block.blocks()) {
            boolean dynamic = each.type().equals("dynamic");
            String type = dynamic ? each.label(0) : each.type();
            if (!FOR_TERRAFORM.contains(type)) {
                for (Value value : dynamic ? generated(each, scope) : List.of(value(each, scope))) {
                    inner.computeIfAbsent(type, unused -> new ArrayList<>())
                            .add(new Field(type, scope.at(each.start()), value));
                }
            }
        }
        inner.values()
                .forEach(all -> fields.add(
                        all.size() == 1
                                ? all.get(0)
                                : new Field(
                                        all.get(0).key(),
                                        Items.of(all.stream().map(Field::value).toList()))));
        scope.budget().spend(1L + fields.size() + block.blocks().size());
        return Fields.of(fields);
    }

    private static List<Value> generated(Block dynamic, Scope scope) {
        SourceChar at = scope.at(dynamic.start());
        String iterator =
                attribute(dynamic, "iterator", new Scope(scope.source(), Map.of(), Unknown::new, scope.budget()))
                                instanceof Unknown named
                        ? named.name()
                        : dynamic.label(0);
        return Loop.over(attribute(dynamic, "for_each", scope), at)
                .map(turns -> turns.stream()
                        .flatMap(turn -> dynamic.blocks("content").stream()
                                .<Value>map(content -> value(content, scope.with(iterator, each(turn, at)))))
                        .toList())
                .orElseGet(() -> List.of(new Unknown("for_each", at)));
    }

    private static Value each(Loop.Turn turn, SourceChar at) {
        return Fields.of(List.of(new Field("key", at, turn.key()), new Field("value", at, turn.value())));
    }
}
