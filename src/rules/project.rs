//! The codes that only the command line and the language server report, from `js/project`.

plumbline_syntax::codes! {
    /// Two objects in one folder have the same kind, namespace and name, so the one applied later replaces the other.
    ///
    /// Remove one, or rename it. Where a kustomization chooses among the files, only those that it lists are compared.
    const DUPLICATE_OBJECT = warning("link/duplicate-object");

    /// A Service's selector matches no workload in its folder, and nearly matches one.
    ///
    /// The Service would have no endpoints. A workload is near if one label differs by a slip, or if it has the
    /// Service's name and another value for a selected label. With no such workload, the pods are taken to be elsewhere.
    const SELECTOR = warning("link/selector");

    /// A Service's `targetPort` is a name that no container of the selected workloads gives to a port.
    ///
    /// That port of the Service would have no endpoints. Name the container's port, or give its number.
    const TARGET_PORT = warning("link/target-port");

    /// An Ingress names a port that its Service, in the same folder, does not have.
    ///
    /// A backend takes the Service's `port` or its name, and not its `targetPort`.
    const INGRESS_PORT = warning("link/ingress-port");

    /// A pod asks for a key that its ConfigMap or Secret, in the same folder, does not have.
    ///
    /// The container would not start. A reference that is `optional` is not reported, and nor is one to an object with
    /// no keys at all, which something else is likely to fill.
    const MISSING_KEY = warning("link/missing-key");

    /// An autoscaler's target is not in its folder, and a workload there differs only by a slip in the name or by its kind.
    ///
    /// Nothing would be scaled. With no such workload, the target is taken to be elsewhere.
    const SCALE_TARGET = warning("link/scale-target");

    /// A `plumbline-ignore` comment hides nothing.
    ///
    /// The problem was mended, has another code, or is on another line. After a value, the comment holds for its own
    /// line. On a line of its own, it holds for the next line that is not a comment.
    const UNUSED_IGNORE = warning("ignore/unused");

    /// A setting in `plumbline.yaml` cannot be used, such as an unknown code or a path that leads nowhere.
    ///
    /// The other settings still hold, and the command exits with 2.
    const BAD_SETTING = error("settings/invalid");
}
