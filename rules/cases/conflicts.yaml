# Settings that Spark accepts one by one and refuses together.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}

cases:
  - name: Spark 4 on Mesos
    cluster: {manager: mesos, sparkVersion: 4.0.0, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: &sized {spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      says: {invalid-setting: no longer runs on Mesos}
      fits: false

  - name: an old master beside a stated deploy mode
    job:
      conf:
        <<: *sized
        spark.master: yarn-cluster
        spark.submit.deployMode: cluster
    expect:
      says: {invalid-setting: The master is yarn-cluster}
      conf: {spark.master: yarn, spark.submit.deployMode: cluster}

  - name: Java options that this release refuses are not quoted
    job:
      conf:
        <<: *sized
        spark.driver.extraJavaOptions: -Dtoken=hunter2 -Dlimit=Xmx
    expect:
      says: {invalid-setting: 'is "<hidden>'}

  - name: the job overrides the cluster's unused key, since it cannot remove it
    cluster: {defaults: {spark.cores.max: all}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: *sized
    expect:
      says: {invalid-setting: spark.cores.max has no effect here}
      conf: {spark.cores.max: 1}

  - name: a driver's heap under 450m
    job:
      conf:
        <<: *sized
        spark.driver.memory: 400m
    expect:
      says: {invalid-setting: Spark asks for at least 450m}
      conf: {spark.driver.memory: 512m}

  - name: a driver's heap under its own -Xms
    job:
      conf:
        <<: *sized
        spark.driver.memory: 1g
        spark.driver.extraJavaOptions: -Xms2g
    expect:
      says: {invalid-setting: its own -Xms asks for at least 2g}
      conf: {spark.driver.memory: 2g}

  - name: a negative overhead outweighs the driver's heap
    job:
      conf:
        <<: *sized
        spark.driver.memoryOverhead: -2048
    expect:
      says: {invalid-setting: below zero}
      conf: {spark.driver.memoryOverhead: 384m}

  - name: and the application master's
    job:
      deployMode: client
      conf:
        <<: *sized
        spark.yarn.am.memoryOverhead: -2048
    expect:
      says: {invalid-setting: below zero}
      conf: {spark.yarn.am.memoryOverhead: 384m}

  - name: pinned heartbeats raise the timeout
    job:
      conf:
        <<: *sized
        spark.executor.heartbeatInterval: 200s
      pin: [spark.executor.heartbeatInterval]
    expect:
      # 12 x 200s
      says: {invalid-setting: Heartbeats come every 200s but spark.network.timeout is 120s}
      conf: {spark.network.timeout: 2400s}

  - name: the driver's CPU limit is below its cores
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        <<: *sized
        spark.driver.cores: 2
        spark.kubernetes.driver.limit.cores: 500m
    expect:
      says: {invalid-setting: below its request of 2}
      conf: {spark.kubernetes.driver.limit.cores: 2}

  - name: the driver's memory limit leaves out its overhead
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        <<: *sized
        driver.memoryLimit: 1Gi
    expect:
      # 1024m + 384m
      says: {invalid-setting: is 1g but the pod requests 1408m}

  - name: the executors' memory limit leaves out their overhead
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        <<: *sized
        executor.memoryLimit: 8Gi
    expect:
      # 8192m + 819m
      says: {invalid-setting: is 8g but the pod requests 9011m}
