package sparkfit.input.manifest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.ProblemException;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.dump.ClusterDumps;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.JobFormat;
import sparkfit.input.text.FreeText;
import sparkfit.input.text.Insertion;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Mapping;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Page;
import sparkfit.spark.Key;

/** One YAML or JSON document, and the ways in which the readers of all platforms take jobs from it. */
final class Manifest {
    /** A typed field, by its path from the job's object, and the key that it sets. */
    record Field(String path, Key key, Mapping.Type type) {
        static Field natural(String path, Key key) {
            return new Field(path, key, Mapping.Type.NATURAL);
        }

        static Field string(String path, Key key) {
            return new Field(path, key, Mapping.Type.STRING);
        }

        List<String> steps() {
            return List.of(path.split("\\."));
        }
    }

    private final Page page;
    private final Map<String, String> variables;
    private final List<JobDraft> jobs = new ArrayList<>();

    Manifest(Page page, Map<String, String> variables) {
        this.page = page;
        this.variables = variables;
    }

    List<JobDraft> jobs() {
        return jobs;
    }

    Map<String, String> variables() {
        return variables;
    }

    /** A job that is not yet among the document's. */
    JobDraft draft(Node object) {
        JobFormat.checkCount(jobs.size() + 1, object.origin());
        JobDraft job = new JobDraft(page.text().letter(0).source().stem(), object.origin());
        job.reaches(object.end());
        page.inclusion()
                .ifPresent(
                        line -> job.conf().hide(line.toString(), line.letter(0).origin()));
        return job;
    }

    JobDraft add(Node object) {
        JobDraft job = draft(object);
        jobs.add(job);
        return job;
    }

    /** A value with its placeholders filled in. One that is no scalar, such as {@code {Ref: Memory}}, is unknown. */
    Text value(Node node) {
        return Placeholders.resolve(node.traced(), variables);
    }

    /** The value at a path, if it is there and known. */
    Optional<String> known(Node object, String... path) {
        return Lookup.at(object, path)
                .map(this::value)
                .filter(value -> value.known() && !value.isEmpty())
                .map(value -> value.toString().strip());
    }

    /** Sets a key to one field of an object. */
    void set(JobDraft job, String key, Node object, Node field, Mapping.Type type) {
        Text value = value(field);
        job.conf()
                .set(
                        key,
                        value,
                        field.origin(),
                        new Mapping(object).slot(field, type).over(value));
    }

    /** Sets the keys of a map of settings that start with the prefix. New keys go there. */
    void settings(JobDraft job, Node object, String prefix, String... path) {
        Lookup.at(object, path).ifPresent(map -> {
            if (map.is(Node.Kind.SCALAR) && !value(map).known()) {
                job.conf().hide(value(map).toString(), map.origin());
                return;
            }

            map.asMapping().forEach((key, field) -> {
                if (key.startsWith(prefix)) {
                    set(job, key.substring(prefix.length()), map, field, Mapping.Type.STRING);
                }
            });
        });
        job.newKeysGo((key, value) -> new Mapping(object)
                .add(Stream.concat(Stream.of(path), Stream.of(prefix + key)).toList(), value, Mapping.Type.STRING));
    }

    /** Sets the keys that typed fields stand for. A new one of these keys becomes its field. */
    void fields(JobDraft job, Node object, List<Field> fields) {
        for (Field field : fields) {
            List<String> steps = field.steps();
            Lookup.at(object, steps.subList(0, steps.size() - 1).toArray(String[]::new))
                    .ifPresent(parent -> Lookup.at(parent, steps.get(steps.size() - 1))
                            .ifPresent(node -> set(job, field.key().id(), parent, node, field.type())));
        }
        Insertion other = job.newKeys();
        job.newKeysGo((key, value) -> fields.stream()
                .filter(field -> field.key().id().equals(key))
                .findFirst()
                .map(field -> new Mapping(object).add(field.steps(), value, field.type()))
                .orElseGet(() -> other.add(key, value)));
    }

    /** The items of a list as the words of a command. */
    List<Word> words(Node list) {
        return list.asList().stream()
                .map(item -> new Word(value(item), item.written()))
                .filter(word -> !word.written().isEmpty())
                .toList();
    }

    /** Gives the job the cluster that the object describes. Where its nodes cannot be known, the job says why. */
    void cluster(JobDraft job, Node object) {
        try {
            ClusterDumps.of(object).map(ClusterReader::read).ifPresent(job::cluster);
        } catch (ProblemException unknown) {
            job.assume("the file's cluster is not used (" + unknown.reason() + ")");
        }
    }

    /** The value at a key, if it is one of the words. Any other is a flaw, since the platform refuses it. */
    Optional<String> word(JobDraft job, Node object, String key, List<String> words) {
        Optional<String> typed = known(object, key);
        if (typed.isPresent() && words.stream().noneMatch(typed.get()::equalsIgnoreCase)) {
            job.flaw(
                    key,
                    key + " is " + StringUtils.abbreviate(FreeText.shown(typed.get(), words), 40) + ", which is none of "
                            + String.join(", ", words),
                    Lookup.require(object, key).origin());
            return Optional.empty();
        }
        return typed;
    }
}
