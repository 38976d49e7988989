//! The names of time zones. `scripts/time-zones.ts` writes the list from the tz database.

use crate::prelude::*;
use plumbline_syntax::text::nearest;

const LIST: &str = include_str!("time_zones.txt");

fn names() -> impl Iterator<Item = &'static str> {
    LIST.lines().filter(|line| !line.starts_with('#'))
}

pub const TIME_ZONE: &Format = &Format::new(
    INVALID,
    "a time zone",
    "Use a name from the tz database, such as Europe/Paris, America/New_York or Etc/UTC.",
    |text| {
        // The server looks among its machine's files, where the database usually stands in these two folders as well.
        let name = text.strip_prefix("posix/").or_else(|| text.strip_prefix("right/")).unwrap_or(text);
        if names().any(|known| known == name) {
            return Ok(());
        }
        let is_its_city = |known: &&str| known.rsplit('/').next().is_some_and(|city| city.eq_ignore_ascii_case(text));
        // A near miss of an abbreviation or an offset is most often another zone altogether.
        let is_place = text.contains('/') && !text.bytes().any(|byte| byte.is_ascii_digit());
        let meant = names().find(|known| known.eq_ignore_ascii_case(text)).or_else(|| names().find(is_its_city));
        let meant = meant.or_else(|| nearest(text, &mut names().filter(|_| is_place)));
        Err(Flaw { meant: meant.map(str::to_owned), ..Flaw::new("the tz database has none of this name") })
    },
);
