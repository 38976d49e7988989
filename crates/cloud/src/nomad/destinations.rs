//! What an allocation becomes in generated code. Only Nomad's scheduler creates one.

use super::Allocation;
use plumbline_convert::export::{Destination, Form};
use plumbline_schema::shape::Shaped;

pub static ALLOCATION: Destination =
    Destination { name_at: "/jobId", ..Destination::new(Form::Literal, Allocation::TOKEN) };
