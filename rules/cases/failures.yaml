# Sizing mistakes of the kinds that people report in public.
cases:
  - name: a heap as large as YARN's maximum leaves nothing for the overhead
    cluster:
      sparkVersion: 2.4.8
      nodes: {count: 6, cores: 4, memory: 32g, allocatable: {cores: 4, memory: 24576m}}
      yarn: {minimumAllocation: 1m, maximumAllocation: 24576m}
    job:
      deployMode: client
      conf: {spark.executor.instances: 6, spark.executor.cores: 4, spark.executor.memory: 24g}
    expect:
      findings: [container-too-large: error]

  - name: 623876288Ki is 595g, too little for a pod of 600g
    cluster:
      manager: kubernetes
      nodes: {count: 5, cores: 96, memory: 624g, allocatable: {cores: 95690m, memory: 623876288Ki}}
    job:
      conf: {spark.executor.instances: 5, spark.executor.cores: 90, spark.executor.memory: 540g, spark.executor.memoryOverhead: 60g}
    expect:
      findings: [container-too-large: error, fat-executor: warning, heap-cap: warning]

  - name: Spark 2.4 on Kubernetes can keep no shuffle files, so the count is fixed
    cluster: {manager: kubernetes, sparkVersion: 2.4.4, nodes: {count: 3, cores: 8, memory: 32g}}
    job: &elastic
      conf:
        spark.executor.cores: 3
        spark.executor.memory: 8g
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.minExecutors: 2
        spark.dynamicAllocation.maxExecutors: 3
        spark.dynamicAllocation.shuffleTracking.enabled: true
        spark.shuffle.service.enabled: true
    expect:
      findings: [dynamic-allocation-shuffle: error]
      conf: {spark.dynamicAllocation.enabled: false, spark.executor.instances: 3, spark.shuffle.service.enabled: false}

  - name: Spark 3.1 tracks them, and only the missing service goes
    cluster: {manager: kubernetes, sparkVersion: 3.1, nodes: {count: 3, cores: 8, memory: 32g}}
    job: *elastic
    expect:
      findings: [dynamic-allocation-shuffle: error]
      conf: {spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.shuffleTracking.enabled: true, spark.shuffle.service.enabled: false}

  - name: a Python pod of 8g takes 11468m, one more than this node has
    cluster:
      manager: kubernetes
      nodes: {count: 3, cores: 4, memory: 16g, allocatable: {memory: 11467m}}
    job:
      language: python
      conf: {spark.executor.instances: 2, spark.executor.cores: 1, spark.executor.memory: 8g}
    expect:
      findings: [container-too-large: error]

  - name: executors sized against the RAM lose a little heap and all stay
    cluster:
      nodes: {count: 10, cores: 16, memory: 64g, allocatable: {cores: 16, memory: 54272m}}
      yarn: {minimumAllocation: 32m}
    job:
      deployMode: client
      conf: {spark.executor.instances: 29, spark.executor.cores: 5, spark.executor.memory: 16g, spark.executor.memoryOverhead: 2g}
    expect:
      # 3 x 18432m > 54272m
      findings: [executors-do-not-fit: error]
      conf: {spark.executor.instances: 29, spark.executor.cores: 5}

  - name: with no cores set, one standalone executor takes the worker
    cluster: {manager: standalone, nodes: {count: 1, cores: 12, memory: 6g, allocatable: {cores: 10, memory: 4g}}}
    job:
      deployMode: client
      conf: {spark.executor.memory: 3g, spark.executor.instances: 4}
    expect:
      findings: [fat-executor: warning, ignored-setting: warning]

  - name: the textbook's 17 executors do not fit EMR's share of the nodes
    cluster: {platform: emr, nodes: {count: 6, instanceType: m5.4xlarge}}
    job:
      conf: {spark.dynamicAllocation.enabled: false, spark.executor.instances: 17, spark.executor.cores: 5,
             spark.executor.memory: 19g, spark.executor.memoryOverhead: 2g}
    expect:
      # 3 x 21504m > 57344m
      findings: [executors-do-not-fit: error]
