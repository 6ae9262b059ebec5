# Amazon EMR on EC2.

platforms:
  emr:
    title: EMR
    manager: yarn

    # The first release with each Spark version. Source: Amazon EMR Release Guide, "Spark release history", as projects
    # that build on EMR quote it.
    releases: {"4.0": "1.4", "5.20": "2.4", "6.1": "3.0", "6.3": "3.1", "6.6": "3.2", "6.8": "3.3", "6.12": "3.4", "7.0": "3.5"}

    # Source of both: Amazon EMR Release Guide, "Task configuration" (2022 and 2023 editions), without HBase.
    minimumAllocation: 32m
    offers:
      - names: [m5.*, m5d.*]
        memory: {xlarge: 12288m, 2xlarge: 24576m, 4xlarge: 57344m, 8xlarge: 122880m, 12xlarge: 188416m, 16xlarge: 253952m, 24xlarge: 385024m}
      - names: [r5.*, r5d.*]
        memory: {xlarge: 24576m, 2xlarge: 57344m, 4xlarge: 122880m, 8xlarge: 253952m, 12xlarge: 385024m, 16xlarge: 516096m, 24xlarge: 778240m}
      - names: [c5.*]
        memory: {xlarge: 6144m, 2xlarge: 12288m, 4xlarge: 24576m, 9xlarge: 65536m, 12xlarge: 90112m, 24xlarge: 188416m}
      - names: [m6g.*]
        memory: {xlarge: 11712m, 2xlarge: 23424m, 4xlarge: 54272m, 8xlarge: 116736m, 12xlarge: 181248m, 16xlarge: 241664m}
      - names: [r6g.*]
        memory: {xlarge: 23424m, 2xlarge: 54272m, 4xlarge: 116736m, 8xlarge: 241664m, 12xlarge: 366592m, 16xlarge: 491520m}
      - names: [c6g.*]
        memory: {xlarge: 5632m, 2xlarge: 11712m, 4xlarge: 23424m, 8xlarge: 54272m, 12xlarge: 85504m, 16xlarge: 116736m}
      - names: [i3.*]
        memory: {xlarge: 23424m, 2xlarge: 54272m, 4xlarge: 116736m, 8xlarge: 241664m, 16xlarge: 491520m}
      - {names: [m4.*], memory: {xlarge: 12288m}}
      - {names: [r4.*], memory: {4xlarge: 116736m}}
      - {names: [c5d.*], memory: {9xlarge: 65536m}}

    # Derived, for every other type: these tiers give the lowest figure that the tables above have for a node's memory.
    keeps:
      memoryPercent: {8g: 31.25, 16g: 25.78125, 32g: 28.515625, 64g: 5.859375, rest: 4.6875}
      basis: the least that it offers of other nodes this size

    # Sources: the factor, the notes of release 5.22.0; dynamic allocation and the shuffle service, the Release Guide's
    # "Configure Spark"; the driver, the spark-defaults.conf of a real cluster.
    shuffleService: true
    defaults:
      spark.yarn.executor.memoryOverheadFactor: 0.1875
      spark.dynamicAllocation.enabled: true
      spark.shuffle.service.enabled: true
      spark.driver.memory: 2048m

    # An estimate: EMR sizes its default executor by instance type, and does not publish how.
    executor: {cores: 4, spare: 1g, overheadFactor: 0.1875}
