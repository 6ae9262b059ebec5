package sparkfit.input.project;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** A pattern for paths. One with no slash inside matches a name at any depth, and a folder covers all that is in it. */
public final class Glob {
    private static final String ANY_FOLDERS = "{,**/}";

    private final PathMatcher matcher;
    private final boolean anchored;

    public Glob(String pattern, Origin origin) {
        String trimmed = pattern.strip().replaceFirst("/+$", "");
        String path = trimmed.replaceFirst("^\\.$", "**")
                .replaceFirst("^\\./", "")
                .replaceFirst("/\\*\\*$", "")
                .replaceAll("(?<=^|/)\\*\\*/(?![^{]*})", ANY_FOLDERS);
        anchored = trimmed.contains("/");
        try {
            matcher =
                    FileSystems.getDefault().getPathMatcher("glob:" + (anchored ? "" : ANY_FOLDERS) + path + "{,/**}");
        } catch (PatternSyntaxException broken) {
            throw new ProblemException(origin, pattern + " is not a valid glob; check its brackets and braces");
        }
    }

    /** Whether it spells out a path, and is not a mere name. */
    public boolean anchored() {
        return anchored;
    }

    public boolean matches(Path path) {
        return matcher.matches(path);
    }
}
