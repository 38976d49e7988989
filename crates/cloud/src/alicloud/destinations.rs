//! What an `AckConfig` becomes in generated code: one node group of an EMR cluster.

use crate::prelude::*;
use plumbline_convert::export::{Destination, Form, Target};

pub static CLUSTER: Destination = Destination {
    terraform: Some("alicloud_emrv2_cluster"),
    frame: concat!(
        r#"{"clusterName":"","clusterType":"TODO","releaseVersion":"TODO","applications":["TODO"],"#,
        r#""nodeAttributes":[{"vpcId":"TODO","zoneId":"TODO","securityGroupId":"TODO","ramRole":"TODO","keyPairName":"TODO"}],"#,
        r#""nodeGroups":[{"nodeGroupName":"","nodeGroupType":"TASK","nodeCount":1,"instanceTypes":["TODO"],"#,
        r#""systemDisk":{"category":"cloud_essd","size":80},"dataDisks":[{"category":"cloud_essd","size":80}],"#,
        r#""ackConfig":null}]}"#,
    ),
    todo: "add your cluster's own settings and other node groups. All but the ACK config are placeholders.",
    adjust: request_unknown_limits,
    ..Destination::new(Form::Resource, "alicloud:emrv2/cluster:Cluster")
};

/// The resource requires both requests. One that was left to an unknown limit is that same unknown, or `Output`.
fn request_unknown_limits(config: &mut Value, _: Option<Target>, _: &mut Findings) {
    for (request, limit) in [("requestCpu", "limitCpu"), ("requestMemory", "limitMemory")] {
        if config.get(request).is_some_and(|request| request.filled)
            && let Some(limit) = config.get(limit).cloned()
        {
            config.set(request, limit);
        }
    }
}
