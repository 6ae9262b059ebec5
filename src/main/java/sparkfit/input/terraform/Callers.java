package sparkfit.input.terraform;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.evaluated.OtherFiles;
import sparkfit.input.text.FileTree;
import sparkfit.input.text.Source;

/** Keeps edits out of a folder that is called as a module from anywhere in its tree, or is not all read. */
final class Callers {
    private static final String REASON = "another Terraform or Terragrunt file may use it";
    private static final Pattern SOURCE = Pattern.compile("source\"?\\h*+[=:]\\h*+\"([^\\r\\n]{1,500})");

    private Callers() {}

    static void lock(Source source) {
        Path folder = Path.of(source.file()).toAbsolutePath().normalize().resolveSibling("");

        source.lock(0, source.text().length(), REASON);
        source.lockOnlyIf(
                REASON,
                OtherFiles.mayUse(
                        source,
                        List.of(".tf", ".tf.json", "terragrunt.hcl"),
                        (file, text) -> uses(file, text, folder)));
    }

    private static boolean uses(Path file, String text, Path folder) {
        Path from = file.resolveSibling("");
        return (from.equals(folder) && !file.toString().endsWith(".tf"))
                || SOURCE.matcher(text).results().anyMatch(source -> leadsTo(source.group(1), from, folder));
    }

    /** An address that is remote or computed may lead back into the tree, so there the folder's name is enough. */
    private static boolean leadsTo(String restOfLine, Path from, Path folder) {
        String address = StringUtils.substringBefore(restOfLine, '"');
        if (address.startsWith(".") && !address.contains("$")) {
            return FileTree.path(from, address).filter(folder::equals).isPresent();
        }
        return (address.contains("//") || address.contains("$")) && restOfLine.contains("/" + folder.getFileName());
    }
}
