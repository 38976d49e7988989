//! Takes the code blocks out of a description, and the sections that hold examples or say how to import.

use super::markup::is_word;

/// The text without them. The headings that are left lose their `#` marks.
pub(super) fn remove(markdown: &str) -> String {
    let mut kept = Vec::new();
    let (mut in_code, mut in_examples) = (false, false);
    // The level of the heading whose section is being left out.
    let mut skipped_level = None;
    for line in markdown.lines() {
        if is_fence(line) {
            in_code = !in_code;
            continue;
        }
        let start = marker(line, ["{{% examples %}}", "{{% example %}}"], "Start PulumiCodeChooser");
        let end = marker(line, ["{{% /examples %}}", "{{% /example %}}"], "End PulumiCodeChooser");
        if start.is_some() || end.is_some() {
            let before = start.filter(|_| !in_examples).map_or("", |start| &line[..start]);
            let after = end.map_or("", |end| after_markers(&line[end..]));
            if skipped_level.is_none() {
                kept.push(format!("{before}{after}"));
            }
            (in_code, in_examples) = (false, end.is_none());
        } else if !in_code && !in_examples {
            let heading = heading(line);
            if let Some((level, title)) = heading
                && skipped_level.is_none_or(|skipped| level <= skipped)
            {
                skipped_level = is_about_examples(title).then_some(level);
            }
            if skipped_level.is_none() {
                kept.push(heading.map_or(line, |(_, title)| title).to_owned());
            }
        }
    }
    kept.join("\n")
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.strip_prefix("```").or(line.strip_prefix("~~~")).is_some_and(|language| !language.contains('`'))
}

/// Where the line first has one of these shortcodes, or an HTML comment that begins with these words.
fn marker(line: &str, shortcodes: [&str; 2], comment: &str) -> Option<usize> {
    line.match_indices(['{', '<']).map(|(at, _)| at).find(|&at| {
        let rest = &line[at..];
        shortcodes.iter().any(|shortcode| rest.starts_with(shortcode))
            || rest.strip_prefix("<!--").is_some_and(|words| words.trim_start().starts_with(comment))
    })
}

/// What follows the last shortcode or comment.
fn after_markers(line: &str) -> &str {
    ["%}}", "-->"].into_iter().fold(line, |rest, end| rest.rsplit_once(end).map_or(rest, |(_, after)| after))
}

/// The level and the title.
fn heading(line: &str) -> Option<(usize, &str)> {
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    ((1..=6).contains(&level) && title.starts_with(' ')).then(|| (level, title.trim_start_matches(' ')))
}

fn is_about_examples(title: &str) -> bool {
    let first_word = title.split(|character| !is_word(character)).next().unwrap_or_default();
    ["example", "examples", "import", "importing"].iter().any(|word| first_word.eq_ignore_ascii_case(word))
}
