//! Gradient descent by Adam (Kingma and Ba, 2015).

/// Keeps an unused parameter's moments out of the slow subnormal range.
const TINY: f32 = 1e-20;

pub struct Adam {
    pub parameters: Vec<f32>,
    /// The running means of each one's slope, and of its square.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Adam {
    pub fn new(parameters: Vec<f32>) -> Self {
        Self { moments: vec![[0.0; 2]; parameters.len()], parameters, steps: 0 }
    }

    pub fn descend(&mut self, slopes: &[f32], rate: f32) {
        self.steps += 1;
        let warming = (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let parameters = self.parameters.iter_mut().zip(&mut self.moments);
        for ((parameter, [mean, square]), slope) in parameters.zip(slopes) {
            *mean = 0.9 * *mean + 0.1 * slope + TINY;
            *square = 0.999 * *square + 0.001 * slope * slope + TINY;
            *parameter -= rate * warming * *mean / (square.sqrt() + 0.05);
        }
    }
}
