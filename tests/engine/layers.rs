//! A module uses only those that `lib.rs` declares before it.

use std::path::Path;

fn sources(path: &Path) -> String {
    match path.read_dir() {
        Ok(folder) => folder.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

#[test]
fn no_module_uses_a_later_one() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let library = sources(&root.join("lib.rs"));
    let modules: Vec<&str> =
        library.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    assert!(modules.len() > 5, "lib.rs declares its modules in another way now");
    for (index, module) in modules.iter().enumerate() {
        let text = sources(&root.join(module)) + &sources(&root.join(format!("{module}.rs")));
        for later in &modules[index + 1..] {
            let used = text
                .lines()
                .find(|line| line.contains(&format!("crate::{later}")) && !line.trim_start().starts_with("//"));
            assert_eq!(used, None, "{module} uses {later}");
        }
    }
}
