# How a job is reshaped: at its own scale, with each task's memory, around its pins.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: the job keeps its slots and their memory
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 10, spark.executor.memory: 20g}
    expect:
      # 20 slots of 2g
      findings: [fat-executor]
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}

  - name: a job on its own cluster gets all of it
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 10, spark.executor.memory: 20g}
    expect:
      conf: {spark.executor.instances: 17, spark.executor.cores: 5}

  - name: pinned cores stay
    job:
      pin: [spark.executor.cores]
      conf: {spark.executor.instances: 2, spark.executor.cores: 10, spark.executor.memory: 20g}
    expect:
      unfixed: [fat-executor]
      unchanged: true

  - name: a pinned count stays and the heap is shaved to fit
    job:
      pin: [spark.executor.instances]
      conf: {spark.executor.instances: 17, spark.executor.cores: 5, spark.executor.memory: 20g}
    expect:
      # 20g + 2g fits twice in 63g; 19g, a twentieth less, three times
      findings: [executors-do-not-fit]
      conf: {spark.executor.instances: 17, spark.executor.cores: 5, spark.executor.memory: 19g}

  - name: an ignored rule changes nothing
    job:
      ignore: {fat-executor: the tasks share one large model}
      conf: {spark.executor.instances: 2, spark.executor.cores: 10, spark.executor.memory: 20g}
    expect:
      unchanged: true

  - name: off-heap memory moves with the cores
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 10
        spark.executor.memory: 20g
        spark.memory.offHeap.enabled: true
        spark.memory.offHeap.size: 10g
    expect:
      # 1g a slot
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.memory.offHeap.size: 5g

  - name: a pod's CPU request and limit move with the cores
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 10
        spark.executor.memory: 20g
        spark.kubernetes.executor.request.cores: 8
        spark.kubernetes.executor.limit.cores: 10
    expect:
      conf:
        spark.executor.cores: 5
        spark.kubernetes.executor.request.cores: 4
        spark.kubernetes.executor.limit.cores: 5

  - name: tasks lose memory where not one slot fits
    cluster: {nodes: {count: 6, cores: 4, memory: 16g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 1, spark.executor.memory: 30g}
    expect:
      # 15g = 13g + 2g
      findings: [container-too-large]
      conf: {spark.executor.cores: 1, spark.executor.memory: 13g}

  - name: a need that no node can meet is left unmet
    cluster: {nodes: {count: 6, cores: 4, memory: 16g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 1, spark.executor.memory: 13g}
      metrics: {heapOutOfMemory: 1}
    expect:
      # 13g x 1.5 is more than the 15g that a node offers
      unfixed: [heap-out-of-memory]

  - name: no config is offered where a pinned heap fits no node
    job:
      pin: [spark.executor.memory]
      conf: {spark.executor.instances: 2, spark.executor.cores: 4, spark.executor.memory: 100g}
    expect:
      unfixed: [container-too-large]
      fits: false

  - name: a job with no ceiling and no executor placed aims at the slots that its memory per task allows
    cluster:
      platform: emr
      nodes: {count: 6, instanceType: m5.4xlarge}
    job:
      conf: {spark.executor.cores: 16, spark.executor.memory: 56g}
    expect:
      # 6 x 57344m / (56g x 1.1875 / 16) = 80 slots; 3 x 4 cores a node give 72, within a fifth, so none need be thin
      conf: {spark.executor.cores: 4, spark.executor.memory: 14g}

  - name: where a fixed count fits only with less memory, the overhead is mended too
    cluster: {nodes: {count: 2, cores: 16, memory: 64g}}
    job:
      conf: {spark.driver.memory: 4g, spark.executor.instances: 2, spark.executor.cores: 4, spark.executor.memory: 60g,
             spark.executor.memoryOverhead: 600m, spark.executor.resource.gpu.amount: 1}
    expect:
      # 63g less the driver's 5g leaves 58g, which holds 52g and a tenth
      conf: {spark.executor.instances: 2, spark.executor.memory: 52g}
