package sparkfit.fleet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** The driver's files, laid out under a local folder as they are there, so that they can still name one another. */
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

    /** The text with each path in the mirror as it is on the driver, from its working folder where it is in that. */
    String onDriver(String text) {
        return text.replace(pathOf("") + File.separator, "").replace(root.toString(), "");
    }
}
