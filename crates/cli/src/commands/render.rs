//! `popomino render`

mod fonts;
mod patch;
mod post;
mod raster;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use popomino_core::internal::tiling::localized;
use popomino_core::link::{self, Caption};
use popomino_view::Theme;
use popomino_view::lesson::cropped;
use popomino_view::picture::Poster;
use rayon::prelude::*;

use self::raster::Painter;
use super::link::address;
use crate::failure::{Failure, Outcome};
use crate::input::{Grid, Source};
use crate::jobs::Threads;
use crate::{clock, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The picture to write: .svg, .png or an animated .gif, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For a post, the playground that its pictures link to [default: beside its popomino.js]
    #[arg(long, value_name = "URL")]
    base: Option<String>,
    /// The kind of picture [default: as FILE ends, or png for a post]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    grid: Grid,
    /// Leave out a board's empty rows
    #[arg(long)]
    crop: bool,
    /// Words to show under the headline [default: the link's]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// The colours of the background and the words
    #[arg(long, default_value = "light")]
    theme: ThemeName,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum ThemeName {
    Light,
    Dark,
}

/// A CODE ends in its check, so these few characters tell the pictures of one post apart.
const NAME_CHARACTERS: usize = 5;

pub fn run(args: &Args) -> Outcome {
    let destination = args.output.as_deref();
    let is_for_post = destination.is_none_or(|path| path == "-" || post::is_markdown(path));
    if let Some(path) = args.source.path().filter(|path| post::is_markdown(path) && is_for_post) {
        return render_post(args, path, destination.unwrap_or(&path.with_extension("rendered.md")));
    }
    let unnamed = || Failure::BadInput("Name the picture, as in --output board.png.".to_owned());
    let destination = destination.ok_or_else(unnamed)?;
    let format = args.format.map_or_else(|| format_of(destination), Ok)?;
    let poster = poster(args, args.source.code(&args.grid)?)?;
    let painter = Painter::default();
    write_picture(args, &painter, &poster, format, destination)?;
    painter.finish();
    Ok(())
}

/// The pictures go beside the copy, and nothing is written unless every block can be read.
fn render_post(args: &Args, path: &Path, destination: &Path) -> Outcome {
    let text = args.source.text()?;
    if path.canonicalize().is_ok_and(|post| destination.canonicalize().is_ok_and(|it| it == post)) {
        let refusal = "The copy would replace the post. Give another name.";
        return Err(Failure::BadInput(refusal.into()));
    }
    let blocks = post::blocks(&text)?;
    let playground = playground(args, &text);
    let format = args.format.unwrap_or(Format::Png);
    let painter = Painter::default();
    let draw = |post::Block { code, .. }: &post::Block| {
        let name = picture_name(code, format);
        let poster = poster(args, code.clone())?;
        write_picture(args, &painter, &poster, format, &destination.with_file_name(&name))?;
        let link = address(Some(&playground), code);
        Ok(post::linked_picture(&poster.description(), &name, &link))
    };
    let paragraphs: Outcome<Vec<_>> = match format {
        // An animation shares out its own frames.
        Format::Gif => blocks.iter().map(draw).collect(),
        _ => args.threads.pool()?.install(|| blocks.par_iter().map(draw).collect()),
    };
    let copy = post::replaced(&text, blocks.iter().zip(paragraphs?));
    painter.finish();
    output::stream(Some(destination), |out| out.write_all(copy.as_bytes()))?;
    output::note(format_args!("Wrote {}. Blocks drawn: {}.", destination.display(), blocks.len()));
    Ok(())
}

fn playground(args: &Args, post: &str) -> String {
    args.base.clone().or_else(|| post::playground_in(post)).unwrap_or_else(|| {
        output::note(
            "The pictures link to index.html beside the post. Give the playground's address with \
             --base.",
        );
        "index.html".to_owned()
    })
}

fn picture_name(code: &str, format: Format) -> String {
    let end = &code[code.len() - NAME_CHARACTERS..];
    format!("popomino-{end}.{format:?}").to_lowercase()
}

fn write_picture(
    args: &Args,
    painter: &Painter,
    poster: &Poster,
    format: Format,
    destination: &Path,
) -> Outcome {
    let theme = Theme::dark_if(args.theme == ThemeName::Dark);
    let file = match format {
        Format::Svg => poster.svg(None, theme).into_bytes(),
        Format::Png => painter.png(poster, theme)?,
        Format::Gif => painter.gif(poster, theme, &args.threads.pool()?)?,
    };
    output::stream(Some(destination), |out| out.write_all(&file))
}

fn format_of(path: &Path) -> Outcome<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Format::from_str(&extension, true).map_err(|_| {
        Failure::BadInput(if path == "-" {
            "For standard output, give --format svg, png or gif.".to_owned()
        } else {
            format!("End “{}” in .svg, .png or .gif, or give --format.", path.display())
        })
    })
}

/// The poster of `code`, as the flags change it.
fn poster(args: &Args, mut code: String) -> Outcome<Poster> {
    if args.crop {
        code = cropped(&code);
    }
    if let Some(caption) = &args.caption {
        code = link::with_caption(&code, &Caption::new(caption)?)?;
    }
    Ok(Poster::of(&localized(&code, clock::today(), &[]), None)?)
}
