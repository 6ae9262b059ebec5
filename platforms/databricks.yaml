# Databricks classic compute, on any cloud.

platforms:
  databricks:
    title: Databricks
    manager: standalone

    # The first runtime with each Spark version. Source: the runtime names that the Clusters API gives, such as
    # "11.3 LTS (includes Apache Spark 3.3.0)", as Databricks' and Microsoft's client libraries quote them.
    releases:
      {"3.0": "2.2", "5.0": "2.4", "7.0": "3.0", "8.0": "3.1", "10.0": "3.2", "11.0": "3.3", "13.0": "3.4", "14.0": "3.5",
       "17.0": "4.0", "18.0": "4.1", "19.0": "4.2"}

    # An executor gets (memory x 0.97 - 4800m) x 0.8. Source: Databricks knowledge base, "Apache Spark UI shows less
    # than total node memory". On some node types part of that is off the heap.
    keeps:
      memory: 3840m
      memoryPercent: {rest: 22.4}
      basis: by the formula in its knowledge base

    # One executor per worker, and the driver on a node of its own. Source: Databricks' compute documentation.
    executor: {perNode: 1}
    defaults:
      spark.sql.adaptive.enabled: true

    # The keys that follow from the node type and worker count. This list is sparkfit's own, and errs towards leaving a
    # key alone. With a value, a key is the platform's only when it has that value.
    owns:
      - spark.master
      - spark.cores.max
      - spark.executor.instances
      - spark.executor.cores
      - spark.executor.memory
      - spark.executor.memoryOverhead
      - spark.executor.memoryOverheadFactor
      - spark.driver.cores
      - spark.driver.memory
      - spark.driver.memoryOverhead
      - spark.dynamicAllocation.enabled
      - spark.dynamicAllocation.minExecutors
      - spark.dynamicAllocation.initialExecutors
      - spark.dynamicAllocation.maxExecutors
      - spark.shuffle.service.enabled
      - spark.sql.shuffle.partitions=auto
