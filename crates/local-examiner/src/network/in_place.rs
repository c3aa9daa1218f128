//! Element-wise operations that stay on the calling thread. On a large tensor, candle's own wake a spinning thread on
//! every core, and only an environment variable stops them.

use candle_core::{CpuStorage, InplaceOp1, InplaceOp2, Layout, Result, Tensor, bail};

/// Adds `addend` to `sum`, which must share its storage with nothing. A single row is added to every row.
pub fn add(sum: Tensor, addend: &Tensor) -> Result<Tensor> {
    sum.inplace_op2(addend, &Add)?;
    Ok(sum)
}

pub fn gelu(values: Tensor) -> Result<Tensor> {
    values.inplace_op1(&Gelu)?;
    Ok(values)
}

struct Add;

impl InplaceOp2 for Add {
    fn name(&self) -> &'static str {
        "add"
    }

    fn cpu_fwd(&self, sum: &mut CpuStorage, layout: &Layout, addend: &CpuStorage, part: &Layout) -> Result<()> {
        let Some((start, end)) = part.contiguous_offsets() else { bail!("expected a contiguous addend") };
        let addend = &addend.as_slice::<f32>()?[start..end];
        for row in floats(sum, layout)?.chunks_exact_mut(addend.len()) {
            row.iter_mut().zip(addend).for_each(|(sum, addend)| *sum += addend);
        }
        Ok(())
    }
}

struct Gelu;

impl InplaceOp1 for Gelu {
    fn name(&self) -> &'static str {
        "gelu"
    }

    fn cpu_fwd(&self, storage: &mut CpuStorage, layout: &Layout) -> Result<()> {
        for value in floats(storage, layout)? {
            *value *= 0.5 * (1.0 + erf(*value * std::f32::consts::FRAC_1_SQRT_2));
        }
        Ok(())
    }
}

/// Abramowitz and Stegun's formula 7.1.28. It has no branch and no exponential, so the compiler vectorises it.
#[inline(always)]
fn erf(x: f32) -> f32 {
    let t = x.abs();
    let tail = 0.009_270_527 + t * (0.000_152_014_3 + t * (0.000_276_567_2 + t * 0.000_043_063_8));
    let base = 1.0 + t * (0.070_523_08 + t * (0.042_282_01 + t * tail));
    (1.0 - 1.0 / base.powi(16)).copysign(x)
}

fn floats<'a>(storage: &'a mut CpuStorage, layout: &Layout) -> Result<&'a mut [f32]> {
    match (storage, layout.contiguous_offsets()) {
        (CpuStorage::F32(values), Some((start, end))) => Ok(&mut values[start..end]),
        _ => bail!("expected contiguous 32-bit floats"),
    }
}

#[cfg(test)]
mod tests {
    use candle_core::Device;

    use super::*;

    #[test]
    fn gelu_agrees_with_candle() {
        let inputs = Tensor::arange_step(-40f32, 40.0, 0.01, &Device::Cpu).unwrap();
        let exact = inputs.gelu_erf().unwrap();
        let errors = (gelu(inputs).unwrap() - exact).unwrap().to_vec1::<f32>().unwrap();
        assert!(errors.iter().all(|error| error.abs() < 1e-5));
    }
}
