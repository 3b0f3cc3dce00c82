//! Queues that keep only their latest items.

use heapless::Deque;

pub trait Recent<T> {
    /// Adds `item` at the back, and drops the oldest if there is no room.
    fn push_recent(&mut self, item: T);
}

impl<T, const N: usize> Recent<T> for Deque<T, N> {
    fn push_recent(&mut self, item: T) {
        if self.is_full() {
            self.pop_front();
        }
        self.extend([item]);
    }
}
