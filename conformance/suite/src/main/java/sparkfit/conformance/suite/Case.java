package sparkfit.conformance.suite;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import sparkfit.conformance.model.Submission;
import sparkfit.conformance.model.Submission.Language;

/**
 * A job on a cluster.
 *
 * @param shared null where the description does not say
 */
record Case(String name, Site site, Submission submission, Boolean shared, List<String> workload) {
    private static final int PERCENT_RESPELT = 45;

    static Case random(String name, Dice dice, Site site) {
        Language language = dice.chance(65) ? Language.JVM : dice.chance(85) ? Language.PYTHON : Language.R;
        Map<String, String> conf = new Jobs(dice, site, language).conf();
        for (int percent = PERCENT_RESPELT; dice.chance(percent); percent = 20) {
            Spellings.respell(dice, conf);
        }
        boolean clusterMode = dice.chance(60);
        return new Case(
                name,
                site,
                new Submission(site.cluster(clusterMode), clusterMode, language, conf),
                dice.chance(70) ? null : dice.chance(50),
                dice.chance(80) ? List.of() : List.of(dice.oneOf("memory-heavy", "bursty", "streaming")));
    }

    /** A job that states nothing on the same cluster, which is advised to take all of it. */
    Case unsized() {
        return new Case(
                name + "-unsized",
                site,
                new Submission(site.cluster(true), true, Language.JVM, Map.of()),
                null,
                List.of());
    }

    Map<String, Object> description() {
        Map<String, Object> cluster = site.description();
        if (shared != null) {
            cluster.put("shared", shared);
        }
        // No oracle runs a shuffle service, so one is there whenever the job speaks of it.
        if (submission.conf().containsKey("spark.shuffle.service.enabled")) {
            cluster.put("shuffleService", true);
        }
        Map<String, Object> job = new LinkedHashMap<>();
        job.put("name", name);
        job.put("language", submission.language().name().toLowerCase(Locale.ROOT));
        job.put("deployMode", submission.clusterMode() ? "cluster" : "client");
        job.put("workload", workload);
        job.put("conf", submission.conf());
        Map<String, Object> description = new LinkedHashMap<>();
        description.put("cluster", cluster);
        description.put("job", job);
        return description;
    }
}
