package sparkfit.input.manifest;

import sparkfit.input.manifest.FieldTable.Use;

/** What is known of the parts of a Kubernetes pod, by the names in its core/v1 API. */
final class PodFields {
    /** YuniKorn reserves the executors that its annotation states. The others add a container or select nodes. */
    static final FieldTable ANNOTATIONS =
            FieldTable.harmlessBut(Use.TIED, "yunikorn.apache.org/task-groups").with(Use.PLACES, """
                    sidecar.istio.io/inject linkerd.io/inject vault.hashicorp.com/agent-inject
                    scheduler.alpha.kubernetes.io/node-selector""");

    static final FieldTable METADATA = FieldTable.harmlessBut(Use.KNOWN, "").opening("annotations", ANNOTATIONS);

    /** A preference rules out no node. */
    static final FieldTable AFFINITY = FieldTable.knowing("")
            .opening(
                    "nodeAffinity podAffinity podAntiAffinity",
                    FieldTable.knowing("preferredDuringSchedulingIgnoredDuringExecution"));

    /** A container that requests nothing. */
    static final FieldTable CONTAINER =
            FieldTable.knowing("""
                    name image imagePullPolicy command args workingDir env envFrom volumeMounts volumeDevices
                    livenessProbe readinessProbe startupProbe lifecycle securityContext restartPolicy resizePolicy
                    terminationMessagePath terminationMessagePolicy stdin stdinOnce tty""").opening("ports", FieldTable.knowing("name containerPort protocol"));

    /** Only these kinds of volume are made for each pod, with a size. */
    static final FieldTable VOLUME = FieldTable.harmlessBut(Use.TIED, "ephemeral")
            .opening("emptyDir", FieldTable.harmlessBut(Use.TIED, "sizeLimit"));

    static final FieldTable EXECUTOR_TEMPLATE = template(VOLUME);
    static final FieldTable DRIVER_TEMPLATE = template(FieldTable.harmlessBut(Use.KNOWN, ""));

    private PodFields() {}

    private static FieldTable template(FieldTable volume) {
        FieldTable pod = FieldTable.knowing("""
                        serviceAccount serviceAccountName automountServiceAccountToken imagePullSecrets
                        securityContext restartPolicy terminationGracePeriodSeconds activeDeadlineSeconds
                        dnsConfig dnsPolicy hostAliases hostname subdomain setHostnameAsFQDN enableServiceLinks
                        shareProcessNamespace hostPID hostIPC hostUsers readinessGates""")
                .opening("affinity", AFFINITY)
                .opening("containers initContainers", CONTAINER)
                .opening("volumes", volume);
        return FieldTable.knowing("apiVersion kind")
                .opening("metadata", METADATA)
                .opening("spec", pod);
    }
}
