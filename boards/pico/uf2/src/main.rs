//! `uf2 IN.elf OUT.uf2`: turns firmware into the file that an RP2040's boot drive takes.

use anyhow::{Context, Result, bail};
use object::{
    LittleEndian,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};
use std::{env, fs};

const FLASH_START: u32 = 0x1000_0000;
const FLASH_BYTES: usize = 16 << 20;
/// The boot ROM takes exactly one page in a block.
const PAGE_BYTES: usize = 256;
const BLOCK_BYTES: usize = 512;
const START_MAGIC: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
const END_MAGIC: u32 = 0x0AB1_6F30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xE48B_FF56;

fn main() -> Result<()> {
    let [_, input, output] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: uf2 IN.elf OUT.uf2");
    };
    let image = flash_image(&fs::read(input)?).context(input.clone())?;
    let count = image.len().div_ceil(PAGE_BYTES) as u32;
    let blocks = (0..).zip(image.chunks(PAGE_BYTES));
    let bytes: Vec<u8> = blocks
        .flat_map(|(index, page)| block(index, count, page))
        .collect();
    Ok(fs::write(output, bytes)?)
}

/// From the start of flash with no holes: the boot ROM mishandles a sector that is partly left out.
fn flash_image(elf: &[u8]) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    for segment in ElfFile32::<LittleEndian>::parse(elf)?.elf_program_headers() {
        let bytes = segment
            .data(LittleEndian, elf)
            .ok()
            .context("a segment is cut short")?;
        if segment.p_type(LittleEndian) != PT_LOAD || bytes.is_empty() {
            continue;
        }
        let start = segment.p_paddr(LittleEndian).wrapping_sub(FLASH_START) as usize;
        let end = start
            .checked_add(bytes.len())
            .filter(|&end| end <= FLASH_BYTES);
        let end = end.context("a segment lies outside flash")?;
        image.resize(image.len().max(end), 0);
        image[start..end].copy_from_slice(bytes);
    }
    Ok(image)
}

fn block(index: u32, count: u32, page: &[u8]) -> Vec<u8> {
    let address = FLASH_START + index * PAGE_BYTES as u32;
    let fields = [
        HAS_FAMILY,
        address,
        PAGE_BYTES as u32,
        index,
        count,
        RP2040_FAMILY,
    ];
    let header = START_MAGIC
        .into_iter()
        .chain(fields)
        .flat_map(u32::to_le_bytes);
    let mut block: Vec<u8> = header.chain(page.iter().copied()).collect();
    block.resize(BLOCK_BYTES - size_of_val(&END_MAGIC), 0);
    block.extend(END_MAGIC.to_le_bytes());
    block
}
