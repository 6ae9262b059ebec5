cluster:
  nodes: {count: 6, cores: 16, memory: 64g}
cases:
  - name: an unknown heap is no default and no ground for a change
    job:
      conf: {spark.executor.instances: 4, spark.executor.cores: 12, spark.executor.memory: "${MEM}"}
    expect:
      findings: [unresolved-value: info, fat-executor]
      absent: [invalid-setting, container-too-large, heap-cap]
      unfixed: [fat-executor]
      unchanged: true

  - name: unknown cores are neither fat nor thin
    job:
      conf: {spark.executor.instances: 8, spark.executor.cores: "{{ params.cores }}", spark.executor.memory: 8g}
    expect:
      findings: [unresolved-value]
      absent: [fat-executor, thin-executor]
      unchanged: true

  - name: a variable in a key that sizes nothing
    job:
      conf:
        spark.executor.instances: 17
        spark.executor.cores: 5
        spark.executor.memory: 19g
        spark.eventLog.dir: s3://${BUCKET}/logs
    expect:
      absent: [unresolved-value]

  - name: sizes after the application never reach Spark
    command: spark-submit --master yarn etl.py --executor-memory 8g --conf spark.executor.cores=4
    expect:
      findings: [options-after-application: warning]
      unfixed: [options-after-application]
      unchanged: true

  - name: an application may take the same options as Spark
    command: spark-submit --master yarn --executor-memory 8g etl.py --executor-memory 8g
    expect:
      absent: [options-after-application]

  - name: a heap that fits no node is an error whatever the overhead is
    job:
      conf: {spark.executor.cores: 4, spark.executor.memory: 600g, spark.executor.memoryOverhead: "${EXTRA}"}
    expect:
      findings: [container-too-large: error]
      fits: false

  - name: an unknown reserve sets no floor
    job:
      conf: {spark.executor.instances: 2, spark.executor.memory: 256m, spark.testing.reservedMemory: "${RESERVE}"}
    expect:
      absent: [invalid-setting]

  - name: spark-submit refuses an option that it does not know
    command: spark-submit --master yarn --executor-memroy 8g etl.jar
    expect:
      findings: [invalid-setting: error]
      fits: false
