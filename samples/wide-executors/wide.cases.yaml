cluster:
  nodes: {count: 6, cores: 32, memory: 128g}   # each offers 31 cores and 127g

cases:
  - name: the recipe gives 8 cores, though that strands 7 of a node's 31
    cluster:
      nodes: {count: 6, cores: 32, memory: 96g}
    expect:
      # 31 / 8 = 3 a node; 95g / 3 = 28g + 3g, which leaves 2g for the driver
      conf: {spark.executor.instances: 18, spark.executor.cores: 8, spark.executor.memory: 28g}

  - name: a node of 8 cores keeps one for its system
    cluster:
      nodes: {count: 6, cores: 8, memory: 32g}
    expect:
      conf: {spark.executor.cores: 7}

  - name: a job with 8 cores is left alone
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 8, spark.executor.memory: 24g}
    expect:
      absent: [fat-executor]
      unchanged: true

  - name: a job with 16 cores is split in two
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 16, spark.executor.memory: 24g}
    expect:
      findings: [fat-executor]
      conf: {spark.executor.instances: 8, spark.executor.cores: 8, spark.executor.memory: 12g}

  - name: a job that needs more overhead is widened too
    job:
      conf:
        spark.executor.instances: 16
        spark.executor.cores: 4
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 384m
    expect:
      findings: [overhead-too-low]
      # the same 64 slots, each with 2.5g
      conf: {spark.executor.instances: 8, spark.executor.cores: 8, spark.executor.memory: 20g}
