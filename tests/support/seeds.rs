//! Runs a property over many seeds. `docs/testing.md` describes the environment variables.

use super::Random;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Far more than any case takes on a loaded machine.
const HANG: Duration = Duration::from_secs(60);

/// Runs `property` for `cases` seeds, or for `FUZZ_SECONDS`, from `FUZZ_SEED` on. A panic or a hang names its seed.
pub fn for_seeds(name: &str, cases: u64, mut property: impl FnMut(&mut Random)) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect("a whole number"));
    let first = setting("FUZZ_SEED").unwrap_or(0);
    let deadline = setting("FUZZ_SECONDS").map(|seconds| Instant::now() + Duration::from_secs(seconds));
    let (started, watched) = channel();
    let title = name.to_owned();
    std::thread::spawn(move || {
        let mut running = first;
        loop {
            match watched.recv_timeout(HANG) {
                Ok(seed) => running = seed,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // The test harness would swallow `eprintln!`.
                    let message = format!("{title} hangs within {BATCH} seeds of FUZZ_SEED={running}\n");
                    std::io::Write::write_all(&mut std::io::stderr(), message.as_bytes()).ok();
                    std::process::exit(1);
                }
            }
        }
    });
    let mut done = 0;
    while deadline.map_or(done < cases, |deadline| Instant::now() < deadline) {
        let seed = first + done;
        if done % BATCH == 0 {
            started.send(seed).expect("the watchdog runs");
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| property(&mut Random::new(seed))));
        assert!(outcome.is_ok(), "{name} fails with FUZZ_SEED={seed}");
        done += 1;
    }
    println!("{name}: {done} executions");
}

/// The watchdog hears of one seed in this many, since waking it costs more than most cases.
const BATCH: u64 = 64;
