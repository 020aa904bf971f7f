//! Asks KataGo's analysis engine for its network's first opinion, with no search.

use std::io::{BufWriter, Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use go_core::{Color, Move, Position};
use go_notation::gtp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Label;
use super::questions::Question;

/// Moves with a smaller chance are not kept.
const UNLIKELY: f32 = 0.003;

pub struct KataGo<'a> {
    pub program: &'a Path,
    pub network: &'a Path,
    /// Every board is padded to this side.
    pub side: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    id: String,
    ownership: Vec<f32>,
    /// The pass is last.
    policy: Vec<f32>,
    root_info: RootInfo,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RootInfo {
    score_lead: f32,
}

impl KataGo<'_> {
    pub fn answer(&self, questions: &[Question]) -> Result<Vec<Label>> {
        let mut input = BufWriter::new(tempfile::tempfile()?);
        for (id, question) in questions.iter().enumerate() {
            writeln!(input, "{}", query(id, question))?;
        }
        let mut input = input.into_inner()?;
        input.rewind()?;
        let mut config = tempfile::NamedTempFile::new()?;
        config.write_all(self.config()?.as_bytes())?;

        let mut command = Command::new(self.program);
        command.args(["analysis", "-config"]).arg(config.path()).arg("-model").arg(self.network);
        let output = command.stdin(input).output();
        let output = output.with_context(|| format!("cannot run {}", self.program.display()))?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let mut labels = Vec::new();
        for line in String::from_utf8(output.stdout)?.lines() {
            let answer: Answer = serde_json::from_str(line).with_context(|| line.to_owned())?;
            let id: usize = answer.id.parse()?;
            labels.push((id, label(questions.get(id).context("an unknown id")?, &answer)));
        }
        ensure!(labels.len() == questions.len(), "KataGo left some positions out");
        labels.sort_by_key(|&(id, _)| id);
        Ok(labels.into_iter().map(|(_, label)| label).collect())
    }

    fn config(&self) -> Result<String> {
        let (side, cores) = (self.side, std::thread::available_parallelism()?.get());
        Ok(format!(
            "maxVisits = 1
             reportAnalysisWinratesAs = BLACK
             maxBoardXSizeForNNBuffer = {side}
             maxBoardYSizeForNNBuffer = {side}
             numSearchThreads = 1
             numAnalysisThreads = {threads}
             numEigenThreadsPerModel = {cores}
             nnMaxBatchSize = 2
             nnCacheSizePowerOfTwo = 10
             nnMutexPoolSizePowerOfTwo = 8
             logToStderr = false\n",
            threads = 3 * cores
        ))
    }
}

fn query(id: usize, Question { start, ko_capture, komi, .. }: &Question) -> Value {
    let (size, mover) = (start.board().size(), start.to_move());
    let letter = |color| if color == Color::Black { "B" } else { "W" };
    let stone = |color, point| json!([letter(color), gtp::format_point(point, size)]);
    let stones = Color::ALL
        .into_iter()
        .flat_map(|color| start.board().stones(color).iter().map(move |point| stone(color, point)));
    json!({
        "id": id.to_string(),
        "boardXSize": size.width(),
        "boardYSize": size.height(),
        "rules": "japanese",
        "komi": komi,
        "initialStones": Vec::from_iter(stones),
        "initialPlayer": letter(mover),
        "moves": Vec::from_iter(ko_capture.map(|point| stone(mover, point))),
        "includeOwnership": true,
        "includePolicy": true,
    })
}

fn label(question: &Question, answer: &Answer) -> Label {
    let position = question.position();
    let size = position.board().size();
    let placed = |position: &Position, color: Color| {
        (position.board().stones(color).len() + position.prisoners_taken_by(color.opponent()))
            as f32
    };
    let surplus = placed(&position, Color::Black) - placed(&position, Color::White);
    let moves = answer.policy.iter().enumerate().filter(|&(_, &chance)| chance >= UNLIKELY);
    let moves =
        moves.map(|(at, &chance)| (size.point_at(at).map_or(Move::Pass, Move::Place), chance));
    Label {
        lead: answer.root_info.score_lead + question.komi + surplus,
        ownership: answer.ownership.iter().map(|lean| (100.0 * lean).round() as i8).collect(),
        moves: moves.collect(),
        position,
    }
}
