//! How a driver that keeps a frame in memory is told to show it.

/// For a [`FittedPanel`](crate::FittedPanel) whose target shows at once what is drawn on it.
pub struct NoFlush;

/// A closure, or [`NoFlush`].
pub trait Flush<D> {
    type Error;

    fn flush(&mut self, target: &mut D) -> Result<(), Self::Error>;
}

impl<D> Flush<D> for NoFlush {
    type Error = core::convert::Infallible;

    fn flush(&mut self, _: &mut D) -> Result<(), Self::Error> {
        Ok(())
    }
}

impl<D, E, F: FnMut(&mut D) -> Result<(), E>> Flush<D> for F {
    type Error = E;

    fn flush(&mut self, target: &mut D) -> Result<(), E> {
        self(target)
    }
}

/// An async closure, or [`NoFlush`].
#[allow(async_fn_in_trait, reason = "a board's executor has one thread")]
pub trait AsyncFlush<D> {
    type Error;

    async fn flush(&mut self, target: &mut D) -> Result<(), Self::Error>;
}

impl<D> AsyncFlush<D> for NoFlush {
    type Error = core::convert::Infallible;

    async fn flush(&mut self, _: &mut D) -> Result<(), Self::Error> {
        Ok(())
    }
}

impl<D, E, F: AsyncFnMut(&mut D) -> Result<(), E>> AsyncFlush<D> for F {
    type Error = E;

    async fn flush(&mut self, target: &mut D) -> Result<(), E> {
        self(target).await
    }
}
