//! `rules!` lists a folder, which Cargo cannot see: without this a new rule file would not trigger a build.

fn main() {
    println!("cargo::rerun-if-changed=src");
}
