//! GIF's LZW compression, with the pixels given in runs.
//!
//! A general encoder looks at every pixel, and most of an animation's do not change. This one encodes a run of
//! [`UNCHANGED`] pixels in time proportional to the square root of its length.

/// The transparent colour, through which the frame before shows.
pub(super) const UNCHANGED: u8 = 1;
const MOST_BITS: u32 = 12;
const CODES: usize = 1 << MOST_BITS;

pub(super) struct Encoder {
    colour_bits: u32,
    /// For each code and colour, the code of its string with that pixel added, or 0 if there is none.
    longer: Vec<u16>,
    /// The places in `longer` that are in use, in the order of their codes.
    added: Vec<usize>,
    /// The codes for 1, 2, 3 and more unchanged pixels.
    unchanged: Vec<u16>,
    /// The code of the pixels that are not yet written.
    open: Option<u16>,
    /// Unchanged pixels that are held back, since more may follow.
    skipped: usize,
    bytes: Vec<u8>,
    spare_bits: (u32, u32),
}

impl Encoder {
    /// Creates an encoder for `2^colour_bits` colours. GIF requires at least 4 colours.
    pub fn new(colour_bits: u32) -> Self {
        let (longer, unchanged) = (vec![0; CODES << colour_bits], vec![UNCHANGED.into()]);
        let mut encoder = Self {
            colour_bits,
            longer,
            added: Vec::new(),
            unchanged,
            open: None,
            skipped: 0,
            bytes: Vec::new(),
            spare_bits: (0, 0),
        };
        encoder.start();
        encoder
    }

    pub fn push(&mut self, colour: u8, count: usize) {
        if colour == UNCHANGED {
            return self.skipped += count;
        }
        self.encode_skipped();
        self.encode(colour, count);
    }

    fn encode_skipped(&mut self) {
        let count = std::mem::take(&mut self.skipped);
        self.encode(UNCHANGED, count);
    }

    fn encode(&mut self, colour: u8, mut count: usize) {
        while count > 0 {
            match self.open {
                None if colour == UNCHANGED => {
                    let length = count.min(self.unchanged.len());
                    self.open = Some(self.unchanged[length - 1]);
                    count -= length;
                }
                None => (self.open, count) = (Some(colour.into()), count - 1),
                Some(open) => match self.longer[self.place_of(open, colour)] {
                    0 => self.write_and_learn(open, colour),
                    longer => (self.open, count) = (Some(longer), count - 1),
                },
            }
        }
    }

    /// Returns a frame's data, with the byte that gives its colour depth, and resets for the next frame.
    pub fn finish(&mut self) -> Vec<u8> {
        self.encode_skipped();
        if let Some(open) = self.open.take() {
            self.write(open, self.next_code());
        }
        // A decoder learns a string from the last code too.
        self.write(self.clear_code() + 1, self.next_code() + 1);
        let (bits, count) = std::mem::take(&mut self.spare_bits);
        self.bytes.extend((count > 0).then_some(bits as u8));
        let bytes = std::mem::take(&mut self.bytes);
        self.forget();
        self.start();
        bytes
    }

    fn start(&mut self) {
        self.bytes.push(self.colour_bits as u8);
        self.write(self.clear_code(), self.next_code());
    }

    fn clear_code(&self) -> u16 {
        1 << self.colour_bits
    }

    fn next_code(&self) -> usize {
        usize::from(self.clear_code()) + 2 + self.added.len()
    }

    fn place_of(&self, code: u16, colour: u8) -> usize {
        usize::from(code) << self.colour_bits | usize::from(colour)
    }

    fn write_and_learn(&mut self, open: u16, colour: u8) {
        let (code, place) = (self.next_code(), self.place_of(open, colour));
        self.write(open, code);
        self.open = None;
        if code == CODES {
            self.write(self.clear_code(), code);
            return self.forget();
        }
        self.longer[place] = code as u16;
        self.added.push(place);
        if colour == UNCHANGED && self.unchanged.last() == Some(&open) {
            self.unchanged.push(code as u16);
        }
    }

    fn forget(&mut self) {
        self.added.drain(..).for_each(|place| self.longer[place] = 0);
        self.unchanged.truncate(1);
    }

    /// Writes a code in as few bits as a table of `codes` codes needs.
    fn write(&mut self, code: u16, codes: usize) {
        let (mut bits, mut count) = self.spare_bits;
        bits |= u32::from(code) << count;
        count += codes.next_power_of_two().ilog2().min(MOST_BITS);
        while count >= 8 {
            self.bytes.push(bits as u8);
            (bits, count) = (bits >> 8, count - 8);
        }
        self.spare_bits = (bits, count);
    }
}
