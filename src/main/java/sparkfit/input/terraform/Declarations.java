package sparkfit.input.terraform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sparkfit.input.terraform.hcl.Block;

/** What the files of a module declare, by the names that refer to it, such as {@code var.memory}. */
final class Declarations {
    /** A block and its file. For a local value, the block is its {@code locals}. */
    record Declared(TerraformFile file, Block block) {}

    private final Map<String, List<Declared>> byName = new HashMap<>();
    private final Map<String, List<Declared>> byType = new HashMap<>();
    private final Map<String, Integer> mentions = new HashMap<>();
    private boolean whole = true;
    private boolean deployed;

    Declarations(List<TerraformFile> files) {
        for (TerraformFile file : files) {
            whole &= file.validBody().isPresent();
            file.validBody().ifPresent(body -> {
                body.references().forEach(name -> mentions.merge(name, 1, Integer::sum));
                body.blocks().forEach(block -> add(new Declared(file, block)));
            });
        }
    }

    /** The name that refers to a resource or a module. */
    static String address(Block block) {
        return block.type().equals("module") ? "module." + block.label(0) : block.label(0) + "." + block.label(1);
    }

    /** Nothing where there are several, since then an override file changes it. */
    Optional<Declared> only(String name) {
        List<Declared> all = byName.getOrDefault(name, List.of());
        return all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty();
    }

    List<Declared> resources(String type) {
        return byType.getOrDefault(type, List.of());
    }

    boolean usedOnce(String name) {
        return whole && mentions.getOrDefault(name, 0) == 1;
    }

    /** Whether it has a backend or sets up a provider, which a module that others call does not. */
    boolean deployed() {
        return deployed;
    }

    private void add(Declared declared) {
        Block block = declared.block();
        switch (block.type()) {
            case "locals" -> block.attributes().keySet().forEach(name -> put(byName, "local." + name, declared));
            case "variable" -> put(byName, "var." + block.label(0), declared);
            case "data" -> put(byType, "data." + block.label(0), declared);
            case "module" -> put(byName, address(block), declared);
            case "resource" -> {
                put(byName, address(block), declared);
                put(byType, block.label(0), declared);
            }
            case "provider" ->
                deployed |= !Set.of("alias").containsAll(block.attributes().keySet());
            case "terraform" ->
                deployed |=
                        block.blocks().stream().anyMatch(inner -> inner.type().matches("backend|cloud"));
            default -> {}
        }
    }

    private static void put(Map<String, List<Declared>> index, String key, Declared declared) {
        index.computeIfAbsent(key, unused -> new ArrayList<>()).add(declared);
    }
}
