//! How a session reaches its file writer: at once, or through a thread if play must not wait for it.

use super::writer::{FileWriter, Job};
use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};
use tricade::script::OwnedReply;

#[derive(Default)]
pub enum FileQueue {
    /// A recording holds its own replies, and touches no file.
    #[default]
    None,
    Immediate(Box<FileWriter>),
    Background(Sender<Job>, Receiver<OwnedReply>, JoinHandle<()>),
}

impl FileQueue {
    /// Gives the replies that are ready at once.
    pub fn send(&mut self, job: Job) -> Vec<OwnedReply> {
        match self {
            FileQueue::None => Vec::new(),
            FileQueue::Immediate(writer) => writer.handle(job),
            FileQueue::Background(jobs, ..) => {
                jobs.send(job).ok();
                Vec::new()
            }
        }
    }

    /// The replies that have come since.
    pub fn collect(&mut self) -> Vec<OwnedReply> {
        match self {
            FileQueue::Background(_, replies, _) => replies.try_iter().collect(),
            _ => Vec::new(),
        }
    }

    /// From now on jobs are done on a thread, which calls `wake` when it has a reply.
    pub fn move_to_background(&mut self, wake: impl Fn() + Send + 'static) {
        let FileQueue::Immediate(mut writer) = std::mem::take(self) else {
            return;
        };
        let ((jobs, to_do), (done, replies)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || {
            for reply in to_do.into_iter().flat_map(|job| writer.handle(job)) {
                done.send(reply).ok();
                wake();
            }
        });
        *self = FileQueue::Background(jobs, replies, thread);
    }

    /// Waits until every job is done, and takes no more.
    pub fn finish(&mut self) {
        if let FileQueue::Background(jobs, _, thread) = std::mem::take(self) {
            drop(jobs);
            thread.join().ok();
        }
    }
}
