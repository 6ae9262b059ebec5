# The executors that a job gets when it may have the whole cluster.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: the worked example
    expect:
      # 15 / 5 = 3 a node; 63g / 3 = 19g + 2g; 18 - 1 for the driver; 85 slots x 3 partitions
      findings: [unsized-job: warning]
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
        spark.sql.shuffle.partitions: 255

  - name: the worked example is sound
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [container-too-large, executors-do-not-fit, node-reservation, fat-executor, overhead-too-low, unsized-job]
      unchanged: true

  - name: the worked example is sound in Python
    job:
      language: python
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      findings: [python-overhead: info]
      unchanged: true

  - name: one large executor a node is corrected to the recipe
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 6, spark.executor.cores: 16, spark.executor.memory: 60g}
    expect:
      findings: [container-too-large: error, fat-executor: warning, heap-cap: warning]
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g

  - name: memory-heavy work keeps the executors with four cores each
    job:
      workload: [memory-heavy]
    expect:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 4
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g

  - name: five cores would strand two of seven
    cluster: {nodes: {count: 6, cores: 8, memory: 32g}}
    expect:
      # 2 x 3 cores strand 1 of 7; 31g / 2 holds 13g + 2g; 12 - 1 for the driver
      conf:
        spark.executor.instances: 11
        spark.executor.cores: 3
        spark.executor.memory: 13g
        spark.executor.memoryOverhead: 2g

  - name: a tiny node gets the widest executor that fits
    cluster: {nodes: {count: 6, cores: 3, memory: 16g}}
    expect:
      # 3 - 1 = 2 cores; 15g = 13g + 2g; 6 - 1 for the driver
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 2
        spark.executor.memory: 13g
        spark.executor.memoryOverhead: 2g

  - name: a capped heap calls for fewer cores
    cluster: {nodes: {count: 6, cores: 16, memory: 256g}}
    expect:
      # 3 x 35g would use 105g of 255g; 5 a node x 6 - 1 for the driver
      conf:
        spark.executor.instances: 29
        spark.executor.cores: 3
        spark.executor.memory: 31g
        spark.executor.memoryOverhead: 4g

  - name: the driver fits in the spare cores of a large node
    cluster: {nodes: {count: 6, cores: 64, memory: 256g}}
    expect:
      # 12 x 5 cores and 12 x 21g leave 3 cores and 3g
      conf:
        spark.executor.instances: 72
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g

  - name: executors shrink where the driver would take the only place
    cluster: {nodes: {count: 1, cores: 8, memory: 32g}}
    expect:
      # (31g - 2g for the driver) / 2 holds 12g + 2g; 2 x 3 + 1 = 7 cores
      conf: {spark.executor.cores: 3, spark.executor.memory: 12g, spark.executor.memoryOverhead: 2g}

  - name: a driver outside the cluster takes no place
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      deployMode: client
    expect:
      # 18 executors x 5 cores
      conf: {spark.cores.max: 90, spark.executor.cores: 5, spark.executor.instances: null}

  - name: executors narrow only until the memory is used
    cluster: {nodes: {count: 6, cores: 32, memory: 288g}}
    expect:
      # of 287g, 6 x 35g leave 27% and 7 x 35g leave 15%; the driver fits in what is left
      conf: {spark.executor.instances: 42, spark.executor.cores: 4, spark.executor.memory: 31g}

  - name: Kubernetes keeps a tenth of the memory
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    expect:
      # 64g x 0.9 / 3 = 19.2g, which holds 17g + 2g
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 17g
        spark.executor.memoryOverhead: 2g

  - name: nothing is reserved from what is allocatable
    cluster: {nodes: {count: 6, cores: 16, memory: 64g, allocatable: {cores: 16, memory: 57344m}}}
    expect:
      # 56g / 3 holds 16g + 2g; the 2g and 1 core left hold the driver
      conf:
        spark.executor.instances: 18
        spark.executor.cores: 5
        spark.executor.memory: 16g
        spark.executor.memoryOverhead: 2g

  - name: a shared cluster gets the recipe as a ceiling
    cluster: {shared: true, nodes: {count: 6, cores: 16, memory: 64g}}
    expect:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.instances: null
