use crate::gcp::{InstanceGroupManager, last_step};
use crate::prelude::*;

codes! {
    /// A group's `id` or `selfLink` disagrees with its name, zone, region or project.
    ///
    /// They then describe two different groups, as happens when a copy is edited. Source: the form of Compute Engine's
    /// URLs.
    ///
    /// ```yaml InstanceGroupManager bad
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// id: projects/demo/zones/europe-west4-a/instanceGroupManagers/api
    /// ```
    ///
    /// ```yaml InstanceGroupManager good
    /// name: web
    /// baseInstanceName: web
    /// versions: [{ instanceTemplate: web-v1 }]
    /// id: projects/demo/zones/europe-west4-a/instanceGroupManagers/web
    /// ```
    const CODE = warning("gcp/link-mismatch");
}

pub fn check(group: At<InstanceGroupManager>, findings: &mut Findings) {
    for link in [group.id(), group.self_link()] {
        let Some(path) = link.known().filter(|path| !path.is_empty()) else { continue };
        let after = |collection: &str| path.split_once(collection)?.1.split('/').next();
        let parts = [
            (group.project(), after("projects/")),
            (group.zone(), after("/zones/")),
            (group.field("region").typed(), after("/regions/")),
            (group.name(), Some(last_step(path))),
        ];
        for (field, linked) in parts {
            // A zone or project may be given as a URL too.
            if let (Some(stated), Some(linked)) = (field.known(), linked)
                && !stated.is_empty()
                && last_step(stated) != linked
            {
                let (link_name, name) = (link.label(), field.label());
                findings
                    .add(&CODE, link, format_args!("{link_name} has {}, but {name} is {field}", link.show(linked)))
                    .related(field, "this differs")
                    .help(format_args!("Correct {name}, or leave {link_name} empty."));
            }
        }
    }
}
