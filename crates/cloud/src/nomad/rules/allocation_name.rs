use crate::nomad::Allocation;
use crate::prelude::*;

codes! {
    /// An allocation's name is not its job, its group and an index.
    ///
    /// Nomad builds the name from those three, so one of the fields was changed by hand. Source: Nomad's scheduler.
    ///
    /// ```yaml Allocation bad
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// name: web-1
    /// ```
    ///
    /// ```yaml Allocation good
    /// id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4
    /// jobId: shop
    /// taskGroup: web
    /// name: shop.web[1]
    /// ```
    const CODE = warning("nomad/allocation-name");
}

pub fn check(allocation: At<Allocation>, findings: &mut Findings) {
    let (at, job, group) = (allocation.name(), allocation.job_id(), allocation.task_group());
    let (Some(name), Some(job_id), Some(task_group)) = (at.known(), job.known(), group.known()) else { return };
    let expected = format!("{job_id}.{task_group}[{}]", index(name).unwrap_or("0"));
    if !name.is_empty() && name != expected {
        findings
            .add(&CODE, at, format_args!("name {at} is not made of jobId, taskGroup and an index"))
            .related(job, "the job")
            .related(group, "the group")
            .help("Write it as job.group[0].")
            .fix_text(&expected);
    }
}

/// The digits in the square brackets at the end.
fn index(name: &str) -> Option<&str> {
    let (_, digits) = name.strip_suffix(']')?.rsplit_once('[')?;
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
