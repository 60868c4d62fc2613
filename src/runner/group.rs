//! A process that is ended together with all that it starts: by a process group, or a job object on Windows.

use std::{io, process::Command};

#[cfg(unix)]
pub type Leader = std::process::Child;
#[cfg(windows)]
pub type Leader = Box<dyn process_wrap::std::ChildWrapper>;

pub struct Pipes {
    pub stdin: std::process::ChildStdin,
    pub stdout: std::process::ChildStdout,
    pub stderr: std::process::ChildStderr,
}

#[cfg(unix)]
pub fn spawn(mut command: Command) -> io::Result<(Leader, Pipes)> {
    let mut leader =
        std::os::unix::process::CommandExt::process_group(piped(&mut command), 0).spawn()?;
    let pipes = Pipes {
        stdin: leader.stdin.take().expect("it is piped"),
        stdout: leader.stdout.take().expect("it is piped"),
        stderr: leader.stderr.take().expect("it is piped"),
    };
    Ok((leader, pipes))
}

#[cfg(windows)]
pub fn spawn(mut command: Command) -> io::Result<(Leader, Pipes)> {
    use process_wrap::std::{CommandWrap, JobObject};
    piped(&mut command);
    let mut leader = CommandWrap::from(command).wrap(JobObject).spawn()?;
    let pipes = Pipes {
        stdin: leader.stdin().take().expect("it is piped"),
        stdout: leader.stdout().take().expect("it is piped"),
        stderr: leader.stderr().take().expect("it is piped"),
    };
    Ok((leader, pipes))
}

fn piped(command: &mut Command) -> &mut Command {
    use std::process::Stdio;
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

pub fn end(leader: &mut Leader) {
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(
        nix::unistd::Pid::from_raw(leader.id() as i32),
        nix::sys::signal::SIGKILL,
    );
    let _ = leader.kill();
    let _ = leader.wait();
}
