# Whether the cluster gives the job what it asks for.
cluster:
  nodes: {count: 6, cores: 16, memory: 64g}   # each offers 15 cores and 63g

cases:
  - name: one 30g executor does not fit a 32g node
    cluster: {nodes: {count: 1, cores: 8, memory: 32g}}
    job:
      conf: {spark.executor.instances: 1, spark.executor.cores: 8, spark.executor.memory: 30g}
    expect:
      # 30g + 3g > 31g
      findings: [container-too-large: error]

  - name: two 15g executors do not fit a 32g node
    cluster: {nodes: {count: 1, cores: 8, memory: 32g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 4, spark.executor.memory: 15g}
    expect:
      # 15g + 1.5g rounds to 17g, and 2 x 17g > 31g
      findings: [executors-do-not-fit: error]
      absent: [container-too-large]

  - name: standalone books the heap alone
    cluster: {manager: standalone, nodes: {count: 1, cores: 9, memory: 32g}}
    job:
      deployMode: client
      conf: {spark.cores.max: 8, spark.executor.cores: 4, spark.executor.memory: 15g}
    expect:
      # 2 x 15g <= 31g
      absent: [container-too-large, executors-do-not-fit]
      unchanged: true

  - name: Mesos adds a tenth
    cluster: {manager: mesos, nodes: {count: 1, cores: 9, memory: 32g}}
    job:
      deployMode: client
      conf: {spark.cores.max: 8, spark.executor.cores: 4, spark.executor.memory: 15g}
    expect:
      # 2 x 16.5g > 31g
      findings: [executors-do-not-fit: error]

  - name: a container one MiB over the maximum allocation
    cluster: {yarn: {maximumAllocation: 8g}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 4
        spark.executor.memory: 7g
        spark.executor.memoryOverhead: 1025m
    expect:
      findings: [container-too-large: error]

  - name: a container of exactly the maximum allocation
    cluster: {yarn: {maximumAllocation: 8g}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 4
        spark.executor.memory: 7g
        spark.executor.memoryOverhead: 1g
    expect:
      absent: [container-too-large]
      unchanged: true

  - name: off-heap memory is booked from Spark 3.0
    cluster: {sparkVersion: 3.0, yarn: {maximumAllocation: 8g}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 4
        spark.executor.memory: 6g
        spark.memory.offHeap.enabled: true
        spark.memory.offHeap.size: 2g
    expect:
      # 6g + 614m + 2g > 8g
      findings: [container-too-large: error]

  - name: off-heap memory is not booked on Spark 2.4
    cluster: {sparkVersion: 2.4, yarn: {maximumAllocation: 8g}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 2
        spark.executor.cores: 4
        spark.executor.memory: 6g
        spark.memory.offHeap.enabled: true
        spark.memory.offHeap.size: 2g
    expect:
      absent: [container-too-large]

  - name: a Python pod gets 40% overhead in cluster mode
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 8, memory: 32g}}
    job:
      language: python
      conf: {spark.executor.instances: 2, spark.executor.cores: 4, spark.executor.memory: 24g}
    expect:
      # 24g x 1.4 > 32g x 0.9
      findings: [container-too-large: error]

  - name: a Python pod gets 10% overhead in client mode
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 8, memory: 32g}}
    job:
      language: python
      deployMode: client
      conf: {spark.executor.instances: 2, spark.executor.cores: 4, spark.executor.memory: 24g}
    expect:
      absent: [container-too-large]
      unchanged: true

  - name: more cores than a node offers
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 4, memory: 16g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 4, spark.executor.memory: 4g}
    expect:
      # 4 - 1 reserved = 3
      findings: [container-too-large: error]
      conf: {spark.executor.cores: 3}

  - name: as many cores as a node offers
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 4, memory: 16g}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 3, spark.executor.memory: 3g}
    expect:
      absent: [container-too-large]
      unchanged: true

  - name: a driver larger than a node
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.driver.memory: 64g}
    expect:
      # 64g + 6.4g > 63g = 64512m; 64512m / 1.1 = 58647m, down to a step of 128m
      findings: [container-too-large: error]
      conf: {spark.driver.memory: 58624m}

  - name: a shrunk driver leaves room for the executors
    cluster: {nodes: {count: 1, cores: 64, memory: 256g}}
    job:
      conf: {spark.executor.instances: 12, spark.executor.cores: 4, spark.executor.memory: 8g, spark.driver.memory: 256g}
    expect:
      # 255g - 12 x 9g = 150528m; 150528m / 1.1 = 136843m, down to a step of 128m
      conf: {spark.executor.instances: 12, spark.driver.memory: 136832m}

  - name: a shrunk driver leaves room for a pinned heap
    cluster: {nodes: {count: 1, cores: 2, memory: 8g, allocatable: {cores: 1, memory: 6553m}}}
    job:
      conf: {spark.executor.instances: 1, spark.executor.cores: 2, spark.executor.memory: 4g, spark.driver.memory: 8g}
      pin: [spark.executor.memory]
    expect:
      # The executor takes 5g of six whole steps, which leaves 640m + 384m
      conf: {spark.driver.memory: 640m, spark.executor.cores: 1}

  - name: a driver whose heap and stated overhead are each too large
    cluster: {yarn: {minimumAllocation: 2g, countsCores: true}, nodes: {count: 1, cores: 4, memory: 8g}}
    job:
      conf:
        spark.executor.instances: 1
        spark.executor.cores: 1
        spark.executor.memory: 3g
        spark.driver.memory: 20g
        spark.driver.memoryOverhead: 2g
    expect:
      # The executor takes 4g of the node's 7g, which leaves one 2g step: 1664m + 384m
      findings: [container-too-large: error]
      conf: {spark.driver.memory: 1664m, spark.driver.memoryOverhead: 384m, spark.executor.memory: 3g}

  - name: a driver that fills a node
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g, spark.driver.memory: 57g}
    expect:
      # 57g + 5.7g <= 63g
      absent: [container-too-large]
      unchanged: true

  - name: the driver displaces the eighteenth executor
    job:
      conf:
        spark.executor.instances: 18
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      findings: [executors-do-not-fit: error]
      conf: {spark.executor.instances: 17}

  - name: seventeen executors fit beside the driver
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [executors-do-not-fit]

  - name: a coarse minimum allocation costs executors
    cluster: {yarn: {minimumAllocation: 4g}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      # 21g rounds to 24g, which fits twice in 63g
      findings: [executors-do-not-fit: error]

  - name: the quota holds one executor too few
    cluster: {quota: {cores: 20}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 5, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      # 5 x 4 + 1 for the driver > 20
      findings: [executors-do-not-fit: error]

  - name: the quota holds every executor
    cluster: {quota: {cores: 21}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 5, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [executors-do-not-fit]
      unchanged: true

  - name: fit is judged on the most nodes of an autoscaler
    cluster: {nodes: {count: {min: 2, max: 6}, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [executors-do-not-fit]
      unchanged: true

  - name: YARN grants more executors than there are cores for
    job:
      conf: {spark.executor.instances: 18, spark.executor.cores: 5, spark.executor.memory: 10g}
    expect:
      # 6 x 3 - 1 for the driver = 17
      findings: [node-reservation: warning]
      absent: [executors-do-not-fit]
      conf: {spark.executor.instances: 17, spark.executor.cores: 5, spark.executor.memory: 10g}

  - name: there are cores for every executor
    job:
      conf: {spark.executor.instances: 17, spark.executor.cores: 5, spark.executor.memory: 10g}
    expect:
      absent: [node-reservation]
      unchanged: true

  - name: executors fit only in the cores that the system needs
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 23, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      # 6 x 3 = 18 fit in 15 cores a node; 6 x 4 - 1 = 23 in all 16
      findings: [node-reservation, executors-do-not-fit: error]

  - name: executors that would not fit even the whole nodes
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 24, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [executors-do-not-fit: error]
      absent: [node-reservation]

  - name: dynamic allocation with no ceiling would run 360 tasks on 90 cores
    job:
      conf: {spark.dynamicAllocation.enabled: true, spark.executor.cores: 5, spark.executor.memory: 4g}
    expect:
      # 12 containers of 5g fit a node's memory and 3 its cores; the driver displaces one
      findings: [node-reservation: warning]
      conf: {spark.dynamicAllocation.maxExecutors: 17, spark.executor.cores: 5, spark.executor.memory: 4g}

  - name: a stated ceiling does not prevent that
    job:
      conf: {spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.maxExecutors: 21, spark.executor.cores: 5, spark.executor.memory: 4g}
    expect:
      # 21 > 17 x 1.2
      findings: [node-reservation: warning]
      conf: {spark.dynamicAllocation.maxExecutors: 17}

  - name: a ceiling a little above the cores
    job:
      conf: {spark.dynamicAllocation.enabled: true, spark.dynamicAllocation.maxExecutors: 20, spark.executor.cores: 5, spark.executor.memory: 4g}
    expect:
      absent: [node-reservation]
      unchanged: true

  - name: no ceiling is needed where YARN counts cores
    cluster: {yarn: {countsCores: true}, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.dynamicAllocation.enabled: true, spark.executor.cores: 5, spark.executor.memory: 4g}
    expect:
      absent: [node-reservation]
      unchanged: true

  - name: a ceiling that the cores carry
    job:
      conf:
        spark.dynamicAllocation.enabled: true
        spark.dynamicAllocation.maxExecutors: 17
        spark.executor.cores: 5
        spark.executor.memory: 10g
    expect:
      absent: [node-reservation]
      unchanged: true

  - name: the cores run out with half of the memory free
    job:
      conf: {spark.executor.instances: 17, spark.executor.cores: 5, spark.executor.memory: 8g}
    expect:
      # 17 x 9g of 378g
      findings: [stranded-capacity: info]
      unchanged: true

  - name: the cores run out with a quarter of the memory free
    job:
      conf: {spark.executor.instances: 17, spark.executor.cores: 5, spark.executor.memory: 15g}
    expect:
      # 17 x 17g of 378g
      absent: [stranded-capacity]

  - name: cores that are booked twice are not stranded capacity
    job:
      conf: {spark.executor.instances: 30, spark.executor.cores: 5, spark.executor.memory: 4g}
    expect:
      # 150 cores of 90
      findings: [node-reservation: warning]
      absent: [stranded-capacity]

  - name: the defaults of an unsized job are not stranded capacity
    cluster: {nodes: {count: 1, cores: 4, memory: 16g}}
    expect:
      findings: [unsized-job: warning]
      absent: [stranded-capacity]

  - name: a job leaves its own cluster idle
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 13
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      # 13 of 17 is 76%
      findings: [idle-cluster: warning]
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g

  - name: a small job does not drive its autoscaler to the maximum
    cluster: {shared: false, nodes: {count: {min: 1, max: 50}, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 5, spark.executor.memory: 19g}
    expect:
      findings: [idle-cluster: info]
      unchanged: true

  - name: a job uses most of its own cluster
    cluster: {shared: false, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 14
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      # 14 of 17 is 82%
      absent: [idle-cluster]
      unchanged: true

  - name: a cluster is not taken to be the job's own
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
    expect:
      absent: [idle-cluster]
      unchanged: true

  - name: a job that states no size
    job:
      conf: {spark.sql.shuffle.partitions: 200}
    expect:
      findings: [unsized-job: warning]
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.executor.memoryOverhead: 2g
        spark.sql.shuffle.partitions: 200

  - name: a job whose only size is misspelt is not unsized
    job:
      conf: {spark.executor.memroy: 4g}
    expect:
      findings: [misspelt-key: warning]
      absent: [unsized-job]
      conf: {spark.executor.memory: 4g, spark.executor.instances: null}

  - name: a job sized by the cluster's defaults
    cluster: {defaults: {spark.executor.cores: 4, spark.executor.memory: 8g}, nodes: {count: 6, cores: 16, memory: 64g}}
    expect:
      absent: [unsized-job]
      unchanged: true

  - name: a job that states all but its heap
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 3}
    expect:
      findings: [unsized-job: info]
      absent: [unsized-job: warning]
      unchanged: true

  - name: a job that states its heap
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [unsized-job]
      unchanged: true

  - name: a lone 2-core worker seats the driver and one executor
    cluster: {manager: standalone, nodes: {count: 1, cores: 2, memory: 8g}}
    job:
      conf: {spark.cores.max: 1, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      unchanged: true

  - name: and gets a recipe
    cluster: {manager: standalone, nodes: {count: 1, cores: 2, memory: 8g}}
    job: {}
    expect:
      conf: {spark.cores.max: 1, spark.executor.cores: 1}

  - name: on a lone 2-core Kubernetes node the driver takes what the executor leaves
    cluster: {manager: kubernetes, nodes: {count: 1, cores: 2, memory: 8g}}
    job:
      conf: {spark.executor.instances: 1, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      # 2 cores, less 0.5 for the system and 1 for the executor
      conf: {spark.kubernetes.driver.request.cores: 500m, spark.executor.cores: 1, spark.executor.memory: 2g}

  - name: also of a stated offer
    cluster: {manager: kubernetes, nodes: {count: 1, cores: 2, memory: 8g, allocatable: {cores: 1930m, memory: 7g}}}
    job:
      conf: {spark.executor.instances: 2, spark.executor.cores: 2, spark.executor.memory: 2g}
    expect:
      conf: {spark.kubernetes.driver.request.cores: 900m, spark.executor.instances: 1, spark.executor.cores: 1}

  - name: a second node gives the driver a whole core
    cluster: {manager: kubernetes, nodes: {count: 2, cores: 2, memory: 8g}}
    job:
      conf: {spark.executor.instances: 1, spark.executor.cores: 1, spark.executor.memory: 2g}
    expect:
      unchanged: true

  - name: a size without a count runs on two executors
    job:
      conf: {spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      findings: [unset-count: info]
      unchanged: true

  - name: and on standalone takes every core
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf: {spark.executor.cores: 5, spark.executor.memory: 19g}
    expect:
      findings: [unset-count: info]

  - name: a count from the cluster's defaults was chosen
    cluster: {nodes: {count: 6, cores: 16, memory: 64g}, defaults: {spark.executor.instances: 2}}
    job:
      conf: {spark.executor.cores: 4, spark.executor.memory: 8g}
    expect:
      absent: [unset-count]

  - name: a local master has no count, and nothing to fit
    job:
      conf: {spark.master: "local[4]", spark.driver.memory: 100g, spark.executor.memory: 8g}
    expect:
      absent: [unset-count, container-too-large]
      unchanged: true

  - name: the driver makes room for PySpark memory that is pinned
    cluster: {quota: {memory: 8g}, nodes: {count: 3, cores: 4, memory: 64g}}
    job:
      language: python
      conf: {spark.executor.instances: 1, spark.executor.cores: 1, spark.executor.memory: 512m, spark.executor.pyspark.memory: 6g}
      pin: [spark.executor.pyspark.memory]
    expect:
      # The executor takes 7g, which leaves 1g: 640m + 384m
      conf: {spark.driver.memory: 640m, spark.executor.memory: 512m}

  - name: a request for more CPU than a node has goes back to the cores
    cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g}}
    job:
      conf:
        spark.executor.instances: 4
        spark.executor.cores: 5
        spark.executor.memory: 10g
        spark.kubernetes.executor.request.cores: 40
    expect:
      says: {container-too-large: An executor of 5 cores requests 40}
      conf: {spark.kubernetes.executor.request.cores: 5}

  - name: a script's executor takes all of a worker's cores with the default heap
    cluster: {manager: standalone, nodes: {count: 6, cores: 16, memory: 64g}}
    command: spark-submit --master spark://master:7077 etl.jar
    expect:
      says: {unsized-job: 15 tasks share a heap of 1g}

  - name: a capped heap that leaves memory unused takes the widest executor that uses it
    cluster: {nodes: {count: 6, cores: 16, memory: 160g}}
    job:
      conf: {}
    expect:
      # Three executors of 5 cores leave 35% of 159g unused, and five of 3 cores none.
      conf: {spark.executor.cores: 3}
