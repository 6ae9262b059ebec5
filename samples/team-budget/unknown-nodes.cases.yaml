cases:
  - name: dynamic allocation gets a ceiling, since seven executors of 5 cores and the driver take 36
    job:
      conf: {spark.dynamicAllocation.enabled: true, spark.executor.cores: 5, spark.executor.memory: 10g}
    expect:
      findings: [acme-core-budget, acme-memory-budget]
      conf: {spark.dynamicAllocation.maxExecutors: 7, spark.executor.cores: 5}

  - name: in client mode the application master takes a core, so ten executors of 4 cores are too many
    job:
      deployMode: client
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g}
      pin: [spark.executor.cores]
    expect:
      findings: [acme-core-budget]
      conf: {spark.executor.instances: 9}
