//! Means of measures, printed a line for each task.

use std::fmt;

#[derive(Default)]
pub struct Shares(Vec<Mean>);

struct Mean {
    task: &'static str,
    measure: &'static str,
    unit: &'static str,
    sum: f64,
    count: usize,
}

impl Shares {
    /// Notes whether one case meets a measure.
    pub fn note(&mut self, task: &'static str, measure: &'static str, is_met: bool) {
        self.add(task, measure, "%", 100.0 * f64::from(is_met));
    }

    pub fn mean(&self, task: &str, measure: &str) -> Option<f64> {
        let mean = self.0.iter().find(|mean| (mean.task, mean.measure) == (task, measure))?;
        Some(mean.sum / mean.count as f64)
    }

    pub fn add(
        &mut self,
        task: &'static str,
        measure: &'static str,
        unit: &'static str,
        value: f64,
    ) {
        match self.0.iter_mut().find(|mean| (mean.task, mean.measure) == (task, measure)) {
            Some(mean) => (mean.sum, mean.count) = (mean.sum + value, mean.count + 1),
            None => self.0.push(Mean { task, measure, unit, sum: value, count: 1 }),
        }
    }
}

impl fmt::Display for Shares {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut means: Vec<&Mean> = self.0.iter().collect();
        means.sort_by_key(|mean| mean.task);
        for row in means.chunk_by(|one, next| one.task == next.task) {
            let cell = |Mean { measure, unit, sum, count, .. }: &&Mean| {
                format!("{measure} {:.1}{unit} of {count}", sum / *count as f64)
            };
            writeln!(
                formatter,
                "  {:<9}{}",
                row[0].task,
                Vec::from_iter(row.iter().map(cell)).join(", ")
            )?;
        }
        Ok(())
    }
}
