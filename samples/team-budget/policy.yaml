team:
  maxCores: 40
  maxMemory: 200g
