fn main() -> std::process::ExitCode {
    perim::run(perim::Registry::builtin())
}
