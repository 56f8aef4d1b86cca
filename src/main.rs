fn main() -> std::process::ExitCode {
    glosslint::run(std::env::args_os())
}
