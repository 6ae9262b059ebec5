package sparkfit.input.manifest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import sparkfit.input.job.Carrier;
import sparkfit.input.job.FileName;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.Readers;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlSource;
import sparkfit.input.tree.YamlTree;

/** YAML or JSON for an operator or a platform. A job is recognised by its keys, however deep it is wrapped. */
public final class ManifestFormat implements Carrier {
    /** One of these is in every such file, in lower case. */
    private static final List<String> SIGNS = List.of(
            "sparkapplication",
            "spark_version",
            "classification",
            "args",
            "sparksubmit",
            "job_driver",
            "sparkjob",
            "spark_job",
            "sparkrjob",
            "spark_r_job",
            "sqljob",
            "sql_job",
            "batch",
            "softwareconfig",
            "software_config",
            "releaselabel",
            "executormemory",
            "executorcores",
            "numexecutors",
            "drivermemory",
            "file\"",
            "file:",
            "\"kind\"");

    private static final Pattern KEYS = Pattern.compile(
            "kind\"?\\s*:\\s*[\"']?((scheduled)?sparkapplication|(py)?sparkr?\\b)|spark-submit\\b[\"']?\\h*+(,|[\\r\\n]\\s*+[-,])|type\"?\\s*:\\s*\"?spark\\b"
                    + "|classification\"?\\s*:\\s*[\"']?spark"
                    + "|(spark_version|spark_?submit(_?job_?driver)?|spark(_?r|_?sql)?_?(job|batch)|software_?config|releaselabel"
                    + "|executormemory|executorcores|numexecutors|drivermemory)[\"']?\\s*:|file\"?\\s*:(?:(?!file\"?:)[^\\r\\n]){0,500}?\\.(jar|py)\\b");

    @Override
    public boolean claims(FileName name, String text) {
        if (!name.mayBe(FileName.Kind.DATA) || (name.kind() != FileName.Kind.DATA && !looksStructured(text))) {
            return false;
        }
        String lower = text.toLowerCase(Locale.ROOT);
        return Strings.CS.containsAny(lower, "spark", "executor", "drivermemory", "workerconfig")
                && SIGNS.stream().anyMatch(lower::contains)
                && KEYS.matcher(lower).find();
    }

    @Override
    public List<JobDraft> drafts(Source source, Readers readers) {
        List<JobDraft> jobs = jobs(Text.of(source), readers);
        if (!jobs.isEmpty() && source.file().toLowerCase(Locale.ROOT).endsWith(".json")) {
            StrictJson.require(source);
        }
        return jobs;
    }

    /** The jobs in YAML or JSON, which may be a whole file or a part of one. */
    public static List<JobDraft> jobs(Text text, Readers readers) {
        YamlSource yaml = YamlSource.lenient(text);
        List<JobDraft> jobs = new ArrayList<>();
        for (Node document : YamlTree.foreign(yaml)) {
            Manifest manifest = new Manifest(yaml, readers, jobs, document);
            if (!Livy.read(document, manifest)) {
                search(document, "", manifest);
            }
        }
        return jobs;
    }

    private static void search(Node node, String name, Manifest manifest) {
        if (SparkOperator.read(node, manifest)
                || Emr.read(node, manifest)
                || Dataproc.read(node, manifest)
                || Databricks.read(node, name, manifest)) {
            return;
        }
        String inner = Databricks.nameIn(node, manifest).orElse(name);
        node.children().forEach(child -> search(child, inner, manifest.at(child)));
    }

    private static boolean looksStructured(String text) {
        return text.lines()
                .filter(line -> !line.isBlank() && (!line.startsWith("#") || line.startsWith("#!")))
                .findFirst()
                .filter(line -> line.matches("\\s*([{\\[].*|---.*|(- )?\\w+:(\\s.*)?)"))
                .isPresent();
    }
}
