# Managed Kubernetes. What a node keeps is the kubelet's reservation, 100m for eviction, and what the guest system
# never sees of the advertised memory.

# What DaemonSets request of each node, where nobody states it. This is sparkfit's own allowance for a network plugin,
# kube-proxy, and a log and a metrics agent.
daemonSets: {cores: 400m, memory: 512m}

platforms:
  eks:
    title: EKS
    manager: kubernetes
    # Source: nodeadm in awslabs/amazon-eks-ami: 255m + 11m for each pod that the node may run. The pods are those of
    # the m families in its eni-max-pods.txt: 29, 58, 234 and 737. The unseen share is Karpenter's default.
    keeps:
      memory: 355m
      memoryByCores: {2: 319m, 8: 638m, 48: 2574m, rest: 8107m}
      unseenPercent: 7.5
      corePercent: {1: 6, 2: 1, 4: 0.5, rest: 0.25}
      basis: by the EKS image's formula, on the safe side

  gke:
    title: GKE
    manager: kubernetes
    # Source: "Plan GKE Standard node sizes", through secondary copies. The unseen share is sparkfit's own allowance.
    keeps:
      memory: 100m
      memoryPercent: {4g: 25, 8g: 20, 16g: 10, 128g: 6, rest: 2}
      unseenPercent: 3
      corePercent: {1: 6, 2: 1, 4: 0.5, rest: 0.25}
      basis: by its formula, on the safe side

  aks:
    title: AKS
    manager: kubernetes
    # Source: "Node resource reservations in AKS", from 1.29: the lesser of 25% and 50m + 20m for each pod, here at the
    # most pods that a node may run (250). The unseen share is sparkfit's own allowance.
    keeps:
      memory: 100m
      memoryPercent: {20200m: 25, rest: 0}
      unseenPercent: 3
      corePercent: {1: 6, 2: 4, 4: 2, rest: 1}
      basis: by its formula, on the safe side
