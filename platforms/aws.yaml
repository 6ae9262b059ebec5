# Amazon EC2 instance types, at their advertised size. A * in a name stands for each of the sizes.
#
# Source: the instance catalogue for EMR in NVIDIA/spark-rapids-tools (Apache-2.0), for some sizes of each family that
# is not marked derived. The other sizes, and the derived families, follow from EC2's naming: a size has the same vCPUs
# in every family, and m, r and c have 4, 8 and 2 GiB for each.

families:
  - names: [m4.*, m5.*, m5d.*, m6g.*, m6i.*, m7g.*]
    memoryPerCore: 4g
    sizes: &sizes
      {large: 2, xlarge: 4, 2xlarge: 8, 4xlarge: 16, 8xlarge: 32, 9xlarge: 36, 10xlarge: 40, 12xlarge: 48, 16xlarge: 64,
       18xlarge: 72, 24xlarge: 96, 32xlarge: 128, 48xlarge: 192}
  - {names: [r5.*, r5d.*, r6g.*, r6i.*], memoryPerCore: 8g, sizes: *sizes}
  - {names: [c5.*, c5d.*, c6g.*], memoryPerCore: 2g, sizes: *sizes}
  - {names: [r4.*, i3.*], memoryPerCore: 7808m, sizes: {large: 2, xlarge: 4, 2xlarge: 8, 4xlarge: 16, 8xlarge: 32, 16xlarge: 64}}

  - names: [m5a.*, m5ad.*, m5n.*, m5dn.*, m6a.*, m6gd.*, m6id.*, m6in.*, m6idn.*, m7a.*, m7gd.*, m7i.*, m7i-flex.*,
            m8a.*, m8g.*, m8gd.*, m8i.*, m-fleet.*, md-fleet.*, mgd-fleet.*]
    memoryPerCore: 4g
    sizes: *sizes
    derived: true
  - names: [r5a.*, r5ad.*, r5b.*, r5n.*, r5dn.*, r6a.*, r6gd.*, r6id.*, r6in.*, r6idn.*, r7a.*, r7g.*, r7gd.*, r7i.*,
            r7iz.*, r8a.*, r8g.*, r8gd.*, r8i.*, i4i.*, i4g.*, r-fleet.*, rd-fleet.*, rgd-fleet.*]
    memoryPerCore: 8g
    sizes: *sizes
    derived: true
  - names: [c5a.*, c5ad.*, c6a.*, c6gd.*, c6gn.*, c6i.*, c6id.*, c6in.*, c7a.*, c7g.*, c7gd.*, c7gn.*, c7i.*, c7i-flex.*,
            c8a.*, c8g.*, c8gd.*, c8i.*]
    memoryPerCore: 2g
    sizes: *sizes
    derived: true
