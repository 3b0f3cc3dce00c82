//! How a session reaches its file writer: at once, or through a thread if play must not wait for it.

use super::writer::{FileWriter, Task};
use std::{
    mem,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};
use tricade::host::OwnedReply;

/// A full disk may have room again, although nothing has changed in the game.
const BETWEEN_RETRIES: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub enum FileQueue {
    /// A recording holds its own replies, and touches no file.
    #[default]
    None,
    Immediate(Box<FileWriter>),
    Background(Worker, Receiver<OwnedReply>),
}

enum Message {
    Do(Task),
    /// The thread drops the sender when all that came before is done.
    Tell(Sender<()>),
    /// As `Tell`, and it takes no more.
    Finish(Sender<()>),
}

/// The way to the writer's thread.
#[derive(Clone)]
pub struct Worker(Sender<Message>);

impl Worker {
    pub fn send(&self, task: Task) {
        self.0.send(Message::Do(task)).ok();
    }

    /// Waits until every task is done. It takes no more after that.
    pub fn finish(&self) {
        let (sender, finished) = mpsc::channel();
        self.0.send(Message::Finish(sender)).ok();
        finished.recv().ok();
    }
}

impl FileQueue {
    /// Gives the replies that are ready at once.
    pub fn send(&mut self, task: Task) -> Vec<OwnedReply> {
        match self {
            FileQueue::Immediate(writer) => return writer.handle(task),
            FileQueue::Background(worker, _) => worker.send(task),
            FileQueue::None => {}
        }
        Vec::new()
    }

    /// The replies that have come since. Without a thread, this is when failed writes are retried.
    pub fn collect(&mut self) -> Vec<OwnedReply> {
        match self {
            FileQueue::Immediate(writer) => writer.store.retry(),
            FileQueue::Background(_, replies) => replies.try_iter().collect(),
            FileQueue::None => Vec::new(),
        }
    }

    /// As `collect`, once every task so far is done. It does not wait for a disk that hangs.
    pub fn wait(&mut self) -> Vec<OwnedReply> {
        if let FileQueue::Background(worker, _) = self {
            let (sender, done) = mpsc::channel();
            worker.0.send(Message::Tell(sender)).ok();
            done.recv_timeout(LONGEST_WAIT).ok();
        }
        self.collect()
    }

    /// Whether another copy has saved. With a thread, finding that out would hold up play.
    pub fn has_news(&self) -> bool {
        matches!(self, FileQueue::Immediate(writer) if writer.store.has_news())
    }

    /// From now on tasks are done on a thread, which calls `wake` when it has a reply.
    pub fn move_to_background(&mut self, wake: impl Fn() + Send + 'static) -> Option<Worker> {
        let FileQueue::Immediate(writer) = mem::take(self) else {
            return None;
        };
        let ((worker, messages), (done, replies)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            work(writer, &messages, |reply| {
                done.send(reply).ok();
                wake();
            });
        });
        *self = FileQueue::Background(Worker(worker.clone()), replies);
        Some(Worker(worker))
    }

    /// Waits until every task is done, and takes no more.
    pub fn finish(&mut self) {
        match mem::take(self) {
            FileQueue::Immediate(mut writer) => writer.close(),
            FileQueue::Background(worker, _) => worker.finish(),
            FileQueue::None => {}
        }
    }
}

fn work(mut writer: Box<FileWriter>, messages: &Receiver<Message>, reply: impl Fn(OwnedReply)) {
    let mut next = None;
    loop {
        let patience = if writer.store.has_unwritten() {
            BETWEEN_RETRIES
        } else {
            Duration::MAX
        };
        let message = next
            .take()
            .map_or_else(|| messages.recv_timeout(patience), Ok);
        next = messages.try_recv().ok();
        let replies = match message {
            Ok(Message::Do(Task::Store(job))) if matches!(&next, Some(Message::Do(Task::Store(next))) if job.is_outdated_by(next)) =>
            {
                continue;
            }
            Ok(Message::Do(task)) => writer.handle(task),
            Err(RecvTimeoutError::Timeout) => writer.store.retry(),
            Ok(Message::Tell(_done)) => continue,
            Ok(Message::Finish(_finished)) => return writer.close(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        replies.into_iter().for_each(&reply);
    }
}
