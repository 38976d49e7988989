plumbline_schema::shape::rules!("src/alicloud/rules");
