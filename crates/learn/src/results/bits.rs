//! Packs numbers into the five-bit symbols of a code, highest bit first.

pub(super) const SYMBOL_BITS: u32 = 5;
pub(super) const HASH_BITS: u32 = 24;

/// Returns the CRC-24 of RFC 4880 for values that are each `width` bits wide.
pub(super) fn crc(values: impl IntoIterator<Item = u8>, width: u32) -> u32 {
    let shift = |crc: u32, _| if crc >> (HASH_BITS - 1) == 1 { crc << 1 ^ 0x186_4CFB } else { crc << 1 };
    values
        .into_iter()
        .fold(0xB7_04CE, |crc, value| (0..width).fold(crc ^ u32::from(value) << (HASH_BITS - width), shift))
}

#[derive(Default)]
pub(super) struct Writer {
    /// The last is padded with zeros.
    pub symbols: Vec<u8>,
    free_bits: u32,
}

impl Writer {
    pub fn fixed(&mut self, value: impl Into<u128>, width: u32) {
        let value = value.into();
        for bit in (0..width).rev() {
            if self.free_bits == 0 {
                self.symbols.push(0);
                self.free_bits = SYMBOL_BITS;
            }
            self.free_bits -= 1;
            let last = self.symbols.len() - 1;
            self.symbols[last] |= ((value >> bit & 1) as u8) << self.free_bits;
        }
    }

    /// Writes an exponential-Golomb code, which is shortest for numbers below 2 to the power of its order.
    pub fn number(&mut self, value: impl Into<u64>, order: u32) {
        let value = u128::from(value.into()) + (1 << order);
        self.fixed(0_u8, value.ilog2() - order);
        self.fixed(value, value.ilog2() + 1);
    }

    /// Writes 0, -1, 1, -2... as the numbers 0, 1, 2, 3...
    pub fn signed(&mut self, value: i64, order: u32) {
        self.number((value << 1 ^ value >> 63) as u64, order);
    }
}

/// The reverse of [`Writer`]. It gives `None` past the end, and for a number that does not fit its type.
pub(super) struct Reader<'a> {
    symbols: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, bits_read: 0 }
    }

    pub fn fixed<T: TryFrom<u128>>(&mut self, width: u32) -> Option<T> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | u128::from(self.bit()?)))?.try_into().ok()
    }

    pub fn number<T: TryFrom<u128>>(&mut self, order: u32) -> Option<T> {
        let width = (order..=u64::BITS).find(|_| self.bit() == Some(1))?;
        ((1 << width | self.fixed::<u128>(width)?) - (1 << order)).try_into().ok()
    }

    pub fn signed<T: TryFrom<i64>>(&mut self, order: u32) -> Option<T> {
        let value: u64 = self.number(order)?;
        ((value >> 1) as i64 ^ -((value & 1) as i64)).try_into().ok()
    }

    fn bit(&mut self) -> Option<u8> {
        let width = SYMBOL_BITS as usize;
        let bit = self.symbols.get(self.bits_read / width)? >> (width - 1 - self.bits_read % width) & 1;
        self.bits_read += 1;
        Some(bit)
    }
}
