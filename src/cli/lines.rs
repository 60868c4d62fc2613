//! Cuts a stream into numbered lines, holding only a few at a time.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Read},
    ops::Range,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

const MAX_LINE_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct Chunk {
    bytes: Vec<u8>,
    /// Each line's number, and its place in `bytes` unless it is too long.
    lines: Vec<(u64, Option<Range<usize>>)>,
}

impl Chunk {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Each line's number, and its text unless it is too long.
    pub fn lines(&self) -> impl Iterator<Item = (u64, Option<Cow<'_, str>>)> {
        let text = |range| String::from_utf8_lossy(&self.bytes[range]);
        self.lines.iter().map(move |(number, range)| (*number, range.clone().map(text)))
    }
}

pub struct Lines {
    source: BufReader<Box<dyn Read + Send>>,
    /// Lines begun so far.
    count: u64,
    /// A line feed that follows is the rest of the same line ending.
    after_return: bool,
    /// The rest of a line that was too long is still to be passed over.
    is_skipping: bool,
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: BufReader::with_capacity(MAX_LINE_BYTES, Box::new(decoded)),
            count: 0,
            after_return: false,
            is_skipping: false,
        }
    }

    /// Up to `most` lines: fewer rather than wait for more input, and none only at the end.
    pub fn chunk(&mut self, most: usize) -> io::Result<Chunk> {
        let mut chunk = Chunk::default();
        while self.read_line(&mut chunk)?
            && chunk.len() < most
            && chunk.bytes.len() < MAX_LINE_BYTES
        {
            if matches!(self.source.buffer(), [] | b"\n") {
                break;
            }
        }
        Ok(chunk)
    }

    /// Returns whether more may follow at once.
    fn read_line(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        let start = chunk.bytes.len();
        loop {
            let buffer = self.source.fill_buf()?;
            let skipped =
                usize::from(std::mem::take(&mut self.after_return) && buffer.starts_with(b"\n"));
            let is_over = buffer.is_empty();
            let rest = &buffer[skipped..];
            let end = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            self.after_return = end.is_some_and(|end| rest[end] == b'\r');
            let was_skipping = self.is_skipping;
            if !was_skipping {
                chunk.bytes.extend(&rest[..end.unwrap_or(rest.len())]);
            }
            let used = end.map_or(buffer.len(), |end| skipped + end + 1);
            self.source.consume(used);

            let is_too_long = chunk.bytes.len() - start > MAX_LINE_BYTES;
            self.is_skipping = end.is_none() && (was_skipping || is_too_long);
            if is_too_long
                || (end.is_some() && !was_skipping)
                || (is_over && chunk.bytes.len() > start)
            {
                self.count += 1;
                chunk.lines.push((self.count, (!is_too_long).then_some(start..chunk.bytes.len())));
                return Ok(!is_too_long);
            }
            if is_over {
                return Ok(false);
            }
        }
    }
}
