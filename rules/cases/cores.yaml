# How many tasks one executor runs at once.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: six tasks in one executor
    job:
      conf: {spark.executor.instances: 5, spark.executor.cores: 6, spark.executor.memory: 12g}
    expect:
      # 30 slots of 2g
      findings: [fat-executor: warning]
      conf: {spark.executor.instances: 6, spark.executor.cores: 5, spark.executor.memory: 10g}

  - name: five tasks in one executor
    job:
      conf: {spark.executor.instances: 6, spark.executor.cores: 5, spark.executor.memory: 10g}
    expect:
      absent: [fat-executor]
      unchanged: true

  - name: ten cores that run five tasks
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 10, spark.executor.memory: 20g, spark.task.cpus: 2}
    expect:
      absent: [fat-executor, task-cpus]
      unchanged: true

  - name: a job with GPUs keeps its cores
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 12
        spark.executor.memory: 24g
        spark.executor.resource.gpu.amount: 1
    expect:
      absent: [fat-executor]
      unchanged: true

  - name: five memory-heavy tasks in one executor
    job:
      workload: [memory-heavy]
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 10g}
    expect:
      findings: [fat-executor: warning]
      conf: {spark.executor.cores: 4}

  - name: four memory-heavy tasks in one executor
    job:
      workload: [memory-heavy]
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [fat-executor]
      unchanged: true

  - name: many one-core executors
    job:
      conf: {spark.executor.instances: 40, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      # 40 slots of 2g
      findings: [thin-executor: warning]
      conf: {spark.executor.instances: 8, spark.executor.cores: 5, spark.executor.memory: 10g}

  - name: many two-core executors
    job:
      conf: {spark.executor.instances: 20, spark.executor.cores: 2, spark.executor.memory: 4g}
    expect:
      findings: [thin-executor: warning]
      conf: {spark.executor.instances: 8, spark.executor.cores: 5, spark.executor.memory: 10g}

  - name: three cores are wide enough
    job:
      conf: {spark.executor.instances: 20, spark.executor.cores: 3, spark.executor.memory: 6g}
    expect:
      absent: [thin-executor]
      unchanged: true

  - name: five slots are too few to widen
    job:
      conf: {spark.executor.instances: 5, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      findings: [thin-executor: info]
      absent: [thin-executor: warning]
      unchanged: true

  - name: six slots are enough to widen
    job:
      conf: {spark.executor.instances: 6, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      findings: [thin-executor: warning]
      absent: [thin-executor: info]

  - name: a memory-bound job stays narrow
    job:
      conf: {spark.executor.instances: 6, spark.executor.cores: 1, spark.executor.memory: 30g}
    expect:
      # 3 x 30g would pass the 31g cap
      findings: [thin-executor: info]
      unchanged: true

  - name: nodes too small for wider executors
    cluster: {nodes: {count: 10, cores: 2, memory: 8g}}
    job:
      conf: {spark.executor.instances: 8, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      findings: [thin-executor: info]
      unchanged: true

  - name: a task needs more cores than the executor has
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 3, spark.executor.memory: 6g, spark.task.cpus: 4}
    expect:
      findings: [task-cpus: error]
      conf: {spark.task.cpus: 4}

  - name: a task needs all of the executor's cores
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.task.cpus: 4}
    expect:
      absent: [task-cpus]
      unchanged: true

  - name: a task needs more cores than a node offers
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.task.cpus: 16}
    expect:
      findings: [task-cpus: error]
      conf: {spark.task.cpus: 15, spark.executor.cores: 15}

  - name: a task needs all that a node offers
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 15, spark.executor.memory: 8g, spark.task.cpus: 15}
    expect:
      absent: [task-cpus]
      unchanged: true

  - name: a core is left over after the last task
    job:
      conf: {spark.executor.instances: 6, spark.executor.cores: 5, spark.executor.memory: 8g, spark.task.cpus: 2}
    expect:
      # 5 / 2 and 4 / 2 both give 2 slots
      findings: [task-cpus: warning]
      conf: {spark.executor.instances: 6, spark.executor.cores: 4, spark.executor.memory: 8g}

  - name: the cores divide among the tasks
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.task.cpus: 2}
    expect:
      absent: [task-cpus]
      unchanged: true

  - name: cores that are shared out too thinly for a task are no refusal, but no task runs
    cluster:
      manager: standalone
      nodes: {count: 6, cores: 8, memory: 32g}
    job:
      deployMode: client
      conf: {spark.cores.max: 9, spark.task.cpus: 3, spark.executor.memory: 8g}
    expect:
      # 9 cores over 6 workers are at most 2 each; 9 / 3 = 3 tasks
      findings: [executors-do-not-fit: error]
      absent: [task-cpus]
      conf: {spark.executor.cores: 3, spark.cores.max: 9}

  - name: fewer cores for a task keep the executors that spark.cores.max came to
    cluster: {manager: standalone, nodes: {count: 6, cores: 2, memory: 16g}}
    job:
      deployMode: client
      conf: {spark.cores.max: 21, spark.executor.cores: 5, spark.task.cpus: 4, spark.executor.memory: 2g}
    expect:
      # 21 / 5 = 4 executors of one task
      conf: {spark.cores.max: 4, spark.executor.cores: 1, spark.task.cpus: 1}

  - name: a pod's limit does not follow its cores below a pinned request
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 8, memory: 32g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 2, spark.executor.memory: 32g,
             spark.kubernetes.executor.request.cores: 1800m, spark.kubernetes.executor.limit.cores: 2}
      pin: [spark.kubernetes.executor.request.cores]
    expect:
      conf: {spark.executor.cores: 1, spark.kubernetes.executor.limit.cores: 1800m}
