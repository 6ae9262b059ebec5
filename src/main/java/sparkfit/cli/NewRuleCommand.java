package sparkfit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.files.Resource;
import sparkfit.files.WholeFile;
import sparkfit.report.Terminal;

@Command(name = "new", description = "Write a working rule and its test cases to start from.")
final class NewRuleCommand implements Runnable {
    private static final List<String> ENDINGS = List.of(".drl", ".cases.yaml");

    private final Console console;

    @Parameters(index = "0", paramLabel = "ID", description = "The rule's id, such as acme-max-cores.")
    String id = "";

    @Parameters(index = "1", paramLabel = "DIR", description = "The folder of rules; it is made if need be.")
    Path folder = Path.of("");

    NewRuleCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (!id.matches("[A-Za-z][\\w.-]{0,99}")) {
            throw new ProblemException(
                    Origin.NOWHERE, "an id is a letter, then letters, digits and dashes, as in acme-max-cores");
        }
        for (String ending : ENDINGS) {
            Path file = folder.resolve(id + ending);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new ProblemException(
                        new Origin(file.toString(), 0), "the file exists already, so nothing was written");
            }
        }
        ENDINGS.forEach(this::write);
        console.print("Test it with: sparkfit rules test " + Terminal.plain(folder.toString()) + "\n");
    }

    private void write(String ending) {
        Path file = folder.resolve(id + ending);
        String text = Resource.text(NewRuleCommand.class, "new-rule" + ending);
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
        WholeFile.write(
                file,
                WholeFile.Content.of(text.replace("RULE_ID", id).replace("RULE_PACKAGE", id.replaceAll("\\W", "_"))));
        console.print("Wrote " + Terminal.plain(file.toString()) + "\n");
    }
}
