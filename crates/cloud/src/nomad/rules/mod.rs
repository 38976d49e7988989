plumbline_schema::shape::rules!("src/nomad/rules");
