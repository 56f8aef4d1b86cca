// A run makes many short-lived buffers, for which the system allocator is slow and takes many page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    glosslint::run(std::env::args_os())
}
