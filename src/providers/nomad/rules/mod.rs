crate::shape::rules!("src/providers/nomad/rules");
