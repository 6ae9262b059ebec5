package sparkfit.report;

import java.io.File;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/**
 * Names files by URI: from the current folder where it can, which is how code scanning finds them in a repository. It
 * works on text, since a name that the locale could not decode makes no path again.
 */
final class FileUris {
    private final URI here = absolute("");

    String of(String file) {
        URI path = here.relativize(absolute(file));
        return path.toString().startsWith("/")
                ? "file://" + path.toString().replaceFirst("^/(\\w)%3A", "/$1:")
                : path.toString();
    }

    /** {@link URI}'s own encoding is not used: it merges letters with their accents, and leaves colons as they are. */
    private static URI absolute(String file) {
        String path = new File(file).getAbsolutePath().replace(File.separatorChar, '/');
        String encoded = URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return URI.create(path.startsWith("/") ? encoded : "/" + encoded).normalize();
    }
}
