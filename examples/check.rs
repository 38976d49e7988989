//! Plumbline from Rust: `cargo run --example check` checks a small manifest, and mends what it can.

use plumbline::api::{self, Input, Options};
use plumbline::providers::{gcp, kubernetes};
use plumbline::syntax::json;

const MANIFEST: &str = "\
apiVersion: v1
kind: Node
metadata:
  name: worker-07
  labels:
    gpu: yes # kubectl reads this as a boolean
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A model judges a text that is known to hold its values.
    for problem in kubernetes::NODE.check(MANIFEST, Options::default()).problems {
        let line = problem.range.map_or(0, |range| range.start.line);
        println!("line {line}: {} [{}]", problem.message, problem.code);
    }

    // A file works out what each of its documents is.
    let file = api::open(MANIFEST, "node.yaml");
    for found in file.clone().check(Default::default()).problems {
        if let Some(fixed) = file.fix(&found.problem) {
            print!("{}", fixed.text);
        }
    }

    // `create` fills in the defaults, or refuses the value with every fault that it has.
    let spot = Input::json(r#"{ "provisioningModel": "SPOT" }"#).ok_or("this is not JSON")?;
    print!("{}", json::pretty(&gcp::INSTANCE_SCHEDULING.create(spot)?));
    Ok(())
}
