plumbline_schema::shape::rules!("src/gcp/rules");
