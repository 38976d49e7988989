use crate::alicloud::AckConfig;
use crate::prelude::*;

codes! {
    /// A request for CPU or memory is above its limit.
    ///
    /// Kubernetes refuses such a pod. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is
    /// inferred.
    ///
    /// ```yaml AckConfig bad
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// requestCpu: 4
    /// ```
    ///
    /// ```yaml AckConfig good
    /// ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9
    /// namespace: spark
    /// limitCpu: 2
    /// limitMemory: 4
    /// requestCpu: 1
    /// ```
    const CODE = error("alicloud/request-above-limit");
}

pub fn check(config: At<AckConfig>, findings: &mut Findings) {
    for (request, limit) in
        [(config.request_cpu(), config.limit_cpu()), (config.request_memory(), config.limit_memory())]
    {
        if let Some(most) = limit.copy()
            && limit.is_set()
            && request.known() > limit.known()
        {
            findings
                .add(
                    &CODE,
                    request,
                    format_args!("{} is {request}, above {} of {limit}", request.label(), limit.label()),
                )
                .related(limit, "the limit")
                .help("Lower the request, or raise the limit.")
                .fix_replace("Lower it to the limit", most);
        }
    }
}
