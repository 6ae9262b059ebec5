package sparkfit.conformance.suite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sparkfit.conformance.model.Manager;
import sparkfit.conformance.model.Submission;

/** For each release, one job that sets every key in Spark's registries. None of them can be a slip of the pen. */
final class KeyCases {
    private KeyCases() {}

    static List<Case> all(Workspace workspace) throws IOException {
        List<Case> cases = new ArrayList<>();
        for (Release release : Release.values()) {
            Map<String, String> conf = new TreeMap<>();
            try (Oracle registry = new Oracle(workspace, release.module, "sparkfit.conformance.spark.KnownKeys")) {
                for (String key : registry.ask("spark.", String[].class)) {
                    conf.put(key, "1");
                }
            }
            Site site = SpellingCases.plainSite(Manager.YARN, release);
            Submission submission = new Submission(site.cluster(true), true, Submission.Language.JVM, conf);
            cases.add(new Case("keys-" + release.version, site, submission, null, List.of()));
        }
        return cases;
    }

    static long count(List<Case> cases) {
        return cases.stream()
                .flatMap(each -> each.submission().conf().keySet().stream())
                .distinct()
                .count();
    }

    static List<String> calledMisspelt(List<Case> cases, Map<String, Advice> advice) {
        return cases.stream()
                .flatMap(each -> advice.get(each.name()).findings().stream()
                        .filter(finding -> finding.rule().equals("misspelt-key"))
                        .map(finding -> each.name() + ": a real key is called misspelt: " + finding.message()))
                .toList();
    }
}
