//! CSV that has its heading even with no rows, and whose errors are those of the stream.

use std::io::{self, Write};

use serde::Serialize;

pub struct Sheet<'a>(csv::Writer<&'a mut dyn Write>);

impl<'a> Sheet<'a> {
    /// The heading is the names of `sample`'s fields.
    pub fn new(sample: &impl Serialize, out: &'a mut dyn Write) -> io::Result<Self> {
        let mut headed = csv::Writer::from_writer(Vec::new());
        headed.serialize(sample)?;
        let text = headed.into_inner().map_err(|error| error.into_error())?;
        out.write_all(text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default())?;
        Ok(Self::bare(out))
    }

    fn bare(out: &'a mut dyn Write) -> Self {
        Self(csv::WriterBuilder::new().has_headers(false).from_writer(out))
    }

    pub fn add(&mut self, row: &impl Serialize) -> io::Result<()> {
        self.0.serialize(row).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn write<R: Serialize + Default>(
    rows: impl IntoIterator<Item = R>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut sheet = Sheet::new(&R::default(), out)?;
    rows.into_iter().try_for_each(|row| sheet.add(&row))?;
    sheet.finish()
}

pub fn write_row(cells: &[impl Serialize], out: &mut dyn Write) -> io::Result<()> {
    let mut sheet = Sheet::bare(out);
    sheet.add(&cells)?;
    sheet.finish()
}

/// Only the fields that `heading` names, in its order.
pub fn write_columns(
    heading: &str,
    rows: impl Iterator<Item = impl Serialize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut sheet = Sheet::bare(out);
    let columns: Vec<_> = heading.split(',').collect();
    sheet.add(&columns)?;
    for row in rows {
        let fields = serde_json::to_value(row)?;
        sheet.add(&columns.iter().map(|column| fields.get(column)).collect::<Vec<_>>())?;
    }
    sheet.finish()
}
