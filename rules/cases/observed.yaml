# What the metrics of a run change.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: kills double the overhead and leave the heap
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 2g
      metrics: {containerKills: 4}
    expect:
      findings: [container-killed: error]
      conf: {spark.executor.cores: 5, spark.executor.memory: 10g, spark.executor.memoryOverhead: 4g}

  - name: kills double the default overhead too
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {containerKills: 1}
    expect:
      # 10g x 10% x 2
      findings: [container-killed: error]
      conf: {spark.executor.memory: 10g, spark.executor.memoryOverhead: 2g}

  - name: no kills
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 2g
      metrics: {containerKills: 0}
    expect:
      absent: [container-killed]
      unchanged: true

  - name: the overhead was doubled since the kills
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 4g
      metrics: {containerKills: 4, observedWith: {spark.executor.memoryOverhead: 2g}}
    expect:
      absent: [container-killed]
      unchanged: true

  - name: kills on a cluster with memory to spare do not raise the heap
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 1g
      metrics: {containerKills: 4}
    expect:
      conf: {spark.executor.cores: 5, spark.executor.memory: 10g, spark.executor.memoryOverhead: 2g}

  - name: kills beside a heap that ran out raise both
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.executor.memoryOverhead: 1g
      metrics: {containerKills: 1, heapOutOfMemory: 1}
    expect:
      conf: {spark.executor.cores: 5, spark.executor.memory: 15g, spark.executor.memoryOverhead: 2g}

  - name: kills on standalone, which books no overhead
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.cores.max: 20, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {containerKills: 2}
    expect:
      unfixed: [container-killed]
      unchanged: true

  - name: no kills on standalone
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.cores.max: 20, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {containerKills: 0}
    expect:
      absent: [container-killed]

  - name: a heap that ran out grows by half
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {heapOutOfMemory: 2}
    expect:
      findings: [heap-out-of-memory: error]
      conf: {spark.executor.cores: 5, spark.executor.memory: 15g}

  - name: a small heap that ran out grows by a fixed step
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 2g}
      metrics: {heapOutOfMemory: 2}
    expect:
      # 4 slots of 512m + 512m
      conf: {spark.executor.cores: 4, spark.executor.memory: 4g}

  - name: at the heap cap each executor runs fewer tasks
    job:
      conf: {spark.executor.instances: 3, spark.executor.cores: 5, spark.executor.memory: 30g}
      metrics: {heapOutOfMemory: 1}
    expect:
      # 15 slots of 6g x 1.5 = 9g; 4 x 9g would pass 31g
      findings: [heap-out-of-memory: error]
      conf: {spark.executor.instances: 5, spark.executor.cores: 3, spark.executor.memory: 27g}

  - name: the heap never ran out
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {heapOutOfMemory: 0}
    expect:
      absent: [heap-out-of-memory]
      unchanged: true

  - name: the heap has grown since it ran out
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 15g}
      metrics: {heapOutOfMemory: 2, observedWith: {spark.executor.memory: 10g}}
    expect:
      absent: [heap-out-of-memory]
      unchanged: true

  - name: GC over a tenth of task time
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {gcPercent: 11}
    expect:
      # 10g x 1.3
      findings: [gc-pressure: warning]
      conf: {spark.executor.cores: 5, spark.executor.memory: 13g}

  - name: GC at a tenth of task time
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {gcPercent: 10}
    expect:
      absent: [gc-pressure]
      unchanged: true

  - name: a share of GC worked out from times
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {gcTime: 30s, taskTime: 60s}
    expect:
      findings: [gc-pressure: warning]

  - name: a share of under a minute of work is noise
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {gcTime: 30s, taskTime: 59s}
    expect:
      absent: [gc-pressure]
      unchanged: true

  - name: GC before the heap ran out is one problem
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {gcPercent: 60, heapOutOfMemory: 1}
    expect:
      findings: [heap-out-of-memory]
      absent: [gc-pressure]
      conf: {spark.executor.memory: 15g}

  - name: spill doubles the partitions first
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {diskSpill: 1g}
    expect:
      findings: [spill: warning]
      conf: {spark.sql.shuffle.partitions: 400, spark.executor.memory: 10g}

  - name: spill under 1g
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {diskSpill: 1023m}
    expect:
      absent: [spill]
      unchanged: true

  - name: spill with a known shuffle gets partitions of 128m
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {diskSpill: 310g, largestShuffle: 400g}
    expect:
      # 400g / 128m
      findings: [spill: warning]
      absent: [too-few-partitions]
      conf: {spark.sql.shuffle.partitions: 3200, spark.executor.memory: 10g}

  - name: spill with small partitions gets memory
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.sql.shuffle.partitions: 3200
      metrics: {diskSpill: 20g, largestShuffle: 400g}
    expect:
      # 10g x 1.5
      findings: [spill: warning]
      conf: {spark.sql.shuffle.partitions: 3200, spark.executor.memory: 15g}

  - name: spill with twenty partitions a slot gets memory
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.sql.shuffle.partitions: 400
      metrics: {diskSpill: 20g}
    expect:
      findings: [spill: warning]
      conf: {spark.sql.shuffle.partitions: 400, spark.executor.memory: 15g}

  - name: spill with pinned partitions gets memory
    job:
      pin: [spark.sql.shuffle.partitions]
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.sql.shuffle.partitions: 200
      metrics: {diskSpill: 20g}
    expect:
      conf: {spark.sql.shuffle.partitions: 200, spark.executor.memory: 15g}

  - name: spill in a streaming job gets memory
    job:
      workload: [streaming]
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {diskSpill: 20g}
    expect:
      conf: {spark.sql.shuffle.partitions: null, spark.executor.memory: 15g}

  - name: the partitions were doubled since the spill
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.sql.shuffle.partitions: 400
      metrics: {diskSpill: 20g, observedWith: {spark.sql.shuffle.partitions: 200}}
    expect:
      absent: [spill]
      unchanged: true

  - name: the heap has grown since the spill
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 15g
        spark.sql.shuffle.partitions: 400
      metrics: {diskSpill: 20g, observedWith: {spark.executor.memory: 10g}}
    expect:
      absent: [spill]
      unchanged: true

  - name: an unused heap shrinks to its peak and headroom
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 20g}
      metrics: {peakHeap: 5g}
    expect:
      # 5g x 1.3, as a round size
      findings: [oversized-heap: warning]
      conf: {spark.executor.cores: 5, spark.executor.memory: 7g}

  - name: a peak of half the heap
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 20g}
      metrics: {peakHeap: 10g}
    expect:
      absent: [oversized-heap]
      unchanged: true

  - name: no heap shrinks after memory trouble
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 20g}
      metrics: {peakHeap: 5g, diskSpill: 100m}
    expect:
      absent: [oversized-heap]
      unchanged: true

  - name: a missing metric is unknown, not zero
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 20g}
      metrics: {gcPercent: 2}
    expect:
      absent: [oversized-heap, spill, container-killed, heap-out-of-memory]
      unchanged: true

  - name: under a local master the heap that ran out was the driver's
    job:
      conf: {spark.master: "local[4]", spark.driver.memory: 8g, spark.executor.memory: 2g}
      metrics: {heapOutOfMemory: 1}
    expect:
      findings: [heap-out-of-memory: error]
      conf: {spark.driver.memory: 12g}

  - name: and once it has grown, it is enough
    job:
      conf: {spark.master: "local[4]", spark.driver.memory: 12g}
      metrics: {heapOutOfMemory: 1, observedWith: {spark.driver.memory: 8g}}
    expect:
      absent: [heap-out-of-memory]
      unchanged: true

  - name: a run that failed is an error, and its empty heap stays
    job:
      conf: &roomy {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 19g}
      metrics: {failed: true, peakHeap: 4g}
    expect:
      findings: [job-failed: error]
      absent: [oversized-heap]
      conf: {spark.executor.memory: 19g}

  - name: a heap that ran out explains the failure
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
      metrics: {failed: true, heapOutOfMemory: 1}
    expect:
      findings: [heap-out-of-memory: error]
      absent: [job-failed]

  - name: a failure that has been given its memory since is only noted
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 15g}
      metrics: {failed: true, heapOutOfMemory: 1, observedWith: {spark.executor.memory: 10g}}
    expect:
      # 10g x 1.5
      findings: [job-failed: info]
      conf: {spark.executor.memory: 15g}

  - name: lost executors keep the heap and the count
    job:
      conf: *roomy
      metrics: {executorsTakenAway: 1, peakHeap: 4g, slots: 20, runTimes: {5: 61m, 20: 60m}}
    expect:
      findings: [executors-lost: info]
      absent: [oversized-heap, idle-executors, job-failed]
      conf: {spark.executor.instances: 4, spark.executor.memory: 19g}

  - name: a heap that is kept for lack of a sound run is noted
    job:
      conf: *roomy
      metrics: {executorsTakenAway: 1, peakHeap: 4g}
    expect:
      findings: [weak-evidence: info]
      unchanged: true

  - name: so is a count
    job:
      conf: *roomy
      metrics: {executorsTakenAway: 1, slots: 20, runTimes: {5: 61m, 20: 60m}}
    expect:
      findings: [weak-evidence: info]
      unchanged: true

  - name: a heap that was well used is not held back
    job:
      conf: *roomy
      metrics: {executorsTakenAway: 1, peakHeap: 15g}
    expect:
      absent: [weak-evidence, other-out-of-memory]

  - name: direct buffers that ran out draw a warning, and keep the heap
    job:
      conf: *roomy
      metrics: {otherOutOfMemory: 2, peakHeap: 4g}
    expect:
      findings: [other-out-of-memory: warning]
      absent: [executors-lost, weak-evidence, oversized-heap]
      unchanged: true

  - name: under a local master the heap that thrashed was the driver's
    job:
      conf: {spark.master: "local[4]", spark.driver.memory: 10g}
      metrics: {gcPercent: 25}
    expect:
      says: {gc-pressure: with 10g of heap. Under a local master that is the driver's}
      # 10g x 1.3
      conf: {spark.driver.memory: 13g}

  - name: and so was the one that a stream spilled from
    job:
      workload: [streaming]
      conf: {spark.master: "local[4]", spark.driver.memory: 10g}
      metrics: {diskSpill: 20g}
    expect:
      says: {spill: with 10g of heap. Under a local master that is the driver's}
      # 10g x 1.5
      conf: {spark.driver.memory: 15g}
