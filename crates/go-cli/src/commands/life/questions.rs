//! `--group` and `--chain`, in the order in which they were given, which clap's derive loses.

use clap::{Arg, ArgAction, ArgMatches, Command, Error, FromArgMatches};
use go_score::read::Question;

/// Each with the name of a point, since what that means depends on the board.
pub(super) struct Questions(pub(super) Vec<(Question, String)>);

impl clap::Args for Questions {
    fn augment_args(command: Command) -> Command {
        let flag = |name: &'static str, help: &'static str| {
            let flag = Arg::new(name).long(name).value_name("POINT").help(help);
            flag.value_delimiter(',').action(ArgAction::Append)
        };
        command.args([
            flag("group", "Does the group with this stone live? [default: the groups at stake]"),
            flag("chain", "Can this chain be captured outright, as in a ladder or a net?"),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Questions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut asked = Vec::new();
        for (flag, question) in [("group", Question::Group), ("chain", Question::Chain)] {
            let places = matches.indices_of(flag).into_iter().flatten();
            let names = matches.get_many::<String>(flag).into_iter().flatten();
            asked.extend(places.zip(names.map(|name| (question, name.clone()))));
        }
        asked.sort_by_key(|&(place, _)| place);
        Ok(Self(asked.into_iter().map(|(_, question)| question).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|questions| *self = questions)
    }
}
