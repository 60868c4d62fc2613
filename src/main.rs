use std::process::ExitCode;

fn main() -> ExitCode {
    ninefold::run_program(std::env::args_os())
}
