# What may be claimed and changed where the nodes, or part of the job, are unknown.
cases:
  - name: thin executors do not grow on unknown nodes
    job:
      conf: {spark.executor.instances: 40, spark.executor.cores: 1, spark.executor.memory: 5g}
    expect:
      findings: [thin-executor: warning]
      unfixed: [thin-executor]
      absent: [not-checked, unproven-fit]
      unchanged: true

  - name: a fat executor is split into as many as fit in its place
    job:
      conf: {spark.executor.instances: 6, spark.executor.cores: 16, spark.executor.memory: 60g}
    expect:
      # 66g holds three of 19g + 1945m, so 6 x 3, where 19 would come nearer to the 96 slots.
      findings: [fat-executor: warning, heap-cap: warning]
      conf: {spark.executor.instances: 18, spark.executor.cores: 5, spark.executor.memory: 19g}

  - name: a split that would strand cores takes a width that divides them
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 12, spark.executor.memory: 27g}
    expect:
      # 5 cores would keep 10 of 12. Three of 4 keep them all.
      conf: {spark.executor.instances: 12, spark.executor.cores: 4}

  - name: executors that split evenly only into thin ones stay
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 14, spark.executor.memory: 28g}
    expect:
      # Three of 4 cores would keep 86% of the slots, and seven of 2 cores are thin.
      unfixed: [fat-executor]
      unchanged: true

  - name: the overhead does not grow on unknown nodes
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 20g
        spark.executor.memoryOverhead: 512m
    expect:
      findings: [overhead-too-low: warning]
      unfixed: [overhead-too-low]
      unchanged: true

  - name: a misspelt key is not mended where that would make the container larger
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.memoryoverhead: 6g
    expect:
      unfixed: [misspelt-key]
      unchanged: true

  - name: an ignored count does not become cores that the cluster may lack
    job:
      conf: {spark.master: "spark://master:7077", spark.executor.instances: 6, spark.executor.cores: 4}
    expect:
      says: {ignored-setting: put spark.cores.max=24 in its place}
      unchanged: true

  - name: the driver does not grow on unknown nodes
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 20g}
      metrics: {largestBroadcast: 1g}
    expect:
      unfixed: [driver-memory]
      unchanged: true

  - name: a heap that ran out grows on unknown nodes
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 16g}
      metrics: {heapOutOfMemory: 2}
    expect:
      # 16g x 1.5
      conf: {spark.executor.cores: 4, spark.executor.memory: 24g}

  - name: a busy collector is no failure, so the heap does not grow
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 16g}
      metrics: {gcPercent: 25}
    expect:
      unfixed: [gc-pressure]
      unchanged: true

  - name: a container may grow back to one that ran
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 4g}
      metrics: {largestBroadcast: 1g, observedWith: {spark.executor.memory: 16g}}
    expect:
      # 300m + 1g / 30% / 0.6 = 5989m, which rounds up to 6g.
      conf: {spark.executor.memory: 6g}

  - name: a heap that cannot start grows, and no more than that
    job:
      conf: {spark.executor.instances: 40, spark.executor.cores: 1, spark.executor.memory: 256m}
    expect:
      conf: {spark.executor.instances: 40, spark.executor.cores: 1, spark.executor.memory: 512m}

  - name: a pod template may choose the nodes, so executors neither grow nor split
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 32, memory: 128g}}
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 16
        spark.executor.memory: 24g
        spark.kubernetes.executor.podTemplateFile: pod.yaml
    expect:
      findings: [not-checked: info, fat-executor: warning]
      unchanged: true

  - name: a pod template may tolerate the taint of the only nodes that are large enough
    cluster:
      manager: kubernetes
      nodes:
        - {count: 2, cores: 4, memory: 16g}
        - {count: 4, cores: 16, memory: 128g, taints: ["team=etl:NoSchedule"]}
    job:
      conf:
        spark.executor.instances: 6
        spark.executor.cores: 4
        spark.executor.memory: 24g
        spark.kubernetes.executor.podTemplateFile: pod.yaml
    expect:
      absent: [container-too-large, executors-do-not-fit]
      unchanged: true

  - name: what fits no node is an error whatever the pod template says
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 4
        spark.executor.memory: 100g
        spark.kubernetes.executor.podTemplateFile: pod.yaml
    expect:
      findings: [container-too-large: error, not-checked]

  - name: no node is known to have a GPU
    cluster: {nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.resource.gpu.amount: 1
    expect:
      findings: [not-checked]

  - name: a selector by a label that no group states
    cluster:
      manager: kubernetes
      nodes: [{count: 2, cores: 4, memory: 16g}, {count: 4, cores: 16, memory: 64g}]
    job:
      conf:
        spark.executor.instances: 12
        spark.executor.cores: 1
        spark.executor.memory: 2g
        spark.kubernetes.node.selector.pool: small
    expect:
      findings: [not-checked]
      unchanged: true

  - name: a selector from a variable may match any node
    cluster:
      manager: kubernetes
      nodes: [{count: 4, cores: 16, memory: 64g, labels: {pool: large}}]
    job:
      conf:
        spark.executor.instances: 12
        spark.executor.cores: 1
        spark.executor.memory: 2g
        spark.kubernetes.node.selector.pool: "${POOL}"
    expect:
      findings: [not-checked]
      absent: [no-matching-node]
      unchanged: true

  - name: Java options from a variable may go with the heap
    cluster: {nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 10
        spark.executor.memory: 20g
        spark.executor.extraJavaOptions: "-XX:+UseG1GC ${MORE}"
    expect:
      findings: [not-checked]
      unchanged: true

  - name: a variable within a system property does not
    cluster: {nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 10
        spark.executor.memory: 20g
        spark.executor.extraJavaOptions: "-Dlogs=${DIR}/executor"
    expect:
      absent: [not-checked]
      conf: {spark.executor.cores: 5}

  - name: labels and secrets of a pod bear on nothing
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.kubernetes.executor.label.team: etl
        spark.kubernetes.executor.secrets.db: /etc/db
        spark.kubernetes.executor.annotation.sidecar.istio.io/inject: false
    expect:
      absent: [not-checked]

  - name: dynamic allocation does not lean on the default of an assumed release
    cluster: {shared: true, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 8, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      conf: {spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.shuffleTracking.enabled: true}

  # ---- Rules of thumb where the fit is unknown ----

  - name: nine cores and 58g are no gross departure
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 9, spark.executor.memory: 58g}
    expect:
      findings: [fat-executor: info, heap-cap: info]
      unchanged: true

  - name: ten cores are
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 10, spark.executor.memory: 20g}
    expect:
      findings: [fat-executor: warning]

  - name: a run can bear a rule of thumb out
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 8, spark.executor.memory: 16g}
      metrics: {gcPercent: 25}
    expect:
      findings: [fat-executor: warning]

  - name: two cores are not grossly thin
    job:
      conf: {spark.executor.instances: 20, spark.executor.cores: 2, spark.executor.memory: 4g}
    expect:
      findings: [thin-executor: info]
      unchanged: true

  - name: cores that the job leaves out may come from an unknown cluster's defaults
    job:
      conf: {spark.executor.instances: 40, spark.executor.memory: 4g}
    expect:
      findings: [thin-executor: info]

  - name: an overhead of a sixteenth is not grossly low
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 16g
        spark.executor.memoryOverhead: 1g
    expect:
      findings: [overhead-too-low: info]
      unchanged: true

  - name: a far ceiling on unknown nodes is no reason for more partitions
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 500
    expect:
      findings: [too-few-partitions: info]
      unchanged: true
