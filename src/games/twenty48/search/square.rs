//! The grids that can be searched.

use crate::games::twenty48::rules::{Grid, Rank};

/// A grid to search in.
pub trait Square: Clone {
    fn size(&self) -> usize;
    fn ranks(&self) -> &[Rank];
    fn ranks_mut(&mut self) -> &mut [Rank];
}

impl Square for Grid {
    fn size(&self) -> usize {
        Grid::size(self)
    }

    fn ranks(&self) -> &[Rank] {
        self.cells()
    }

    fn ranks_mut(&mut self) -> &mut [Rank] {
        self.cells_mut()
    }
}

/// The usual size, which is far quicker as a constant.
impl Square for [Rank; 16] {
    fn size(&self) -> usize {
        4
    }

    fn ranks(&self) -> &[Rank] {
        self
    }

    fn ranks_mut(&mut self) -> &mut [Rank] {
        self
    }
}
