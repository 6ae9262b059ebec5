package sparkfit.rules.drools;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.model.codegen.ExecutableModelProject;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.Message;
import sparkfit.rules.RuleFile;

/**
 * A step of the build: turns each built-in DRL file into classes, which start sooner than cached rules
 * and need no cache. They stand in for the file only while its text is the same, as {@link Precompiled} checks.
 */
public final class Precompiler {
    private static final Pattern ANNOTATION = Pattern.compile("@\\w+\\(\"[^\"]*\"\\)");
    private static final Pattern MODEL = Pattern.compile("(.*/Rules[0-9A-F]+)\\.class");

    private Precompiler() {}

    /** Takes the folder of rules and the folder of classes. A file that cannot be compiled fails the build. */
    public static void main(String[] arguments) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(arguments[0]), "*.drl")) {
            for (Path file : files) {
                RuleFile rules = new RuleFile(String.valueOf(file.getFileName()), Files.readString(file), false);
                write(rules, compile(rules), Path.of(arguments[1]));
            }
        }
    }

    static InternalKieModule compile(RuleFile rules) {
        // The generator takes no annotation that spans lines.
        String text = ANNOTATION
                .matcher(rules.text())
                .replaceAll(found -> Matcher.quoteReplacement(StringUtils.normalizeSpace(found.group())));
        KieServices services = KieServices.get();
        KieBuilder builder = services.newKieBuilder(services.newKieFileSystem()
                        .write("src/main/resources/rules.drl", text.getBytes(StandardCharsets.UTF_8)))
                .buildAll(ExecutableModelProject.class);
        List<Message> errors = builder.getResults().getMessages(Message.Level.ERROR);
        if (!errors.isEmpty()) {
            throw new IllegalArgumentException(
                    rules.name() + " cannot be precompiled: " + errors.get(0).getText());
        }
        return (InternalKieModule) builder.getKieModule();
    }

    private static void write(RuleFile rules, InternalKieModule module, Path classes) throws IOException {
        for (String name : module.getFileNames()) {
            if (name.endsWith(".class")) {
                FileUtils.writeByteArrayToFile(classes.resolve(name).toFile(), module.getBytes(name));
            }
            Matcher model = MODEL.matcher(name);
            if (model.matches()) {
                String index = Precompiled.index(model.group(1).replace('/', '.'), rules);
                FileUtils.write(classes.resolve(Precompiled.indexName(rules)).toFile(), index, StandardCharsets.UTF_8);
            }
        }
    }
}
