# What real Spark accepts and refuses at start-up, where that is not what one would guess.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}

cases:
  - name: a timeout under the minute between two searches for lost executors
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.network.timeout: 30s
    expect:
      findings: [invalid-setting: error]
      conf: {spark.network.timeoutInterval: 30s}

  - name: a short timeout with as short an interval
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.network.timeout: 30s
        spark.network.timeoutInterval: 30s
    expect:
      absent: [invalid-setting]

  - name: a heartbeat with no unit counts milliseconds
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.heartbeatInterval: 600
    expect:
      absent: [invalid-setting]

  - name: an off-heap size under a mebibyte
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.memory.offHeap.enabled: true
        spark.memory.offHeap.size: 600k
    expect:
      findings: [invalid-setting: error]

  - name: no memory for execution
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.memory.fraction: 0
    expect:
      findings: [invalid-setting: error]

  - name: a fraction written as a Java literal
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.memory.fraction: 0.5f
    expect:
      absent: [invalid-setting]

  - name: spark-submit checks the total cores on YARN too
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.cores.max: two
    expect:
      findings: [invalid-setting: error]

  - name: spark-submit checks the count on standalone too
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.instances: 0
    expect:
      findings: [invalid-setting: error]

  - name: a negative count is passed over under dynamic allocation
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.enabled: true
        spark.executor.instances: -1
    expect:
      absent: [invalid-setting]

  - name: standalone parses the overhead that it does not book
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.memoryOverhead: 0.5g
    expect:
      findings: [invalid-setting: error]

  - name: a JVM job parses the PySpark memory
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.pyspark.memory: 0.5g
    expect:
      findings: [invalid-setting: error]

  - name: a deprecated key is not read beside its successor
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.memoryOverhead: 1g
        spark.yarn.executor.memoryOverhead: 0.5g
    expect:
      absent: [invalid-setting]

  - name: shuffle tracking is not read with a fixed count
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.shuffleTracking.enabled: maybe
    expect:
      absent: [invalid-setting]

  - name: a driver pod's heap goes into -Xmx as written
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.driver.memory: 2gb
    expect:
      findings: [invalid-setting: error]
      conf: {spark.driver.memory: 2g}

  - name: a pod may request no CPU
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.kubernetes.executor.request.cores: 0
        spark.kubernetes.driver.request.cores: 0
    expect:
      absent: [invalid-setting]

  - name: the launcher refuses Xmx anywhere in the driver's options
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.driver.extraJavaOptions: -Dlimit=Xmx
    expect:
      findings: [invalid-setting: error]

  - name: Spark 3 does not check the executors' default options
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.defaultJavaOptions: -Dspark.x=1
    expect:
      absent: [invalid-setting]

  - name: Spark 4.3 takes binary units
    cluster: {sparkVersion: 4.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8GiB
    expect:
      absent: [invalid-setting]

  - name: the JVM does not take them for a client's heap
    cluster: {sparkVersion: 4.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      deployMode: client
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.driver.memory: 4Gi
    expect:
      findings: [invalid-setting: error]
      conf: {spark.driver.memory: 4g}

  - name: Spark 4.3 takes a fraction of a CPU for a task
    cluster: {sparkVersion: 4.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.task.cpus: 0.5
    expect:
      absent: [invalid-setting]

  - name: Python in cluster mode on standalone
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      language: python
      deployMode: cluster
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.cores.max: 16
    expect:
      findings: [invalid-setting: error]
      fits: false

  - name: Python on standalone with no mode stated
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      language: python
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.cores.max: 16
    expect:
      absent: [invalid-setting]

  - name: Spark 4 checks the executors' default options
    cluster: {sparkVersion: 4.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.executor.defaultJavaOptions: -Dspark.x=1
    expect:
      findings: [invalid-setting: error]

  - name: Spark 4.3 refuses Xmx only as an option of its own
    cluster: {sparkVersion: 4.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.driver.extraJavaOptions: -Dlimit=Xmx
    expect:
      absent: [invalid-setting]

  - name: Spark 4 reads shuffle tracking beside the shuffle service
    cluster: {sparkVersion: 4.3, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.cores: 4
        spark.executor.memory: 8g
        spark.dynamicAllocation.enabled: true
        spark.shuffle.service.enabled: true
        spark.dynamicAllocation.shuffleTracking.enabled: maybe
    expect:
      findings: [invalid-setting: error]
