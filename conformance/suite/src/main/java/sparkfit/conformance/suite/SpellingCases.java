package sparkfit.conformance.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sparkfit.conformance.model.Cluster;
import sparkfit.conformance.model.Manager;
import sparkfit.conformance.model.Resources;
import sparkfit.conformance.model.Submission;
import sparkfit.conformance.model.Submission.Language;

/** Each spelling of each key on each manager, alone in a small sound job so that no other fault hides it. */
final class SpellingCases {
    private SpellingCases() {}

    /** Release, deploy mode, language and kind of allocation are drawn. */
    static List<Case> sample(Dice dice, int most) {
        List<Case> all = new ArrayList<>();
        for (Manager manager : Manager.values()) {
            for (Map.Entry<String, String> spelling : Spellings.all()) {
                all.add(draw(dice, "spelling-" + all.size(), manager, spelling));
            }
        }
        while (all.size() > most) {
            all.remove(dice.between(0, all.size() - 1));
        }
        return all;
    }

    static Site plainSite(Manager manager, Release release) {
        return new Site(
                manager,
                release,
                List.of(new Site.Machines(2, 8, 32, Resources.ofCores(8, 28 * 1024), true)),
                manager == Manager.YARN ? new Cluster.Yarn(1024, 0, true) : null);
    }

    private static Case draw(Dice dice, String name, Manager manager, Map.Entry<String, String> spelling) {
        Site site = plainSite(manager, dice.oneOf(Release.values()));
        Map<String, String> conf = new TreeMap<>(Map.of("spark.executor.cores", "3", "spark.executor.memory", "4g"));
        if (dice.chance(spelling.getKey().contains("dynamicAllocation") ? 75 : 25)) {
            conf.put("spark.dynamicAllocation.enabled", "true");
        }
        if (spelling.getKey().contains("offHeap") && dice.chance(70)) {
            conf.putAll(Map.of("spark.memory.offHeap.enabled", "true", "spark.memory.offHeap.size", "1g"));
        }
        conf.put(spelling.getKey(), spelling.getValue());
        boolean clusterMode = dice.chance(50);
        boolean python = dice.chance(30) && !(clusterMode && manager == Manager.STANDALONE);
        return new Case(
                name,
                site,
                new Submission(site.cluster(clusterMode), clusterMode, python ? Language.PYTHON : Language.JVM, conf),
                null,
                List.of());
    }
}
