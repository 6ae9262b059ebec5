# Fixed and dynamic counts of executors.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: a fixed count on a shared cluster
    cluster: {shared: true, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      # the count becomes the ceiling, and a quarter of it, rounded up, the start
      findings: [dynamic-allocation-advised: warning]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.minExecutors: 1
        spark.dynamicAllocation.initialExecutors: 5
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.instances: null

  - name: a fixed count where sharing is not stated
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [dynamic-allocation-advised]
      unchanged: true

  - name: bursty work
    job:
      workload: [bursty]
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [dynamic-allocation-advised: warning]
      conf: {spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.maxExecutors: 4}

  - name: interactive work
    job:
      workload: [interactive]
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [dynamic-allocation-advised: warning]
      conf: {spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.maxExecutors: 4}

  - name: one executor has nothing to release
    cluster: {shared: true, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 1, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [dynamic-allocation-advised]
      unchanged: true

  - name: a streaming job keeps its fixed count
    cluster: {shared: true, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      workload: [streaming]
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [dynamic-allocation-advised]
      unchanged: true

  - name: the cluster's shuffle service is used
    cluster: {shared: true, shuffleService: true, sparkVersion: 2.4, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [dynamic-allocation-advised: warning]
      absent: [dynamic-allocation-advised: info]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.shuffle.service.enabled: true
        spark.dynamicAllocation.shuffleTracking.enabled: null

  - name: shuffle tracking is switched on before Spark 3.4
    cluster: {shared: true, sparkVersion: 3.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.shuffleTracking.enabled: true
        spark.shuffle.service.enabled: null

  - name: nothing can keep shuffle files on Spark 2.4
    cluster: {shared: true, sparkVersion: 2.4, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [dynamic-allocation-advised: info]
      unchanged: true

  - name: a steady job on its own cluster
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      findings: [static-allocation-advised: warning]
      conf:
        spark.executor.instances: 17
        spark.dynamicAllocation.enabled: false
        spark.dynamicAllocation.maxExecutors: null

  - name: a job on its own cluster that autoscales
    cluster: {shared: false, nodes: {count: {min: 1, max: 6}, cores: 16, memory: 64g}}
    job:
      conf: {spark.dynamicAllocation.enabled: true, spark.executor.cores: 5, spark.executor.memory: 19g}
    expect:
      absent: [static-allocation-advised]
      unchanged: true

  - name: a bursty job on its own cluster
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      workload: [bursty]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [static-allocation-advised]
      unchanged: true

  - name: a streaming job keeps its dynamic allocation
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      workload: [streaming]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [static-allocation-advised]
      unchanged: true

  - name: Kubernetes on Spark 3.3 without shuffle tracking
    cluster: {manager: kubernetes, sparkVersion: 3.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
    expect:
      findings: [dynamic-allocation-shuffle: error]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.shuffleTracking.enabled: true
        spark.shuffle.service.enabled: null

  - name: shuffle tracking is the default from Spark 3.4
    cluster: {manager: kubernetes, sparkVersion: 3.4, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
    expect:
      absent: [dynamic-allocation-shuffle]
      unchanged: true

  - name: decommissioning keeps the shuffle files
    cluster: {manager: kubernetes, sparkVersion: 3.1, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.decommission.enabled: true
        spark.storage.decommission.shuffleBlocks.enabled: true
    expect:
      absent: [dynamic-allocation-shuffle]
      unchanged: true

  - name: Kubernetes on Spark 2.4 gets a fixed count
    cluster: {manager: kubernetes, sparkVersion: 2.4, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
    expect:
      findings: [dynamic-allocation-shuffle: error]
      conf: {spark.dynamicAllocation.enabled: false, spark.executor.instances: 10}

  - name: YARN on Spark 2.4 with the shuffle service
    cluster: {sparkVersion: 2.4, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.shuffle.service.enabled: true
    expect:
      absent: [dynamic-allocation-shuffle]
      unchanged: true

  - name: a shuffle service that Kubernetes does not run
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.shuffle.service.enabled: true
    expect:
      findings: [dynamic-allocation-shuffle: error]
      conf: {spark.dynamicAllocation.enabled: true, spark.shuffle.service.enabled: false}

  - name: a missing shuffle service gives way to tracking
    cluster: {manager: kubernetes, sparkVersion: 3.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.shuffle.service.enabled: true
    expect:
      findings: [dynamic-allocation-shuffle: error]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.shuffle.service.enabled: false
        spark.dynamicAllocation.shuffleTracking.enabled: true

  - name: a shuffle service that the cluster runs
    cluster: {manager: kubernetes, shuffleService: true, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.shuffle.service.enabled: true
    expect:
      absent: [dynamic-allocation-shuffle]
      unchanged: true

  - name: a count above the ceiling
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.instances: 11
    expect:
      findings: [dynamic-allocation-bounds: error]
      conf: {spark.executor.instances: 10, spark.dynamicAllocation.maxExecutors: 10}

  - name: a minimum above the ceiling
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.minExecutors: 11
    expect:
      findings: [dynamic-allocation-bounds: error]
      conf: {spark.dynamicAllocation.minExecutors: 10, spark.dynamicAllocation.maxExecutors: 10}

  - name: a start above the ceiling
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.initialExecutors: 11
    expect:
      findings: [dynamic-allocation-bounds: error]
      conf: {spark.dynamicAllocation.initialExecutors: 10, spark.dynamicAllocation.maxExecutors: 10}

  - name: a pinned minimum raises the ceiling
    job:
      pin: [spark.dynamicAllocation.minExecutors]
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.minExecutors: 11
    expect:
      findings: [dynamic-allocation-bounds: error]
      conf: {spark.dynamicAllocation.minExecutors: 11, spark.dynamicAllocation.maxExecutors: 11}

  - name: a start at the ceiling
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 10
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.minExecutors: 10
        spark.dynamicAllocation.initialExecutors: 10
    expect:
      absent: [dynamic-allocation-bounds]
      unchanged: true

  - name: no ceiling
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      findings: [dynamic-allocation-bounds: info]
      unchanged: true

  - name: a ceiling beyond the cluster
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 18
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      findings: [dynamic-allocation-bounds: info]
      absent: [executors-do-not-fit]
      unchanged: true

  - name: a ceiling that the cluster holds
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [dynamic-allocation-bounds]

  - name: a bad value that dynamic allocation would wake is mended with it, and is no fault of the job as written
    cluster:
      shared: true
      nodes: {count: 6, cores: 16, memory: 64g}
    job:
      conf:
        spark.executor.instances: 8
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.executorIdleTimeout: 2 min
    expect:
      findings: [dynamic-allocation-advised]
      absent: [invalid-setting]
      conf: {spark.dynamicAllocation.executorIdleTimeout: 120s}

  - name: a fixed count is not advised where a pinned spark.cores.max would then not fit
    cluster: {manager: standalone, shared: false, nodes: {count: 2, cores: 16, memory: 32g}}
    job:
      deployMode: client
      conf: {spark.dynamicAllocation.enabled: true, spark.cores.max: 30, spark.executor.cores: 5, spark.executor.memory: 30g}
      pin: [spark.cores.max]
    expect:
      # Six executors of 30g at once, where two fit
      absent: [static-allocation-advised]

  - name: a script may get the shuffle service from defaults that were not shown
    cluster: {sparkVersion: 2.4.8, nodes: {count: 6, cores: 16, memory: 64g}}
    command: >-
      spark-submit --master yarn --executor-cores 4 --executor-memory 8g
      --conf spark.dynamicAllocation.enabled=true --conf spark.dynamicAllocation.maxExecutors=10 etl.jar
    expect:
      findings: [not-checked: info]
      absent: [dynamic-allocation-shuffle]
      unchanged: true

  - name: nor is it given shuffle tracking on a guess
    cluster: {sparkVersion: 3.1, nodes: {count: 6, cores: 16, memory: 64g}}
    command: >-
      spark-submit --master yarn --executor-cores 4 --executor-memory 8g
      --conf spark.dynamicAllocation.enabled=true --conf spark.dynamicAllocation.maxExecutors=10 etl.jar
    expect:
      findings: [not-checked: info]
      absent: [dynamic-allocation-shuffle]
      unchanged: true

  - name: defaults that were shown lack the shuffle service
    cluster: {sparkVersion: 3.1, defaults: {spark.eventLog.enabled: true}, nodes: {count: 6, cores: 16, memory: 64g}}
    command: >-
      spark-submit --master yarn --executor-cores 4 --executor-memory 8g
      --conf spark.dynamicAllocation.enabled=true --conf spark.dynamicAllocation.maxExecutors=10 etl.jar
    expect:
      findings: [dynamic-allocation-shuffle: error]
      absent: [not-checked]

  - name: a cluster says that it runs no shuffle service
    cluster: {sparkVersion: 3.1, shuffleService: false, nodes: {count: 6, cores: 16, memory: 64g}}
    command: >-
      spark-submit --master yarn --executor-cores 4 --executor-memory 8g
      --conf spark.dynamicAllocation.enabled=true --conf spark.dynamicAllocation.maxExecutors=10 etl.jar
    expect:
      findings: [dynamic-allocation-shuffle: error]
      absent: [not-checked]

  - name: a script switches the shuffle service off
    cluster: {sparkVersion: 3.1, nodes: {count: 6, cores: 16, memory: 64g}}
    command: >-
      spark-submit --master yarn --executor-cores 4 --executor-memory 8g --conf spark.shuffle.service.enabled=false
      --conf spark.dynamicAllocation.enabled=true --conf spark.dynamicAllocation.maxExecutors=10 etl.jar
    expect:
      findings: [dynamic-allocation-shuffle: error]
      absent: [not-checked]

  - name: Kubernetes has no shuffle service to hope for
    cluster: {manager: kubernetes, sparkVersion: 3.1, nodes: {count: 6, cores: 16, memory: 64g}}
    command: >-
      spark-submit --master k8s://https://cluster --executor-cores 4 --executor-memory 8g
      --conf spark.dynamicAllocation.enabled=true --conf spark.dynamicAllocation.maxExecutors=10 etl.jar
    expect:
      findings: [dynamic-allocation-shuffle: error]
      absent: [not-checked]
