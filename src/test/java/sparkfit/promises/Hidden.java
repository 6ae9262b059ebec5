package sparkfit.promises;

import static sparkfit.promises.Keys.CPU_LIMIT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sparkfit.input.description.Description;
import sparkfit.input.job.ParsedJob;

/** A part of a full description that sparkfit is not shown. */
enum Hidden {
    /** The nodes, with the quota and YARN's limits. */
    NODES {
        @Override
        ParsedJob shown(Scenario job) {
            ParsedJob full = read(job.yaml());
            return full.on(full.cluster().withoutNodes());
        }
    },

    /** All of the cluster but its manager. The job states what it would inherit. */
    CLUSTER {
        @Override
        boolean appliesTo(Scenario job) {
            return VERSION.appliesTo(job) && job.site().defaults().isEmpty();
        }

        @Override
        ParsedJob shown(Scenario job) {
            String master = Map.of(
                            "yarn", "yarn", "kubernetes", "k8s://k", "standalone", "spark://m", "mesos", "mesos://m")
                    .get(job.site().manager());
            String yaml = with(job, "spark.master", master).yaml();
            return read(yaml.substring(yaml.indexOf("job:\n")));
        }
    },

    VERSION {
        /** A release that nobody states is taken to be 3.0 or later. */
        @Override
        boolean appliesTo(Scenario job) {
            return job.site().release() >= 30;
        }

        @Override
        ParsedJob shown(Scenario job) {
            return read(job.yaml().replaceFirst("  sparkVersion: .*\n", ""));
        }
    },

    /** A pod template keeps the job to its nodes, in a cluster that also has many large ones. */
    SELECTOR {
        @Override
        boolean appliesTo(Scenario job) {
            return job.site().is("kubernetes");
        }

        @Override
        ParsedJob shown(Scenario job) {
            String yaml = with(job, "spark.kubernetes.executor.podTemplateFile", "pod.yaml")
                    .yaml();
            return read(yaml.replace("nodes: [", "nodes: [{count: 50, cores: 64, memory: 512g}, "));
        }
    },

    /** The pods' CPU limit comes from a variable. */
    LIMIT {
        @Override
        boolean appliesTo(Scenario job) {
            return job.site().is("kubernetes") && job.conf().containsKey(CPU_LIMIT);
        }

        @Override
        ParsedJob shown(Scenario job) {
            return read(with(job, CPU_LIMIT, "${LIMIT}").yaml());
        }
    },

    /** Any one value comes from a variable. */
    VALUE {
        @Override
        boolean appliesTo(Scenario job) {
            return !job.conf().isEmpty();
        }

        @Override
        ParsedJob shown(Scenario job) {
            List<String> keys = new ArrayList<>(job.conf().keySet());
            String key = keys.get(Math.floorMod(job.yaml().hashCode(), keys.size()));
            return read(with(job, key, "${VALUE}").yaml());
        }
    };

    boolean appliesTo(Scenario job) {
        return true;
    }

    abstract ParsedJob shown(Scenario job);

    /** Whether what is hidden leaves the fit unknown. */
    boolean hidesTheFit() {
        return this == NODES || this == CLUSTER || this == SELECTOR;
    }

    private static Scenario with(Scenario job, String key, String value) {
        Map<String, String> conf = new TreeMap<>(job.conf());
        conf.put(key, value);
        return job.with(conf);
    }

    private static ParsedJob read(String yaml) {
        return Description.parse(yaml, "job.yaml").jobs().get(0);
    }
}
