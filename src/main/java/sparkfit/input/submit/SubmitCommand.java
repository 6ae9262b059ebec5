package sparkfit.input.submit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.CommandMistake;
import sparkfit.facts.JobSource;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Unmodelled;
import sparkfit.input.job.JobDraft;
import sparkfit.input.text.EditSite;
import sparkfit.input.text.FreeText;
import sparkfit.input.text.NotEditableException;
import sparkfit.input.text.Overwrite;
import sparkfit.input.text.Patch;
import sparkfit.input.text.Reliance;
import sparkfit.input.text.Resolver;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;
import sparkfit.input.text.WordEditor;
import sparkfit.spark.PlacementKeys;

/** Reads a call of spark-submit into a job with Spark's precedence: flag, then {@code --conf}, then properties file. */
public final class SubmitCommand {
    private static final List<String> USUAL_FLAGS = List.of("--executor-memory", "--executor-cores", "--driver-memory");

    /** A line of comment, or else a key in quotes that is given a value. */
    private static final Pattern KEY_IN_CODE =
            Pattern.compile("(?m)^\\h*+#.*+|(?<!get\\()[\"'](spark\\.[\\w.]++)[\"']\\s*+[,:]");

    /** How the words of a command are written. */
    public enum Style {
        SHELL(" "),
        /** The items of a YAML or JSON list. */
        LIST(", "),
        /** The {@code Args=[a,b]} of the AWS command line. */
        SHORTHAND(",");

        private final String gap;

        Style(String gap) {
            this.gap = gap;
        }
    }

    private final WordEditor words;
    private final int start;
    private final Style style;
    private final JobDraft job;
    private final SubmitParser parsed;
    private final Map<String, SubmitOption> inForce = new HashMap<>();

    /** The command's arguments are the words from {@code start} on. */
    public SubmitCommand(List<Word> words, int start, Launcher launcher, Style style, JobDraft job) {
        this.words = new WordEditor(words);
        this.start = start;
        this.style = style;
        this.job = job;
        parsed = new SubmitParser(words, start, launcher, job);
        if (launcher != Launcher.SUBMIT) {
            job.language(launcher == Launcher.SPARK_R ? "r" : launcher.name());
        }
    }

    /**
     * Reads the arguments of an EMR step, and says whether it runs Spark.
     *
     * @param sparkStep whether the step's type is Spark, so that its arguments need not start with spark-submit
     */
    public static boolean readEmrStep(
            List<Word> words, boolean sparkStep, Style style, JobDraft job, Map<String, String> variables) {
        Optional<Launcher> launcher = words.stream().findFirst().flatMap(Launcher::named);
        if (launcher.isEmpty() && !sparkStep) {
            return false;
        }
        job.stateCluster("platform", "emr");
        new SubmitCommand(words, launcher.isPresent() ? 1 : 0, launcher.orElse(Launcher.SUBMIT), style, job)
                .read(variables);
        return true;
    }

    /** Whether the call starts a job, and does not just ask for help or a version. */
    public boolean startsJob() {
        return SubmitOption.INQUIRIES.stream().noneMatch(parsed::has);
    }

    public boolean namesApplication() {
        return parsed.application().isPresent();
    }

    /** Sets the command's keys over those that the job has. */
    public void read(Map<String, String> variables) {
        last("--class").ifPresent(main -> {
            job.language("jvm");
            job.mainClass(main.value());
        });
        // Only a program's name is shown. Any other word may be the rest of a mistyped setting, and hold a secret.
        parsed.application().filter(Launcher::isApplication).ifPresent(file -> {
            job.application(file.value());
            job.nameAfter(file.value());
            checkProgram(file);
        });
        last("--properties-file").ifPresent(option -> {
            readFile(option, variables);
            if (!parsed.has("--load-spark-defaults")) {
                job.replacesDefaults();
            }
        });
        parsed.options().stream()
                .filter(option -> option.flag().equals("--extra-properties-file"))
                .forEach(option -> readFile(option, variables));
        parsed.options().stream().filter(SubmitOption::isConf).forEach(this::readPair);
        for (SubmitOption option : parsed.options()) {
            String key = SubmitOption.KEYS.get(option.flag());
            if (key != null) {
                set(key, option.value(), option);
            }
        }
        job.conf().known("spark.app.name").ifPresent(job::name);
        last("--name").ifPresent(name -> job.name(name.value()));
        job.newKeysGo(this::add);
        checkAfterApplication();
        check("--deploy-mode", "cluster|client", "neither cluster nor client");
        check(
                "--master",
                "yarn(-cluster|-client)?|(spark|k8s|mesos|local).*",
                "neither yarn nor an address that starts with spark, k8s, mesos or local");
    }

    /** The command's words, without the options that another of its options overrides. */
    public List<Word> wordsInForce() {
        BitSet overridden = new BitSet();
        parsed.options().stream()
                .filter(option -> inForce.containsKey(option.key()) && !option.equals(inForce.get(option.key())))
                .forEach(option -> overridden.set(option.first(), option.last() + 1));
        return IntStream.range(0, words.all().size())
                .filter(index -> !overridden.get(index))
                .mapToObj(words.all()::get)
                .toList();
    }

