package sparkfit.engine.compile;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import sparkfit.facts.ProblemException;

/**
 * A package as it was compiled at run time.
 *
 * @param source the text of its files
 * @param parts by the text of each, in the order of their rules
 */
record Compilation(String source, Map<String, Serialized> parts) {
    static final Compilation NONE = new Compilation("", Map.of());

    Compilation {
        parts = Collections.unmodifiableMap(parts);
    }

    boolean isOf(List<RuleFile> files) {
        return source.equals(textOf(files));
    }

    /** The compilation of these files. It shares with this one the parts that are unchanged. */
    Compilation updatedTo(List<RuleFile> files) {
        List<List<RuleFile>> cut = Parts.of(files);
        try {
            return compile(files, cut);
        } catch (ProblemException mistake) {
            if (cut.size() == 1) {
                throw mistake;
            }
            // Only the whole files have the lines that the message needs.
            return compile(files, List.of(files));
        }
    }

    private Compilation compile(List<RuleFile> files, List<List<RuleFile>> cut) {
        List<List<RuleFile>> changed =
                cut.stream().filter(part -> !parts.containsKey(textOf(part))).toList();
        Map<String, Serialized> code = new ConcurrentHashMap<>(parts);
        Consumer<List<RuleFile>> compile = part -> code.put(textOf(part), RuleCompiler.compile(part));
        // The first goes alone, since threads that initialise the compiler's classes together can deadlock.
        changed.stream().limit(1).forEach(compile);
        changed.parallelStream().skip(1).forEach(compile);
        Map<String, Serialized> inOrder = new LinkedHashMap<>();
        cut.stream().map(Compilation::textOf).forEach(text -> inOrder.put(text, code.get(text)));
        return new Compilation(textOf(files), inOrder);
    }

    /** The source, then each part's text and code, with its length before each. */
    byte[] bytes() {
        List<byte[]> fields = new ArrayList<>(List.of(source.getBytes(StandardCharsets.UTF_8)));
        parts.forEach((text, code) -> fields.addAll(List.of(text.getBytes(StandardCharsets.UTF_8), code.bytes())));
        ByteBuffer bytes = ByteBuffer.allocate(
                fields.stream().mapToInt(field -> Integer.BYTES + field.length).sum());
        fields.forEach(field -> bytes.putInt(field.length).put(field));
        return bytes.array();
    }

    static Compilation read(ByteBuffer bytes) {
        String source = new String(field(bytes), StandardCharsets.UTF_8);
        Map<String, Serialized> parts = new LinkedHashMap<>();
        while (bytes.hasRemaining()) {
            parts.put(new String(field(bytes), StandardCharsets.UTF_8), new Serialized(field(bytes)));
        }
        return new Compilation(source, parts);
    }

    private static byte[] field(ByteBuffer bytes) {
        byte[] field = new byte[bytes.getInt()];
        bytes.get(field);
        return field;
    }

    private static String textOf(List<RuleFile> files) {
        StringBuilder text = new StringBuilder();
        files.forEach(file ->
                text.append(file.name()).append('\0').append(file.text()).append('\0'));
        return text.toString();
    }
}
