use std::time::{Duration, Instant};

/// Reached only when something is broken, however loaded the machine is.
pub const DEADLINE: Duration = Duration::from_secs(60);
pub const SAMPLE_PHONE: &str = "0808 157 0247";

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < DEADLINE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text:.3000}");
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &str) {
    if let Some(at) = text.find(unwanted) {
        panic!("{unwanted:?} is there: {:.300}", &text[at..]);
    }
}
