package sparkfit.input.project;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** A pattern for paths. One with no slash inside matches a name at any depth, and a folder covers all that is in it. */
public final class Glob {
    private static final String ANY_FOLDERS = "{,**/}";

    private static final int MAX_LENGTH = 10_000;

    /** Each one multiplies the time that a match can take. */
    private static final int MAX_STARS = 10;

    private static final Pattern STARS = Pattern.compile("\\*+");

    /** Nobody escapes a letter or a digit, so a glob that does has Windows' separators. */
    private static final Pattern WINDOWS_STYLE = Pattern.compile("(?<!\\\\)\\\\(?:[\\p{L}\\p{N}]|$)");

    private final PathMatcher matcher;
    private final boolean anchored;

    public Glob(String typed, Origin origin) {
        if (typed.isBlank()) {
            throw new ProblemException(origin, "a glob is empty; write ** to mean every file");
        }
        String pattern = !typed.contains("/") && WINDOWS_STYLE.matcher(typed).find() ? typed.replace('\\', '/') : typed;
        if (pattern.length() > MAX_LENGTH
                || Stream.of(pattern.split(","))
                        .anyMatch(choice -> STARS.matcher(choice).results().count() > MAX_STARS)) {
            throw new ProblemException(
                    origin,
                    "the glob is over the limit of " + MAX_LENGTH + " characters or " + MAX_STARS + " wildcards");
        }
        String trimmed = StringUtils.stripEnd(pattern.strip(), "/").replaceAll("\\*\\*(\\*|/\\*\\*(?=/|$))+", "**");
        String path = trimmed.replaceFirst("^\\.$", "**")
                .replaceFirst("^\\./", "")
                .replaceFirst("/\\*\\*$", "")
                .replaceAll("(?<=^|/)\\*\\*/(?![^{]*})", ANY_FOLDERS);
        anchored = StringUtils.stripEnd(pattern.strip(), "/").contains("/");
        try {
            matcher =
                    FileSystems.getDefault().getPathMatcher("glob:" + (anchored ? "" : ANY_FOLDERS) + path + "{,/**}");
        } catch (PatternSyntaxException broken) {
            throw new ProblemException(origin, typed + " is not a valid glob; check its brackets and braces");
        }
    }

    /** Whether it spells out a path, and is not a mere name. */
    boolean anchored() {
        return anchored;
    }

    public boolean matches(Path path) {
        return matcher.matches(path);
    }
}
