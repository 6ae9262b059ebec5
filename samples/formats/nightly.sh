#!/bin/bash
# Two jobs. The second takes its heap from the caller: try --var 1=8g.
set -euo pipefail

HEAP=60g

spark-submit \
  --master yarn --deploy-mode cluster \
  --name nightly-etl \
  --num-executors 6 \
  --executor-cores 16 \
  --executor-memory "$HEAP" \
  etl.jar --day "$(date +%F)"

# sparkfit: ignore thin-executor -- the geocoder is not thread-safe
spark-submit --master yarn --name geocode --num-executors 20 --executor-cores 1 --executor-memory "$1" geocode.py
