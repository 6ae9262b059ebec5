# Heap and overhead, judged from the settings.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: a 32g heap
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 32g}
    expect:
      findings: [heap-cap: warning]
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 31g}

  - name: a 31g heap
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 31g}
    expect:
      absent: [heap-cap]
      unchanged: true

  - name: narrower executors would leave a fixed young generation the whole heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 8
        spark.executor.memory: 16g
        spark.executor.extraJavaOptions: -Xmn12g
    expect:
      # 12g is 75% of 16g, and 5 cores would have 10g
      absent: [young-generation]
      unchanged: true

  - name: a young generation of most of the heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 13g
        spark.executor.extraJavaOptions: -XX:NewSize=12g
    expect:
      findings: [young-generation: warning]

  - name: ZGC has no compressed pointers to lose
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 40g
        spark.executor.extraJavaOptions: -XX:+UseZGC
    expect:
      absent: [heap-cap]
      unchanged: true

  - name: an overhead under a tenth of the heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 20g
        spark.executor.memoryOverhead: 512m
    expect:
      findings: [overhead-too-low: warning]
      conf: {spark.executor.memory: 20g, spark.executor.memoryOverhead: 2g}

  - name: an overhead of a tenth of the heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 20g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [overhead-too-low]
      unchanged: true

  - name: an overhead under 384m
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 3
        spark.executor.memory: 2g
        spark.executor.memoryOverhead: 256m
    expect:
      findings: [overhead-too-low: warning]
      conf: {spark.executor.memory: 2g, spark.executor.memoryOverhead: 384m}

  - name: an overhead of 384m
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 3
        spark.executor.memory: 2g
        spark.executor.memoryOverhead: 384m
    expect:
      absent: [overhead-too-low]
      unchanged: true

  - name: a stated overhead lowers a Python pod's default
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      language: python
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 3g
    expect:
      # 10g x 0.4 = 4g
      findings: [overhead-too-low: info]
      unchanged: true

  - name: a stated overhead equals a Python pod's default
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      language: python
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 4g
    expect:
      absent: [overhead-too-low]

  - name: Python UDFs with the default overhead
    job:
      workload: [python-udfs]
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      # 8g x 25%
      findings: [python-overhead: warning]
      conf: {spark.executor.memory: 8g, spark.executor.memoryOverhead: 2g}

  - name: Python UDFs with a quarter of the heap
    job:
      workload: [python-udfs]
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [python-overhead]
      unchanged: true

  - name: PySpark's own memory counts
    job:
      workload: [python-udfs]
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.memoryOverhead: 1g
        spark.executor.pyspark.memory: 1g
    expect:
      absent: [python-overhead]
      unchanged: true

  - name: Python with no sign of UDFs
    job:
      language: python
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [python-overhead: info]
      absent: [python-overhead: warning]
      unchanged: true

  - name: Python with room for UDFs
    job:
      language: python
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [python-overhead]

  - name: a JVM job needs no room for Python
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [python-overhead]

  - name: a large table is copied into many small executors
    job:
      conf: {spark.executor.instances: 20, spark.executor.cores: 3, spark.executor.memory: 3g, spark.driver.memory: 2g}
      metrics: {largestBroadcast: 1g}
    expect:
      # 1g must be at most 30% of the pool: 300m + 1g / 0.3 / 0.6 = 5989m
      findings: [broadcast-memory: warning]
      conf: {spark.executor.memory: 6g}

  - name: the table takes under 30% of the pool
    job:
      conf: {spark.executor.instances: 20, spark.executor.cores: 3, spark.executor.memory: 6g, spark.driver.memory: 2g}
      metrics: {largestBroadcast: 1g}
    expect:
      absent: [broadcast-memory, driver-memory]
      unchanged: true

  - name: the threshold admits tables over 30% of the pool
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.sql.autoBroadcastJoinThreshold: 1421m
    expect:
      # (8g - 300m) x 0.6 x 0.3 = 1420.6m
      findings: [broadcast-memory: info]
      unchanged: true

  - name: the threshold stays under 30% of the pool
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.sql.autoBroadcastJoinThreshold: 1420m
    expect:
      absent: [broadcast-memory]

  - name: the driver cannot hold the table twice
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
      metrics: {largestBroadcast: 1g}
    expect:
      findings: [driver-memory: warning]
      conf: {spark.driver.memory: 2g}

  - name: the driver holds the table twice
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
      metrics: {largestBroadcast: 512m}
    expect:
      absent: [driver-memory]
      unchanged: true

  - name: a 1g driver tracks 51 executors
    cluster: {nodes: {count: 20, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 51
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.sql.shuffle.partitions: 600
    expect:
      findings: [driver-memory: info]
      unchanged: true

  - name: a 1g driver tracks 50 executors
    cluster: {nodes: {count: 20, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 50
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.sql.shuffle.partitions: 600
    expect:
      absent: [driver-memory]

  - name: results may be larger than the driver's heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.driver.memory: 2g
        spark.driver.maxResultSize: 3g
    expect:
      findings: [driver-memory: info]
      unchanged: true

  - name: results are no larger than the driver's heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.driver.memory: 2g
        spark.driver.maxResultSize: 2g
    expect:
      absent: [driver-memory]

  - name: a very large heap is not cut up into thin executors
    cluster: {nodes: {count: 10, cores: 32, memory: 512g}}
    job:
      conf: {spark.executor.instances: 10, spark.executor.cores: 4, spark.executor.memory: 120g}
    expect:
      unfixed: [heap-cap]
      unchanged: true

  - name: fifteen tasks in the default heap
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 15}
    expect:
      # 5 x 512m
      findings: [tiny-heap: warning]
      conf: {spark.executor.cores: 5, spark.executor.memory: 2560m}

  - name: eight tasks in the default heap
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 8}
    expect:
      absent: [tiny-heap]

  - name: a new heap is a round size where that fits as well
    job:
      conf: {spark.executor.instances: 5, spark.executor.cores: 6, spark.executor.memory: 10g}
    expect:
      # 10g / 6 x 5 = 8533m, and 9g is 8% more.
      conf: {spark.executor.cores: 5, spark.executor.memory: 9g}

  - name: no node could hold the driver that the table needs
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
      metrics: {largestBroadcast: 40g}
    expect:
      unfixed: [driver-memory]
      conf: {spark.driver.memory: null}
