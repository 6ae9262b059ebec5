# Databricks gives each worker one executor: here 16 cores and (65536m x 0.97 - 4800m) x 0.8 = 47016m.
cluster:
  platform: databricks
  nodes: {count: 4, instanceType: m5d.4xlarge}

cases:
  - name: one large executor per worker is the platform's choice
    job: {}
    expect:
      absent: [fat-executor, heap-cap, unsized-job, platform-key, node-family, worker-count, driver-memory]
      unchanged: true

  - name: the keys that it owns stay, however wrong
    job:
      conf: {spark.executor.cores: 32, spark.executor.memory: 1.5g, spark.executor.instances: 40, spark.dynamicAllocation.enabled: true}
    expect:
      findings: [platform-key: info]
      absent: [fat-executor, invalid-setting, ignored-setting, container-too-large]
      unchanged: true

  - name: partitions follow the workers' cores
    job:
      conf: {spark.sql.shuffle.partitions: 63}
    expect:
      # 4 x 16 slots
      findings: [too-few-partitions: warning]

  - name: it chooses the partitions itself when told to
    cluster: {platform: databricks, nodes: {count: 40, instanceType: m5d.4xlarge}}
    job:
      conf: {spark.sql.shuffle.partitions: auto}
    expect:
      absent: [invalid-setting, too-few-partitions]
      unchanged: true

  - name: the same among the cluster's defaults
    cluster: {platform: databricks, nodes: {count: 40, instanceType: m5d.4xlarge}, defaults: {spark.sql.shuffle.partitions: auto}}
    job: {}
    expect:
      absent: [invalid-setting, too-few-partitions]
      unchanged: true

  - name: a heap that ran out calls for another family
    job:
      metrics: {heapOutOfMemory: 2}
    expect:
      findings: [heap-out-of-memory: error, node-family: warning]
      unfixed: [node-family]
      unchanged: true

  - name: so does a collector that thrashed
    job:
      metrics: {gcPercent: 25}
    expect:
      findings: [gc-pressure: warning, node-family: warning]
      unchanged: true

  - name: a kill is reported, and no overhead is set
    job:
      metrics: {containerKills: 3}
    expect:
      findings: [container-killed: error]
      unchanged: true

  - name: spill is met with partitions first
    job:
      metrics: {diskSpill: 100g, largestShuffle: 400g}
    expect:
      findings: [spill: warning]
      absent: [node-family, worker-count]
      # 400g / 128m, which is 50 waves of 64
      conf: {spark.sql.shuffle.partitions: 3200}

  - name: and with another family once they are small
    job:
      conf: {spark.sql.shuffle.partitions: 3200}
      metrics: {diskSpill: 100g, largestShuffle: 400g}
    expect:
      findings: [spill: warning, node-family: warning]
      unchanged: true

  - name: a heap that stays empty could be on cheaper nodes
    job:
      metrics: {peakHeap: 8g}
    expect:
      findings: [node-family: info]
      unchanged: true

  - name: uneven work on fixed workers should autoscale
    job: {workload: [interactive]}
    expect:
      findings: [worker-count: warning]
      absent: [dynamic-allocation-advised]
      unchanged: true

  - name: not where it already does
    cluster: {platform: databricks, nodes: {count: {min: 1, max: 4}, instanceType: m5d.4xlarge}}
    job: {workload: [interactive]}
    expect:
      absent: [worker-count]

  - name: a 2g shuffle is 16 tasks, which one worker runs at once
    job:
      metrics: {largestShuffle: 2g}
    expect:
      findings: [worker-count: info]
