//! Links the program so that it starts quickly on Linux: most of a short command is the loader.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |setting, value| std::env::var(setting).is_ok_and(|found| found == value);
    let is_static =
        std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        // At a fixed address there are no tables to patch. The libraries, the stack and the heap
        // are still placed at random.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // The unwinder goes inside, which saves loading libgcc_s.
        println!(
            "cargo::rustc-link-arg-bins=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive"
        );
    }
}
