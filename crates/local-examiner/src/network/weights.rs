//! Reads a safetensors file piece by piece, so that what is not needed never takes up memory.

use std::collections::HashMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use candle_core::{DType, Device, Result, Tensor, bail};
use serde::Deserialize;

use super::WIDTH;

/// Far more than either file has. It stops a damaged length from being allocated.
const MAX_HEADER_BYTES: u64 = 1 << 20;

pub struct Weights {
    file: File,
    entries: HashMap<String, Entry>,
    data_start: u64,
}

/// The defaults let the header's one entry of metadata through.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    shape: Vec<usize>,
    data_offsets: [u64; 2],
}

impl Weights {
    pub fn open(path: &Path) -> Result<Self> {
        let file = File::open(path)?;
        let mut prefix = [0; 8];
        file.read_exact_at(&mut prefix, 0)?;
        let length = u64::from_le_bytes(prefix);
        if length > MAX_HEADER_BYTES {
            bail!("{} is damaged", path.display());
        }
        let mut header = vec![0; length as usize];
        file.read_exact_at(&mut header, 8)?;
        let entries = serde_json::from_slice(&header).map_err(candle_core::Error::wrap)?;
        Ok(Self { file, entries, data_start: 8 + length })
    }

    pub fn tensor(&self, name: &str) -> Result<Tensor> {
        let (start, shape) = self.locate(name)?;
        let mut bytes = vec![0; shape.iter().product::<usize>() * size_of::<f32>()];
        self.file.read_exact_at(&mut bytes, start)?;
        Tensor::from_raw_buffer(&bytes, DType::F32, shape, &Device::Cpu)
    }

    /// Looks up rows of an embedding table on disk.
    pub fn rows(&self, name: &str, rows: &[u32]) -> Result<Tensor> {
        const ROW_BYTES: usize = WIDTH * size_of::<f32>();
        let (start, _) = self.locate(name)?;
        let mut bytes = vec![0; rows.len() * ROW_BYTES];
        for (&row, buffer) in rows.iter().zip(bytes.chunks_exact_mut(ROW_BYTES)) {
            self.file.read_exact_at(buffer, start + u64::from(row) * ROW_BYTES as u64)?;
        }
        Tensor::from_raw_buffer(&bytes, DType::F32, &[rows.len(), WIDTH], &Device::Cpu)
    }

    fn locate(&self, name: &str) -> Result<(u64, &[usize])> {
        let Some(entry) = self.entries.get(name) else { bail!("there is no tensor called {name}") };
        Ok((self.data_start + entry.data_offsets[0], &entry.shape))
    }
}
