//! Renders that are waiting. Pages go ahead of searches, and neither takes the other's places.

use super::output::{Events, Job, Sender};
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::watch;

/// There is no place in the queue.
pub struct Busy;

pub enum Shared {
    Started(Events),
    /// Another request has the same page in hand. This closes when that render ends, well or badly.
    InHand(watch::Receiver<()>),
}

pub type Queued = (Job, Sender);

pub struct Queue {
    places: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    pages: VecDeque<Queued>,
    searches: VecDeque<Queued>,
    in_hand: Vec<(String, BTreeMap<String, String>, watch::Receiver<()>)>,
    is_closed: bool,
    /// The last worker has left, and no other has been sent for.
    is_deserted: bool,
}

impl State {
    fn take(&mut self, takes_searches: bool) -> Option<Queued> {
        let next = || {
            self.pages.pop_front().or_else(|| takes_searches.then(|| self.searches.pop_front())?)
        };
        std::iter::from_fn(next).find(is_wanted)
    }
}

impl Queue {
    pub fn new(places: usize) -> Self {
        Self { places, state: Mutex::default(), changed: Condvar::new() }
    }

    pub fn add_page(&self, job: Job) -> Result<Events, Busy> {
        let mut state = self.with_room_for_a_page()?;
        self.changed.notify_one();
        Ok(push(&mut state.pages, job))
    }

    /// However many ask for a page that is not yet cached, it takes one place and one render.
    pub fn add_shared_page(&self, mut job: Job) -> Result<Shared, Busy> {
        let mut state = self.with_room_for_a_page()?;
        state.in_hand.retain(|(.., ended)| ended.has_changed().is_ok());
        let same =
            state.in_hand.iter().find(|(path, query, _)| *path == job.path && *query == job.query);
        if let Some((.., ended)) = same {
            return Ok(Shared::InHand(ended.clone()));
        }
        let (under_way, ended) = watch::channel(());
        state.in_hand.push((job.path.clone(), job.query.clone(), ended));
        job.on_finish = job.on_finish.map(|on_finish| {
            Box::new(move |status, page| {
                on_finish(status, page);
                drop(under_way);
            }) as _
        });
        self.changed.notify_one();
        Ok(Shared::Started(push(&mut state.pages, job)))
    }

    /// A page's searches take no more places than are left, so a flood of them leaves room for others.
    pub fn add_search(&self, job: Job) -> Result<Events, Busy> {
        let searches = &mut self.state().searches;
        searches.retain(is_wanted);
        let alike = searches.iter().filter(|(other, _)| other.path == job.path).count();
        if alike >= self.places - searches.len() {
            return Err(Busy);
        }
        // Not every worker takes searches.
        self.changed.notify_all();
        Ok(push(searches, job))
    }

    /// Waits for a job that still has a client. `None` once the queue is closed and has no more.
    pub fn next(&self, takes_searches: bool) -> Option<Queued> {
        let mut state = self.state();
        loop {
            match state.take(takes_searches) {
                None if !state.is_closed => {
                    state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                }
                queued => return queued,
            }
        }
    }

    /// The same, but it asks `gives_up` after each `pause` with no job.
    pub fn next_unless(
        &self,
        takes_searches: bool,
        gives_up: impl Fn() -> bool,
        pause: Duration,
    ) -> Option<Queued> {
        let mut state = self.state();
        loop {
            match state.take(takes_searches) {
                None if !state.is_closed && !gives_up() => {
                    let waited = self.changed.wait_timeout(state, pause);
                    state = waited.unwrap_or_else(PoisonError::into_inner).0;
                }
                queued => return queued,
            }
        }
    }

    /// If true, the worker must go, and whoever adds the next job is told to `hire` another.
    pub fn leave_if_empty(&self) -> bool {
        let mut state = self.state();
        state.pages.retain(is_wanted);
        state.searches.retain(is_wanted);
        state.is_deserted = state.pages.is_empty() && state.searches.is_empty();
        state.is_deserted
    }

    /// If true, the caller must start a worker.
    pub fn hire(&self) -> bool {
        std::mem::take(&mut self.state().is_deserted)
    }

    /// Fails what is waiting, and whatever arrives for a while.
    pub fn refuse_for(&self, pause: Duration) {
        let refuse = |state: &mut State| {
            state.pages.clear();
            state.searches.clear();
            !state.is_closed
        };
        drop(self.changed.wait_timeout_while(self.state(), pause, refuse));
    }

    pub fn close(&self) {
        self.state().is_closed = true;
        self.changed.notify_all();
    }

    pub fn is_finished(&self) -> bool {
        let state = self.state();
        state.is_closed && state.pages.is_empty() && state.searches.is_empty()
    }

    fn with_room_for_a_page(&self) -> Result<MutexGuard<'_, State>, Busy> {
        let mut state = self.state();
        if state.pages.len() >= self.places {
            state.pages.retain(is_wanted);
        }
        if state.pages.len() < self.places { Ok(state) } else { Err(Busy) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn push(line: &mut VecDeque<Queued>, job: Job) -> Events {
    let (sender, events) = Events::channel();
    line.push_back((job, sender));
    events
}

fn is_wanted((_, events): &Queued) -> bool {
    !events.is_closed()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compress::Encoding;

    fn job(path: &str) -> Job {
        let on_finish = Some(Box::new(|_, _| {}) as _);
        Job { path: path.into(), query: BTreeMap::new(), encoding: Encoding::Identity, on_finish }
    }

    #[test]
    fn a_page_goes_ahead_of_searches_that_came_first() {
        let queue = Queue::new(4);
        let _clients = [queue.add_search(job("/blog")), queue.add_page(job("/about"))];
        let order = [(); 2].map(|()| queue.next(true).unwrap().0.path);
        assert_eq!(order, ["/about", "/blog"]);
    }

    #[test]
    fn clients_that_have_left_hold_no_places() {
        let queue = Queue::new(1);
        for _ in 0..3 {
            assert!(queue.add_page(job("/about")).is_ok());
            assert!(queue.add_search(job("/blog")).is_ok());
        }
    }

    #[test]
    fn those_who_wait_for_a_render_in_hand_are_released_if_it_fails() {
        let queue = Queue::new(2);
        let _first = queue.add_shared_page(job("/about"));
        let Ok(Shared::InHand(ended)) = queue.add_shared_page(job("/about")) else { panic!() };
        let rendering = queue.next(true);
        assert!(ended.has_changed().is_ok());
        drop(rendering);
        assert!(ended.has_changed().is_err());
        assert!(matches!(queue.add_shared_page(job("/about")), Ok(Shared::Started(_))));
    }
}
