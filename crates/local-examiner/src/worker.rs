//! One low-priority thread with a bounded queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};

use futures::channel::oneshot;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Error;

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

/// Runs jobs in turn on a `State` that lives on its thread. The thread ends once this is dropped.
pub struct Worker<State> {
    queue: SyncSender<Job<State>>,
    /// Candle spreads its work over the Rayon pool that it is called from, so the thread is a pool of one.
    _pool: ThreadPool,
}

impl<State: Default + 'static> Worker<State> {
    pub fn start(capacity: usize) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new().num_threads(1).thread_name(|_| "local-examiner".to_owned());
        let pool = pool.build().map_err(Error::model)?;
        let (queue, jobs) = sync_channel::<Job<State>>(capacity);
        pool.spawn(move || {
            lower_priority();
            let mut state = State::default();
            for job in jobs {
                if catch_unwind(AssertUnwindSafe(|| job(&mut state))).is_err() {
                    state = State::default();
                }
            }
        });
        Ok(Self { queue, _pool: pool })
    }

    /// Queues `work` at once. It is skipped if the future has been dropped by its turn.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut State) -> T + Send + 'static,
    ) -> Result<impl Future<Output = Result<T, Error>>, Error> {
        let (answer, answered) = oneshot::channel();
        let job = move |state: &mut State| {
            if !answer.is_canceled() {
                answer.send(work(state)).ok();
            }
        };
        match self.queue.try_send(Box::new(job)) {
            Ok(()) => Ok(async { answered.await.map_err(|_| Error::model("the job panicked")) }),
            Err(TrySendError::Full(_)) => Err(Error::Busy),
            Err(TrySendError::Disconnected(_)) => Err(Error::model("the thread has stopped")),
        }
    }
}

/// Only Linux keeps a niceness for each thread. Elsewhere this would slow the whole server.
fn lower_priority() {
    // A sandbox may forbid it, and marking at the usual priority is better than none.
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use futures::executor::block_on;

    use super::*;

    fn count(worker: &Worker<u32>) -> Result<impl Future<Output = Result<u32, Error>>, Error> {
        worker.run(|count| {
            *count += 1;
            *count
        })
    }

    #[test]
    fn a_full_queue_is_busy_and_abandoned_jobs_are_skipped() {
        let worker = Worker::start(2).unwrap();
        let (start, started) = channel();
        let (release, released) = channel();
        let _blocker = worker.run(move |_| (start.send(()), released.recv())).unwrap();
        started.recv().unwrap();

        drop(count(&worker).unwrap());
        let wanted = count(&worker).unwrap();
        assert!(matches!(count(&worker), Err(Error::Busy)));

        release.send(()).unwrap();
        assert_eq!(block_on(wanted).unwrap(), 1);
    }

    #[test]
    fn outlives_a_panic() {
        let worker = Worker::start(1).unwrap();
        assert!(block_on(worker.run(|_| panic!("on purpose")).unwrap()).is_err());
        assert_eq!(block_on(count(&worker).unwrap()).unwrap(), 1);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn lowers_its_own_priority_alone() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        let worker = Worker::<()>::start(1).unwrap();
        assert_eq!(block_on(worker.run(move |()| niceness()).unwrap()).unwrap(), (before + 10).min(19));
        assert_eq!(niceness(), before);
    }
}
