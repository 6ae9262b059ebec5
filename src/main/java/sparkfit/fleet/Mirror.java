package sparkfit.fleet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** A local copy of the driver's files. It keeps their layout, so that relative paths between them still work. */
record Mirror(Path root, RuleBook book) {
    void fill() throws IOException {
        for (String folder : book.folders()) {
            Files.createDirectories(pathOf(folder));
        }
        for (Map.Entry<String, String> file : book.texts().entrySet()) {
            Path copy = pathOf(file.getKey());
            Files.createDirectories(Objects.requireNonNull(copy.getParent()));
            Files.writeString(copy, file.getValue());
        }
    }

    Path pathOf(String typed) {
        Path absolute = Path.of(book.here()).resolve(typed).normalize();
        return root.resolve(absolute.getRoot().relativize(absolute));
    }

    /** Rewrites the copy's paths in the text to the driver's, relative to its working folder where possible. */
    String onDriver(String text) {
        return text.replace(pathOf("") + File.separator, "").replace(root.toString(), "");
    }
}
