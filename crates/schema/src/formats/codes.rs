//! The codes of the shared formats, each with its manual.

plumbline_syntax::codes! {
    /// A name that must be one lower-case DNS label, such as a Kubernetes namespace, is not.
    ///
    /// Kubernetes refuses it. Source: `IsDNS1123Label` in apimachinery.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark_jobs
    /// limitCpu: 2
    /// limitMemory: 4
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark-jobs
    /// limitCpu: 2
    /// limitMemory: 4
    /// ```
    pub const DNS_LABEL = error("format/dns-label");

    /// A name that must be a lower-case DNS subdomain, as most Kubernetes objects' names must, is not.
    ///
    /// Kubernetes refuses it. Source: `IsDNS1123Subdomain` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata: { name: Worker_1 }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// ```
    pub const DNS_SUBDOMAIN = error("format/dns-subdomain");

    /// A key of a Kubernetes label, taint, toleration or finalizer is malformed.
    ///
    /// Kubernetes refuses it. Source: `IsQualifiedName` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   labels: { cost centre: data }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   labels: { example.com/cost-centre: data }
    /// ```
    pub const KEY = error("format/key");

    /// A key of a Kubernetes annotation is malformed.
    ///
    /// Kubernetes refuses it. Unlike a label's, its prefix may have capitals. Source: `ValidateAnnotations` in
    /// apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   annotations: { example.com/team/owner: Ada }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   annotations: { team.example.com/owner: Ada }
    /// ```
    pub const ANNOTATION_KEY = error("format/annotation-key");

    /// A value of a Kubernetes label, taint or toleration is malformed.
    ///
    /// Kubernetes refuses it. Free text belongs in an annotation. Source: `IsValidLabelValue` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata:
    ///   name: worker-1
    ///   labels: { team: data platform }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata:
    ///   name: worker-1
    ///   labels: { team: data-platform }
    /// ```
    pub const LABEL_VALUE = error("format/label-value");

    /// An address range is not an IPv4 or IPv6 address, a slash and a prefix length.
    ///
    /// Kubernetes refuses it. Source: `ParseCIDRSloppy` in k8s.io/utils.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// spec: { podCIDRs: [10.244.1.0] }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec: { podCIDRs: [10.244.1.0/24] }
    /// ```
    pub const CIDR = error("format/cidr");

    /// A quantity is not a number with one of Kubernetes' suffixes.
    ///
    /// The API server cannot decode it. Source: `ParseQuantity` in apimachinery.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// status: { capacity: { memory: 32GB } }
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// status: { capacity: { memory: 32Gi } }
    /// ```
    pub const QUANTITY = error("format/quantity");

    /// A timestamp is not in RFC 3339's form, or names a day or time that does not exist.
    ///
    /// The real system cannot decode it. Source: RFC 3339, and for Kubernetes Go's `time.Parse`.
    ///
    /// ```yaml Node bad
    /// metadata: { name: worker-1 }
    /// spec:
    ///   taints: [{ key: draining, effect: NoExecute, timeAdded: "2026-01-15 09:30" }]
    /// ```
    ///
    /// ```yaml Node good
    /// metadata: { name: worker-1 }
    /// spec:
    ///   taints: [{ key: draining, effect: NoExecute, timeAdded: "2026-01-15T09:30:00Z" }]
    /// ```
    pub const TIME = error("format/time");
}
