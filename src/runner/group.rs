//! A process that is ended together with all that it starts: by a process group, or a job object on Windows.

use std::{io, process::Command};

#[cfg(unix)]
pub type Leader = std::process::Child;
#[cfg(windows)]
pub type Leader = Box<dyn process_wrap::std::ChildWrapper>;

#[cfg(unix)]
pub fn spawn(mut command: Command) -> io::Result<Leader> {
    std::os::unix::process::CommandExt::process_group(&mut command, 0).spawn()
}

#[cfg(windows)]
pub fn spawn(command: Command) -> io::Result<Leader> {
    use process_wrap::std::{CommandWrap, JobObject};
    CommandWrap::from(command).wrap(JobObject).spawn()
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
