//! Ends whatever left its run's process group, as a daemon does. Only Linux can find those.

use nix::{
    sys::{prctl, signal, wait},
    unistd::{Pid, getpgid},
};

pub struct Strays {
    /// Our own process group, and those of the children that we were started with: a shell
    /// leaves us the `tee` of `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Strays {
    /// From now on, orphans become our children.
    pub fn adopt() -> nix::Result<Self> {
        prctl::set_child_subreaper(true)?;
        let ours = children().into_iter().chain([Pid::this()]);
        Ok(Self { spared: ours.flat_map(|process| getpgid(Some(process))).collect() })
    }

    /// No run may be under way.
    pub fn end(&self) {
        let is_stray =
            |&child: &Pid| getpgid(Some(child)).is_ok_and(|group| !self.spared.contains(&group));
        loop {
            let mut strays = children();
            strays.retain(|child| is_stray(child) && signal::kill(*child, signal::SIGKILL).is_ok());
            if strays.is_empty() {
                return;
            }
            for stray in strays {
                let _ = wait::waitpid(stray, None);
            }
        }
    }
}

fn children() -> Vec<Pid> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("children")));
    let ids = lists.collect::<Vec<_>>().join(" ");
    ids.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
