//! Custom resources, judged by their CustomResourceDefinitions as kube-apiserver 1.34 judges them.

pub mod cel;
pub mod node;
