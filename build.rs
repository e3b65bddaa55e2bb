//! Links the program so that it starts quickly on Linux: most of a short command is page faults.

fn main() {
    println!("cargo::rerun-if-changed=link/startup.ld");
    let setting = |name| std::env::var(name).unwrap_or_default();
    // Whoever brings flags or a linker of their own gets the plain link.
    let is_usual =
        setting("CARGO_ENCODED_RUSTFLAGS").is_empty() && setting("RUSTC_LINKER").is_empty();
    if setting("PROFILE") != "release" || !setting("TARGET").ends_with("-linux-gnu") || !is_usual {
        return;
    }
    // At a fixed address there are no tables to patch. The libraries, the stack and the heap are
    // still placed at random.
    println!("cargo::rustc-link-arg-bins=-no-pie");
    // The unwinder goes inside, which saves loading libgcc_s.
    println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive");
    // The functions that a short command runs share a few pages.
    println!("cargo::rustc-link-arg-bins=-T{}/link/startup.ld", setting("CARGO_MANIFEST_DIR"));
}
