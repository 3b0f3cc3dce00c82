//! How a session reaches its file writer: at once, or through a thread if play must not wait for it.

use super::writer::{FileWriter, Job};
use std::{
    mem,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};
use tricade::script::OwnedReply;

/// A full disk may have room again, although nothing has changed in the game.
const BETWEEN_RETRIES: Duration = Duration::from_secs(2);

#[derive(Default)]
pub enum FileQueue {
    /// A recording holds its own replies, and touches no file.
    #[default]
    None,
    Immediate(Box<FileWriter>),
    Background(Worker, Receiver<OwnedReply>),
}

enum Message {
    Do(Job),
    /// The thread drops the sender when all is done.
    Finish(Sender<()>),
}

/// The way to the writer's thread.
#[derive(Clone)]
pub struct Worker(Sender<Message>);

impl Worker {
    pub fn send(&self, job: Job) {
        self.0.send(Message::Do(job)).ok();
    }

    /// Waits until every job is done. It takes no more after that.
    pub fn finish(&self) {
        let (sender, finished) = mpsc::channel();
        self.0.send(Message::Finish(sender)).ok();
        finished.recv().ok();
    }
}

impl FileQueue {
    /// Gives the replies that are ready at once.
    pub fn send(&mut self, job: Job) -> Vec<OwnedReply> {
        match self {
            FileQueue::Immediate(writer) => return writer.handle(job),
            FileQueue::Background(worker, _) => worker.send(job),
            FileQueue::None => {}
        }
        Vec::new()
    }

    /// The replies that have come since. Without a thread, this is when failed writes are retried.
    pub fn collect(&mut self) -> Vec<OwnedReply> {
        match self {
            FileQueue::Immediate(writer) => writer.retry(),
            FileQueue::Background(_, replies) => replies.try_iter().collect(),
            FileQueue::None => Vec::new(),
        }
    }

    /// From now on jobs are done on a thread, which calls `wake` when it has a reply.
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

    /// Waits until every job is done, and takes no more.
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
        let patience = if writer.has_unwritten() {
            BETWEEN_RETRIES
        } else {
            Duration::MAX
        };
        let message = next
            .take()
            .map_or_else(|| messages.recv_timeout(patience), Ok);
        next = messages.try_recv().ok();
        let replies = match message {
            Ok(Message::Do(job)) if matches!(&next, Some(Message::Do(next)) if job.is_outdated_by(next)) =>
            {
                continue;
            }
            Ok(Message::Do(job)) => writer.handle(job),
            Err(RecvTimeoutError::Timeout) => writer.retry(),
            Ok(Message::Finish(_finished)) => return writer.close(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        replies.into_iter().for_each(&reply);
    }
}
