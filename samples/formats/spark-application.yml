apiVersion: sparkoperator.k8s.io/v1beta2
kind: SparkApplication
metadata:
  name: sessionize
spec:
  type: Python
  sparkVersion: "3.5.1"
  mainApplicationFile: local:///opt/jobs/sessionize.py
  driver:
    cores: 1
    memory: 4g
  executor:
    instances: 8
    cores: 4
    memory: 16Gi # a Kubernetes unit, which Spark refuses
