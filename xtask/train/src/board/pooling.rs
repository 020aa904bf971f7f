//! The one operation of the network that candle lacks: gathering each node's inputs along its links.

use std::ops::Range;

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape, Storage, Tensor};
use go_score::training::architecture::{WIDTH, relations};
use go_score::training::graph::Graph;
use go_score::training::network::{MAX_CHANNELS, pool, sum_scale};
use go_score::training::parts::Kind;

/// From the vectors of all nodes, gives a row for each node of one kind: a 1 for the bias, the node's
/// own vector, and what it pools by each relation. Several graphs are taken as one, whose nodes are
/// numbered by kind and then by graph.
#[derive(Clone)]
pub struct Pooling {
    nodes: Range<usize>,
    relations: usize,
    /// The lists of each node in turn, end to end.
    linked: Vec<u16>,
    ends: Vec<usize>,
}

impl Pooling {
    /// One for each kind.
    pub fn all(graphs: &[&Graph]) -> Result<Vec<Self>> {
        let (mut numbers, mut count) = (vec![Vec::new(); graphs.len()], 0);
        let mut poolings = Vec::new();
        for kind in Kind::ALL {
            let start = count;
            for (numbers, graph) in numbers.iter_mut().zip(graphs) {
                let first = u16::try_from(count)?;
                count += graph.nodes(kind).len();
                numbers.extend(first..u16::try_from(count)?);
            }
            let (nodes, relations) = (start..count, relations(kind).len());
            poolings.push(Self { nodes, relations, linked: Vec::new(), ends: vec![0] });
        }
        for (kind, Self { relations, linked, ends, .. }) in Kind::ALL.into_iter().zip(&mut poolings)
        {
            for (numbers, graph) in numbers.iter().zip(graphs) {
                for node in graph.nodes(kind) {
                    for relation in 0..*relations {
                        let links = graph.links(kind, node, relation);
                        linked.extend(links.iter().map(|&other| numbers[usize::from(other)]));
                        ends.push(linked.len());
                    }
                }
            }
        }
        Ok(poolings)
    }

    const fn row_length(&self) -> usize {
        1 + WIDTH * (1 + self.relations)
    }

    /// Those of the node in this row.
    fn lists(&self, row: usize) -> impl Iterator<Item = &[u16]> {
        let ends = self.ends[row * self.relations..][..=self.relations].windows(2);
        ends.map(|ends| &self.linked[ends[0]..ends[1]])
    }
}

impl CustomOp1 for Pooling {
    fn name(&self) -> &'static str {
        "pooling"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let (states, _) = floats(storage, layout)?.as_chunks::<WIDTH>();
        let mut rows = Vec::with_capacity(self.nodes.len() * self.row_length());
        for (row, state) in states[self.nodes.clone()].iter().enumerate() {
            rows.push(1.0);
            rows.extend(state);
            for linked in self.lists(row) {
                rows.extend(pool(states, linked).map_or([0.0; WIDTH], |pooled| pooled.0));
            }
        }
        Ok((CpuStorage::F32(rows), (self.nodes.len(), self.row_length()).into()))
    }

    fn bwd(&self, input: &Tensor, output: &Tensor, delta: &Tensor) -> Result<Option<Tensor>> {
        let held = [input, output, delta].map(Tensor::storage_and_layout);
        let [states, outputs, deltas] = held.each_ref().map(|(storage, layout)| match &**storage {
            Storage::Cpu(storage) => floats(storage, layout),
            _ => candle_core::bail!("pooling runs on the processor only"),
        });
        let (states, _) = states?.as_chunks::<WIDTH>();
        let mut back = vec![[0.0; WIDTH]; states.len()];
        let rows = outputs?.chunks(self.row_length()).zip(deltas?.chunks(self.row_length()));
        for (row, (output, delta)) in rows.enumerate() {
            let [output, delta] = [output, delta].map(|row| row[1..].as_chunks::<WIDTH>().0);
            let own = &mut back[self.nodes.start + row];
            own.iter_mut().zip(delta[0]).for_each(|(sum, delta)| *sum += delta);
            for (input, linked) in (1..).zip(self.lists(row)) {
                unpool(states, linked, &output[input], delta[input], &mut back);
            }
        }
        Tensor::from_vec(back.into_flattened(), input.shape(), input.device()).map(Some)
    }
}

fn floats<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    match layout.contiguous_offsets() {
        Some((start, end)) => Ok(&storage.as_slice()?[start..end]),
        None => candle_core::bail!("pooling needs rows in order"),
    }
}

/// Shares the derivative by a `pooled` vector out among the nodes that it came from.
fn unpool(
    states: &[[f32; WIDTH]],
    linked: &[u16],
    pooled: &[f32; WIDTH],
    mut left: [f32; WIDTH],
    deltas: &mut [[f32; WIDTH]],
) {
    let scale = sum_scale(linked.len());
    for node in linked.iter().map(|&node| usize::from(node)) {
        let (state, mut delta) = (states[node], deltas[node]);
        for channel in 0..MAX_CHANNELS {
            // Of equal maxima, the first takes it all.
            let share = if state[channel] == pooled[channel] { left[channel] } else { 0.0 };
            delta[channel] += share;
            left[channel] -= share;
        }
        for channel in MAX_CHANNELS..WIDTH {
            delta[channel] += left[channel] * scale;
        }
        deltas[node] = delta;
    }
}
