# Values that Spark takes, in a unit that was not meant.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}

cases:
  - name: a factor of 10 is a tenth
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.executor.memoryOverheadFactor: 10}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.executor.memoryOverheadFactor: 0.1, spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g}

  - name: so is the driver's
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.driver.memoryOverheadFactor: 18.75}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.driver.memoryOverheadFactor: 0.1875}

  - name: and the pods'
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.kubernetes.memoryOverheadFactor: 40}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.kubernetes.memoryOverheadFactor: 0.4, spark.executor.memory: 8g}

  - name: also before Spark knew the key
    cluster: {sparkVersion: 3.1, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.executor.memoryOverheadFactor: 25}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.executor.memoryOverhead: 2g}

  - name: a factor that is no percentage either goes
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.executor.memoryOverheadFactor: 4096}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.executor.memoryOverheadFactor: null, spark.executor.memory: 8g}

  - name: twice the heap may be meant
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.executor.memoryOverheadFactor: 2}
    expect:
      absent: [wrong-unit]
      unchanged: true

  - name: an overhead in bytes
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.executor.memoryOverhead: 2147483648}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.executor.memoryOverhead: 2g, spark.executor.memory: 8g}

  - name: an overhead with g for m
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.executor.memoryOverhead: 4096g}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.executor.memoryOverhead: 4g}

  - name: a result limit of 4096 bytes
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.driver.maxResultSize: 4096}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.driver.maxResultSize: null}

  - name: input splits of 128 bytes
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.sql.files.maxPartitionBytes: 128}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.sql.files.maxPartitionBytes: null}

  - name: bytes that are meant
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.sql.files.maxPartitionBytes: 134217728, spark.sql.autoBroadcastJoinThreshold: -1, spark.driver.maxResultSize: 0}
    expect:
      absent: [wrong-unit]
      unchanged: true

  - name: a small size with its unit
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g,
             spark.sql.autoBroadcastJoinThreshold: 4k}
    expect:
      absent: [wrong-unit]

  - name: a driver's overhead of 2 is 2g
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g, spark.driver.memoryOverhead: 2}
    expect:
      findings: [wrong-unit: warning]
      conf: {spark.driver.memoryOverhead: 2g}

  - name: an overhead of 128 is only low
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 8g, spark.executor.memoryOverhead: 128}
    expect:
      findings: [overhead-too-low]
      absent: [wrong-unit]

  - name: a JVM job's overhead factor of 4 was a percentage
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.executor.memoryOverheadFactor: 4}
    expect:
      # 4% is less than the least overhead, so the default of 10% applies.
      findings: [wrong-unit]
      absent: [overhead-too-low]
      conf: {spark.executor.memoryOverheadFactor: null, spark.executor.memoryOverhead: null}

  - name: Python workers may need four times the heap
    job:
      language: python
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.executor.memoryOverheadFactor: 4}
    expect:
      absent: [wrong-unit]
---
cases:
  - name: on unknown nodes too, the overhead does not fall below the least
    job:
      conf: {spark.executor.cores: 4, spark.executor.memory: 8g, spark.executor.memoryOverheadFactor: 4}
    expect:
      findings: [wrong-unit]
      absent: [overhead-too-low]
      conf: {spark.executor.memoryOverheadFactor: null}
