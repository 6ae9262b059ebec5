# Values that were chosen for the present executors. Without them, 5 x 15 cores x 45g become 15 x 5 x 15g.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}

cases:
  - name: a young generation that would fill the smaller heap
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executor.extraJavaOptions: -Xmn20g
    expect:
      unfixed: [fat-executor]
      unchanged: true
      absent: [young-generation]

  - name: a young generation that leaves it room
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executor.extraJavaOptions: -Xmn2g
    expect:
      conf: {spark.executor.memory: 15g}

  - name: an initial heap as large as the heap
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executor.extraJavaOptions: -Xms45g
    expect:
      unfixed: [fat-executor]
      unchanged: true

  - name: an initial heap from the environment
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executorEnv.JAVA_TOOL_OPTIONS: -Xms45g
    expect:
      unfixed: [fat-executor]
      unchanged: true

  - name: an initial heap that the smaller one holds
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executor.extraJavaOptions: -Xms15g
    expect:
      conf: {spark.executor.memory: 15g}

  - name: direct memory from the environment
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executorEnv.JDK_JAVA_OPTIONS: -XX:MaxDirectMemorySize=3g
    expect:
      unfixed: [fat-executor]
      unchanged: true

  - name: Spark Streaming's own ceiling
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.streaming.dynamicAllocation.maxExecutors: 5
    expect:
      unfixed: [fat-executor]
      unchanged: true

  - name: a fixed JMX port on a shared host
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executor.extraJavaOptions: -Dcom.sun.management.jmxremote.port=9999
    expect:
      unfixed: [fat-executor]
      unchanged: true

  - name: a fixed JMX port in a pod
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.executor.extraJavaOptions: -Dcom.sun.management.jmxremote.port=9999
    expect:
      conf: {spark.executor.cores: 5}

  - name: a fixed port with no retries
    job:
      conf:
        spark.executor.instances: 5
        spark.executor.cores: 15
        spark.executor.memory: 45g
        spark.blockManager.port: 7079
        spark.port.maxRetries: 0
    expect:
      unfixed: [fat-executor]
      unchanged: true
