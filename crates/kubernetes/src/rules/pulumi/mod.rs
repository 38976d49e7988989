plumbline_schema::shape::rules!("src/rules/pulumi");
