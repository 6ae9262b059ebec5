package sparkfit.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The DRL files of one package, compiled. They are cached together, so an edit recompiles only its own package. */
public final class CompiledPackage {
    private final List<RuleFile> files;
    private final byte[] code;

    private CompiledPackage(List<RuleFile> files, RuleCache cache) {
        this.files = files;
        code = cache.read(files).orElseGet(() -> {
            byte[] compiled = RuleCompiler.compile(files);
            cache.write(files, compiled);
            return compiled;
        });
    }

    public static List<CompiledPackage> of(List<RuleFile> files, RuleCache cache) {
        Map<String, List<RuleFile>> byPackage = new LinkedHashMap<>();
        files.forEach(file -> byPackage.computeIfAbsent(file.packageName(), unused -> new ArrayList<>()).add(file));
        return byPackage.values().stream().map(each -> new CompiledPackage(each, cache)).toList();
    }

    List<RuleFile> files() {
        return files;
    }

    byte[] code() {
        return code;
    }
}
