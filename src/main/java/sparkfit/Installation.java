package sparkfit;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import sparkfit.facts.ProblemException;
import sparkfit.files.Resource;

/** Where this copy of sparkfit keeps its built-in rules and its cache. */
public final class Installation {
    /** The launcher names the folder of built-in rules here, so that an edit needs no rebuild. */
    private static final String RULES_PROPERTY = "sparkfit.rules";

    private Installation() {}

    public static String version() {
        return build().split(" ", -1)[0];
    }

    /** The version and the time of the build. */
    static String build() {
        return Resource.text(Installation.class, "build.txt").strip();
    }

    static Path cacheFolder() {
        String own = System.getenv("SPARKFIT_CACHE");
        if (own != null && !own.isEmpty()) {
            return Path.of(own);
        }
        String shared = System.getenv("XDG_CACHE_HOME");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        return shared != null && !shared.isEmpty() ? Path.of(shared, "sparkfit") : Path.of(home, ".cache", "sparkfit");
    }

    /** Naming the built-in folder, as to run its cases, must not load its rules a second time. */
    static boolean isBuiltIn(RuleFolder folder) {
        String own = System.getProperty(RULES_PROPERTY);
        try {
            return own != null && Files.isSameFile(Path.of(own), folder.path());
        } catch (IOException failure) {
            throw ProblemException.of(folder.path(), failure);
        }
    }

    /** Reads from the launcher's folder, else from the copy on the class path. */
    static <T> T withBuiltInRules(Function<RuleFolder, T> read) {
        String folder = System.getProperty(RULES_PROPERTY);
        if (folder != null) {
            return read.apply(new RuleFolder(Path.of(folder)));
        }
        try {
            URI policy = Objects.requireNonNull(Installation.class.getResource("builtin/policy.yaml"))
                    .toURI();
            if (policy.getScheme().equals("file")) {
                return read.apply(
                        new RuleFolder(Objects.requireNonNull(Path.of(policy).getParent())));
            }
            String[] jarAndEntry = policy.getRawSchemeSpecificPart().split("!", 2);
            try (FileSystem jar = FileSystems.newFileSystem(Path.of(new URI(jarAndEntry[0])))) {
                return read.apply(new RuleFolder(
                        Objects.requireNonNull(jar.getPath(jarAndEntry[1]).getParent())));
            }
        } catch (IOException | URISyntaxException failure) {
            throw new IllegalStateException("the built-in rules cannot be read from the class path", failure);
        }
    }
}
