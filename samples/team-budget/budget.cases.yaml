cluster:
  nodes: {count: 6, cores: 16, memory: 64g}

cases:
  - name: 13 executors of 3 cores and the driver's core are exactly the budget
    job:
      conf: {spark.executor.instances: 13, spark.executor.cores: 3, spark.executor.memory: 6g}
    expect:
      absent: [acme-core-budget, acme-memory-budget]
      unchanged: true

  - name: a fourteenth executor is over it
    job:
      conf: {spark.executor.instances: 14, spark.executor.cores: 3, spark.executor.memory: 6g}
    expect:
      findings: [acme-core-budget]
      conf: {spark.executor.instances: 13, spark.executor.cores: 3}

  - name: 200g holds the driver's 2g and six containers of 33g
    job:
      pin: [spark.executor.cores, spark.executor.memory]
      conf: {spark.executor.instances: 7, spark.executor.cores: 5, spark.executor.memory: 30g}
    cluster:
      nodes: {count: 12, cores: 16, memory: 64g}
    expect:
      findings: [acme-memory-budget]
      absent: [acme-core-budget]
      conf: {spark.executor.instances: 6}
