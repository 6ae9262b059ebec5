package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.Unmodelled;
import sparkfit.input.job.JobDraft;
import sparkfit.input.submit.HarmlessOptions;
import sparkfit.input.text.Letter;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** The flags of a {@code gcloud} or {@code aws} command. Any that is neither read nor harmless is unknown to its jobs. */
final class CloudFlags {
    /** These name things, or are about access, logs, retries and the command's own output. */
    private static final Pattern HARMLESS = Pattern.compile("--(no-)?("
            + "region|zone|project|profile|account|configuration|billing-project|format|output|query|quiet|verbosity|debug"
            + "|async|color|paginate|verify-ssl|endpoint-url|cli-pager|cli-[a-z]+-timeout|user-output-enabled"
            + "|name|id|batch|labels|tags|metadata|client-token|[a-z-]+-id|cluster|cluster-labels|workflow-template"
            + "|start-after|mode|version|image|image-version|container-image|release-label|applications|optional-components"
            + "|jar|jars|class|py-files|files|archives|file|execute|params|vars|([a-z]+-)?bucket"
            + "|[a-z-]*(log|role|service-account|kms|kerberos|metastore|authentication)[a-z-]*|scopes|security-configuration"
            + "|network|subnet|address|ec2-attributes|visible-to-all-users|history-server-cluster|enable-component-gateway"
            + "|enable-debugging|emrfs|bootstrap-actions|initialization-action[a-z-]*|[a-z-]*(boot-disk|root-volume)-[a-z]+"
            + "|max-failures-[a-z-]+|retry-[a-z-]+|execution-timeout-minutes|ttl|max-idle|max-age|[a-z-]*terminat[a-z-]+)");

    /** These bring in Spark settings. */
    private static final Pattern SETTINGS = Pattern.compile(
            "--(properties-file|flags-file|configurations|configuration-overrides|cli-input-[a-z]+|job-template-[a-z]+)");

    /** These take no value, so a variable after one stands for more flags. */
    private static final Pattern SWITCH = Pattern.compile("--(async|quiet|debug|auto-terminate|(no|use|enable)-.*)");

    private static final Pattern SUBCOMMAND = Pattern.compile(
            "dataproc|jobs|batches|clusters|workflow-templates|create|submit|add-job|pyspark|spark(-r|-sql)?|-q");

    /** A flag, its first value, and the word that it is written in. */
    record Flag(String name, Text value, Word word) {}

    private final List<Flag> flags = new ArrayList<>();
    private final List<Word> unknown = new ArrayList<>();
    private boolean operandWritten;

    /** The words start with the name of the service. */
    CloudFlags(List<Word> words) {
        int at = 0;
        while (at < words.size()) {
            Word word = words.get(at++);
            int equals = word.value().indexOf('=');
            Text name = equals < 0 ? word.value() : word.value().subSequence(0, equals);
            boolean flag = word.text().startsWith("--");
            if (!flag && (word.value().isEmpty() || word.value().letters().anyMatch(Letter::known))) {
                operandWritten |= !word.text().isEmpty() && !SUBCOMMAND.matcher(word.text()).matches();
            } else if (!name.known()) {
                if (!HarmlessOptions.standIn(word.value())) {
                    unknown.add(word);
                }
            } else {
                boolean followed = equals < 0
                        && at < words.size()
                        && !words.get(at).text().startsWith("--")
                        && !SWITCH.matcher(name).matches();
                Text value = followed ? words.get(at++).value() : equals < 0 ? Text.EMPTY : word.value().from(equals + 1);
                flags.add(new Flag(name.toString(), value, word));
            }
        }
    }

    List<Flag> named(String name) {
        return flags.stream().filter(flag -> flag.name().equals(name)).toList();
    }

    Optional<Text> value(String name) {
        return named(name).stream().map(Flag::value).reduce((earlier, later) -> later);
    }

    /** The command takes one operand, such as its main file. Unless that is written out, it is one of the variables. */
    void skipOperand() {
        if (!operandWritten && !unknown.isEmpty() && !unknown.get(0).text().contains("@")) {
            unknown.remove(0);
        }
    }

    /** Tells the job of all that is not among the flags which were {@code read}. */
    void noteUnread(JobDraft job, Collection<String> read) {
        unknown.forEach(word -> job.conf().hide(StringUtils.substringBefore(word.text(), '='), word.origin()));
        List<Flag> others = new ArrayList<>();
        for (Flag flag : flags) {
            if (read.contains(flag.name())) {
                continue;
            }
            if (SETTINGS.matcher(flag.name()).matches()) {
                job.conf().hideNamed(flag.name(), flag.word().origin());
            } else if (!HARMLESS.matcher(flag.name()).matches()) {
                others.add(flag);
            }
        }
        if (!others.isEmpty()) {
            String names = others.stream().map(Flag::name).distinct().collect(Collectors.joining(", "));
            job.unmodelled(Unmodelled.placement(
                    StringUtils.abbreviate(names, 120), others.get(0).word().origin()));
        }
    }
}
