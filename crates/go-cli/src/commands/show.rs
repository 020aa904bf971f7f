//! One position, or a numbered figure.

use go_notation::draw::Figure;
use go_notation::{Record, Replay, gtp};

use crate::args::{Crop, Format, Show};
use crate::game_report::for_each_game;
use crate::input::Intake;
use crate::output::{Console, Failure};
use crate::{describe, input, json};

pub(crate) fn run(args: &Show, console: &mut Console) -> Result<(), Failure> {
    args.line.require_from_before_to(args.from)?;
    let intake =
        Intake::new(&args.reading, &args.refereeing).for_format(args.format, &args.inputs)?;
    let several_files = input::are_several(&args.inputs);
    for_each_game(console, &args.inputs, &intake, |subject, record| {
        let line = subject.line(record, &args.line)?;
        args.from.into_iter().for_each(|first| subject.warn_if_past_the_end(first, &line));
        let mut replay = Replay::new(record, &args.refereeing.options());
        subject.advance(&mut replay, line.end())?;
        if subject.style().json {
            subject.print_json(json::Position::new(record, replay.game()));
            return Ok(());
        }
        let drawing = subject.style().draw_as(&figure(args, record, &replay)?, args.format);
        if args.format != Format::Svg {
            subject.print_name(several_files);
        }
        subject.report.print(&drawing);
        Ok(())
    });
    Ok(())
}

fn figure(args: &Show, record: &Record, replay: &Replay<'_>) -> Result<Figure, Failure> {
    let (game, players) = (replay.game(), describe::players(record));
    let first = args.from.map(|first| first.max(1)).filter(|&first| first <= game.move_count());
    let mut figure = if let Some(first) = first {
        let mut figure = Figure::numbered(game, first);
        describe::add_markup(&mut figure, replay.node());
        let players = players.map(|players| format!(". {players}")).unwrap_or_default();
        figure.set_title(&format!("Moves {first} to {}{players}", game.move_count()));
        figure
    } else {
        let mut figure = describe::figure(replay);
        figure.set_title(&players.unwrap_or_default());
        figure.add_note(&format!("{}. {} to move.", describe::step(replay), game.to_move()));
        figure.add_note(&describe::prisoners(game));
        figure
    };
    if args.format == Format::Text {
        figure.add_note(&describe::conditions(args.refereeing.rule_set(record), replay));
    }

    let corner = |name: &str| {
        gtp::parse_point(name, game.size())
            .map_err(|error| Failure::usage(format!("--crop: {error}")))
    };
    match &args.crop {
        Some(Crop::ToFit) => _ = figure.crop_to_fit(),
        Some(Crop::Corners(first, second)) => _ = figure.crop(corner(first)?, corner(second)?),
        None => {}
    }
    Ok(figure)
}
