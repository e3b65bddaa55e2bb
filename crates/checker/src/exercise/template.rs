//! The `input` of an exercise file: a minijinja template that draws a case.

use std::io;
use std::sync::{Arc, Mutex};

use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};
use perim_api::classic::Draws;
use perim_api::{Dice, number};

use super::aim::Aim;

const MAX_STEPS: u64 = 500_000;
pub const MAX_DRAWS: usize = 20_000;
pub const MAX_INPUT_KIB: usize = 128;
const MAX_PLACES: u32 = 9;

pub struct Template(Environment<'static>);

pub enum TemplateError {
    /// It passed a limit of steps, draws or size.
    Endless,
    /// What minijinja or a draw has to say, and the line of the template, from 1.
    Bad(String, usize),
}

/// Sets the numbers and lengths of a fresh case.
pub struct Aiming {
    pub aim: Aim,
    pub dice: Dice,
    /// Whether the range of any draw allowed it.
    pub has_hit: bool,
}

/// The draws of one case, lent to the template's functions.
struct Drawing {
    draws: Draws,
    count: usize,
    aiming: Option<Aiming>,
}

type Lent = Arc<Mutex<Drawing>>;

impl From<Error> for TemplateError {
    fn from(error: Error) -> Self {
        if matches!(error.kind(), ErrorKind::OutOfFuel | ErrorKind::WriteFailure) {
            return Self::Endless;
        }
        let cause = error.detail().map_or(error.kind().to_string(), str::to_owned);
        Self::Bad(cause, error.line().unwrap_or(1))
    }
}

impl Template {
    pub fn parse(source: &str) -> Result<Self, TemplateError> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_fuel(Some(MAX_STEPS));
        environment.set_recursion_limit(64);
        environment.add_template_owned("input", source.to_owned())?;
        Ok(Self(environment))
    }

    /// The text to type, with its last line end.
    pub fn draw(
        &self,
        draws: &mut Draws,
        aiming: &mut Option<Aiming>,
    ) -> Result<String, TemplateError> {
        let drawing = Drawing { draws: std::mem::take(draws), count: 0, aiming: aiming.take() };
        let lent: Lent = Arc::new(Mutex::new(drawing));
        let mut text = Bounded(Vec::new());
        let template = self.0.get_template("input");
        let done =
            template.and_then(|t| t.render_captured_to(functions(&lent), &mut text).map(drop));
        if let Ok(mut lent) = lent.lock() {
            *draws = std::mem::take(&mut lent.draws);
            *aiming = lent.aiming.take();
        }
        done?;
        Ok(as_typed(&String::from_utf8_lossy(&text.0)))
    }
}

/// Every line ends with a line feed, and an empty text is an empty line.
pub fn as_typed(text: &str) -> String {
    let lines = text.lines().chain(text.is_empty().then_some(""));
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn functions(lent: &Lent) -> Value {
    let [a, b, c, d] = [(); 4].map(|()| Arc::clone(lent));
    let integer = move |low: i64, high: i64| draw(&a, "integer(LOW, HIGH)", Some(1.0), low, high);
    let decimal = move |low: f64, high: f64, places: u32| {
        let scale = 10i64.pow(places.min(MAX_PLACES)) as f64;
        let (low, high) = ((low * scale - 1e-6).ceil(), (high * scale + 1e-6).floor());
        let units = draw(&b, "decimal(LOW, HIGH, PLACES)", Some(scale), low as i64, high as i64)?;
        let plain = number::fixed(units.into(), places.min(MAX_PLACES));
        Ok::<_, Error>(plain.parse::<f64>().unwrap_or_default())
    };
    let pick = move |list: Value| {
        let options: Vec<_> = list.try_iter()?.take(MAX_DRAWS).collect();
        let chosen = draw(&c, "pick(LIST)", None, 0, options.len() as i64 - 1)?;
        Ok::<_, Error>(options.get(chosen as usize).cloned().unwrap_or_default())
    };
    let text = move |alphabet: String, min: u32, max: u32| {
        let letters = alphabet.chars().collect::<Vec<_>>();
        let name = "text(ALPHABET, MIN, MAX)";
        let letter = |_| Ok(letters[draw(&d, name, None, 0, letters.len() as i64 - 1)? as usize]);
        (0..draw(&d, name, Some(1.0), min.into(), max.into())?)
            .map(letter)
            .collect::<Result<String, Error>>()
    };
    minijinja::context! {
        integer => Value::from_function(integer),
        decimal => Value::from_function(decimal),
        pick => Value::from_function(pick),
        text => Value::from_function(text),
    }
}

/// A number counts in steps of `1 / scale`. The position of an item or a letter has no scale.
fn draw(
    lent: &Lent,
    function: &str,
    scale: Option<f64>,
    low: i64,
    high: i64,
) -> Result<i64, Error> {
    if low > high {
        return Err(Error::new(
            ErrorKind::InvalidOperation,
            format!("{function} has nothing to draw from"),
        ));
    }
    let mut lent = lent.lock().map_err(|_| ErrorKind::InvalidOperation)?;
    lent.count += 1;
    if lent.count > MAX_DRAWS {
        return Err(ErrorKind::OutOfFuel.into());
    }
    let Drawing { draws, aiming, .. } = &mut *lent;
    let range = low..=high;
    let Some(aiming) = aiming else { return Ok(draws.integer(range)) };
    let wanted = scale.and_then(|scale| aiming.aim.value(&range, scale, &mut aiming.dice));
    aiming.has_hit |= wanted.is_some();
    // The rest are drawn evenly, or the case's lean would repeat the aimed value or undo it.
    let value = wanted.unwrap_or_else(|| aiming.dice.between(range.clone()));
    Ok(draws.aimed(range, value))
}

struct Bounded(Vec<u8>);

impl io::Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_INPUT_KIB << 10 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
