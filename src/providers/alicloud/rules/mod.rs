crate::shape::rules!("src/providers/alicloud/rules");
