crate::shape::rules!("src/providers/gcp/rules");