    /** What a Python program gives its session wins over the command, and its code is not read. */
    private void checkProgram(Word file) {
        Optional<Source> program = Optional.empty();
        try {
            program = file.text().endsWith(".py") ? Resolver.include(file.value()) : program;
        } catch (ProblemException tooLarge) {
            job.conf().unreadOptionsNamed(file.baseName(), file.origin());
        }
        List<String> keys = program.stream()
                .flatMap(source -> KEY_IN_CODE.matcher(source.text()).results())
                .map(found -> found.group(1))
                .filter(key -> key != null && JobSource.SHAPE_KEYS.contains(key))
                .distinct()
                .toList();
        if (!keys.isEmpty()) {
            job.unmodelled(Unmodelled.size(file.baseName(), keys, file.origin()));
        }
    }

    /**
     * Reports sizing options after the application, unless Spark gets the same key too. Those are the application's.
     */
    private void checkAfterApplication() {
        List<SubmitOption> lost = parsed.sizingAfterApplication().stream()
                .filter(option -> !job.conf().has(option.key()))
                .toList();
        if (lost.isEmpty() || job.conf().incomplete()) {
            return;
        }
        List<String> names = lost.stream()
                .map(option -> option.isConf() ? option.flag() + " " + option.key() : option.flag())
                .distinct()
                .toList();
        job.mistake(new CommandMistake(
                CommandMistake.Kind.AFTER_APPLICATION,
                lost.get(0).flag(),
                String.join(", ", names),
                originOf(lost.get(0))));
        job.conf().reliedOn(new Reliance("the sizes after the application may be meant for Spark"));
    }

    private void check(String flag, String accepted, String complaint) {
        last(flag)
                .filter(option -> option.value().known()
                        && !option.value().isEmpty()
                        && !option.value().toString().matches(accepted))
                .ifPresent(option -> job.mistake(flag, flag + " is " + complaint, originOf(option)));
    }

    private void readFile(SubmitOption option, Map<String, String> variables) {
        Resolver.include(option.value())
                .ifPresentOrElse(
                        file -> PropertiesFile.read(file, variables, job.conf()),
                        () -> job.conf()
                                .unreadOptionsNamed(
                                        FreeText.includedFile(option.flag(), option.value()), originOf(option)));
    }

    private void readPair(SubmitOption option) {
        Text pair = option.value();
        Text key = pair.before('=');
        if (!key.known()) {
            if (!PlacementKeys.harmlessStart(key.knownStart())) {
                job.conf()
                        .unreadOptions(
                                option.flag() + " " + key.from(key.knownStart().length()), originOf(option));
            }
        } else if (key.length() == pair.length()) {
            job.mistake(option.flag(), option.flag() + " needs key=value in one word", originOf(option));
        } else {
            set(key.toString(), pair.from(key.length() + 1), option);
        }
    }

    private void set(String key, Text value, SubmitOption option) {
        inForce.put(key, option);
        EditSite editSite = EditSite.of(value, () -> words.remove(option.first(), option.last()));
        job.conf().set(key, value, originOf(option), editSite);
    }

    /** Adds an option after the last sizing option. Without one, it goes after any option, or else at the start. */
    private Patch add(String key, String value) {
        List<SubmitOption> anchors = new ArrayList<>(parsed.options());
        Collections.reverse(anchors);
        anchors.sort(Comparator.comparing(option -> !sizing(option)));
        if (start > 0) {
            anchors.add(new SubmitOption("", Text.EMPTY, start - 1, start - 1));
        }
        NotEditableException obstacle = new NotEditableException("the command has no option to put it beside");
        for (SubmitOption anchor : anchors) {
            try {
                return words.addAfter(anchor.first(), anchor.last(), spell(key, value, anchor), style.gap);
            } catch (NotEditableException shared) {
                obstacle = shared;
            }
        }
        throw obstacle;
    }

    /** The words that set a key: its own flag if the command uses such flags, and else {@code --conf}. */
    private List<String> spell(String key, String value, SubmitOption beside) {
        boolean flags = parsed.options().stream().anyMatch(option -> !option.isConf() && sizing(option));
        List<String> pair = USUAL_FLAGS.stream()
                .filter(flag -> flags && key.equals(SubmitOption.KEYS.get(flag)))
                .map(flag -> List.of(flag, value))
                .findFirst()
                .orElse(List.of("--conf", key + "=" + value));
        char first = words.all().get(beside.first()).written().charAt(0);
        String quote = style != Style.SHELL && (first == '"' || first == '\'') ? String.valueOf(first) : "";
        if (!Overwrite.plain(pair.get(1))) {
            if (StringUtils.containsAny(pair.get(1), "'\"\\$`\r\n")) {
                throw new NotEditableException("its new value needs quoting by hand");
            }
            String around = style == Style.LIST ? "\"" : "'";
            return List.of(quote + pair.get(0) + quote, around + pair.get(1) + around);
        }
        return pair.stream().map(word -> quote + word + quote).toList();
    }

    private boolean sizing(SubmitOption option) {
        return Launcher.isSizing(
                option.isConf() ? Word.bare(option.value()) : words.all().get(option.first()));
    }

    private Optional<SubmitOption> last(String flag) {
        return parsed.options().stream()
                .filter(option -> option.flag().equals(flag))
                .reduce((earlier, later) -> later);
    }

    private Origin originOf(SubmitOption option) {
        return words.all().get(option.first()).origin();
    }
}
