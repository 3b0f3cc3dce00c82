//! A whole game of your own: Snake. `cargo test --example own_game` plays it.

use tricade::{
    Wake,
    embedded_graphics::{prelude::*, primitives::*},
    game::{About, Canvas, Context, Direction, Event, Game, Intent, Records, Status, TopTen},
};

/// Our three games and this one. Give it to `Port::with_lineup`.
pub type WithSnake = (tricade::lineup::Everything, Snake);

type Cell = (i8, i8);
const COLUMNS: i8 = 16;
const ROWS: i8 = 10;
const TICKS_PER_STEP: u8 = 10;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Snake {
    /// From the tail to the head.
    body: heapless::Vec<Cell, { COLUMNS as usize * ROWS as usize }>,
    food: Cell,
    /// It is not saved, so a snake that the player comes back to waits for an arrow.
    #[serde(skip)]
    heading: Option<Cell>,
    #[serde(skip)]
    ticks: u8,
}

impl Game for Snake {
    const ABOUT: About = About::new(*b"SNAK", "Snake", "Eat and grow", |canvas, area| {
        let side = area.size.height / 5;
        let snake = Rectangle::with_center(area.center(), Size::new(3 * side, side));
        let Ok(()) = canvas.fill_solid(&snake, canvas.theme().good);
        let above = snake.top_left + Point::new(2, -2) * side as i32;
        draw_food(canvas, Rectangle::new(above, Size::new_equal(side)))
    });

    type Saved = Snake;
    type Kept = TopTen;

    fn new(saved: Option<Snake>, _: &mut Context<TopTen>) -> Self {
        saved.unwrap_or(Snake {
            body: [(3, 5), (4, 5)].into(),
            food: (8, 5),
            heading: None,
            ticks: 0,
        })
    }

    fn update(&mut self, event: Event, context: &mut Context<TopTen>) -> Wake {
        match event {
            Event::Input(action) => match (action.intent(), action.flick()) {
                (Some(Intent::Go(way)), _) | (_, Some(way)) => self.turn(way),
                _ => {}
            },
            Event::Tick if self.heading.is_some() => {
                self.ticks = (self.ticks + 1) % TICKS_PER_STEP;
                if self.ticks == 0 && self.step(context).is_none() {
                    context.kept.add(self.body.len() as u32);
                    *self = Snake::new(None, context);
                }
            }
            Event::Suspend => self.heading = None,
            Event::Restart => *self = Snake::new(None, context),
            _ => {}
        }
        Wake::while_moving(self.heading.is_some())
    }

    fn draw(&self, canvas: &mut Canvas, _: Records<TopTen>) {
        let (room, theme) = (canvas.area(), canvas.theme());
        let cells = Size::new(COLUMNS as u32, ROWS as u32);
        let fit = (room.size - Size::new(4, 4)).component_div(cells);
        let side = fit.width.min(fit.height);
        let field = Rectangle::with_center(room.center(), cells * side);
        let place = |(x, y): Cell| {
            let corner = field.top_left + Point::new(x.into(), y.into()) * side as i32;
            Rectangle::new(corner, Size::new_equal(side - 1))
        };
        let wall = PrimitiveStyle::with_stroke(theme.edge, 1);
        let Ok(()) = canvas.clear(theme.background);
        let Ok(()) = field.offset(2).draw_styled(&wall, canvas);
        for &cell in &self.body {
            let Ok(()) = canvas.fill_solid(&place(cell), theme.good);
        }
        draw_food(canvas, place(self.food));
    }

    fn save(&self) -> Snake {
        self.clone()
    }

    fn status(&self, status: &mut Status) {
        status.is_unfinished = self.body.len() > 2;
    }
}

impl Snake {
    fn turn(&mut self, way: Direction) {
        let heading = match way {
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
        };
        if self.ahead(heading) != self.body.iter().rev().nth(1).copied() {
            self.heading = Some(heading);
        }
    }

    /// The cell in front of the head, unless that is the wall.
    fn ahead(&self, (across, down): Cell) -> Option<Cell> {
        let (x, y) = self.body.last().map(|(x, y)| (x + across, y + down))?;
        ((0..COLUMNS).contains(&x) && (0..ROWS).contains(&y)).then_some((x, y))
    }

    /// `None` if the step ends the game.
    fn step(&mut self, context: &mut Context<TopTen>) -> Option<()> {
        let is_free = |cell: &Cell| !self.body.contains(cell);
        let head = self.ahead(self.heading?).filter(is_free)?;
        self.body.push(head).ok()?;
        if head == self.food {
            let cells = (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y)));
            let skipped = context.random.within(0..=self.body.capacity() as i32) as usize;
            let mut all = cells.clone().skip(skipped).chain(cells);
            self.food = all.find(|cell| !self.body.contains(cell))?;
        } else {
            self.body.remove(0);
        }
        Some(())
    }
}

fn draw_food(canvas: &mut Canvas, area: Rectangle) {
    let style = PrimitiveStyle::with_fill(canvas.theme().accent);
    let Ok(()) = Circle::new(area.top_left, area.size.width).draw_styled(&style, canvas);
}

#[test]
fn a_snapshot() -> Result<(), Box<dyn std::error::Error>> {
    use tricade::{Device, FittedPanel, Port, testing::*};
    let mut panel = FittedPanel::new(Picture::new(Size::new(160, 128)))?;
    let mut port = Port::<WithSnake>::with_lineup(panel.screen(), Device::Board, 7);
    let mut board = FakeBoard::new("pad up\npad a\npad right\nwait 40\npad up\nwait 15")?;
    while board.is_playing() {
        port.step(&mut board, &mut panel)?;
    }
    assert_picture(&panel.target, "docs/examples/own_game.png");
    Ok(())
}
