//! What may be told of a panic. Its message ends up in logs and bug reports, so it must hold nothing of the input.

use std::any::Any;

/// A message that is a literal is given whole. A formatted one is cut where a value may begin: at the first colon or
/// quotation mark, which is how std sets off the text and the errors that it shows.
pub fn without_values(payload: &dyn Any) -> String {
    if let Some(&literal) = payload.downcast_ref::<&str>() {
        return literal.to_owned();
    }
    let message = payload.downcast_ref::<String>().map_or("no message", String::as_str);
    match message.split_once([':', '`', '\'', '"']) {
        Some((start, _)) => format!("{} …", start.trim_end()),
        None => message.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::without_values;
    use std::hint::black_box;
    use std::panic::{UnwindSafe, catch_unwind};

    fn told<T>(work: impl FnOnce() -> T + UnwindSafe) -> String {
        without_values(&*catch_unwind(work).err().expect("a panic"))
    }

    #[test]
    fn a_literal_is_told_whole() {
        assert_eq!(told(|| black_box(None::<u8>).unwrap()), "called `Option::unwrap()` on a `None` value");
    }

    #[test]
    fn the_input_is_left_out() {
        let secret = black_box("éhunter2");
        assert_eq!(told(|| black_box(Err::<(), _>(secret)).expect("a number")), "a number …");
        assert_eq!(told(|| panic!("no field {secret:?}")), "no field …");
        let sliced = told(|| &secret[1..]);
        assert!(sliced.contains("char boundary") && !sliced.contains("hunter2") && !sliced.contains('é'), "{sliced}");
    }
}
