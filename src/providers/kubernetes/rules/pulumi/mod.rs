crate::shape::rules!("src/providers/kubernetes/rules/pulumi");
