// Where the emulator differs from the chip in ways that our firmware notices.

import { BasePeripheral } from "rp2040js";

const CACHE_CONTROL = 0x14000;
const DMA_CHANNEL_ABORT = 0x444;
const DMA_TRANSFER_COUNT = 0x08;
const I2C_DATA = 0x10;
const I2C_ABORTED = 1 << 6;

/**
 * Call `onInfo` with each message that the emulator logs.
 * @param {import("rp2040js").RP2040} chip
 */
export function mend(chip) {
  const { core, dma } = chip;
  // Before flash is changed, embassy asks this block whether it is streaming. It never is.
  chip.peripherals[CACHE_CONTROL] = Object.assign(new BasePeripheral(chip, "XIP_CTRL"), { readUint32: () => 0 });

  for (const i2c of chip.i2c) {
    const write = i2c.writeUint32.bind(i2c);
    // After an abort, the queue takes nothing until that has been cleared.
    i2c.writeUint32 = (offset, value) => {
      if (offset !== I2C_DATA || !(i2c.intRaw & I2C_ABORTED)) write(offset, value);
    };
  }

  const read = dma.readUint32.bind(dma);
  // An abort is over at once.
  dma.readUint32 = (offset) => (offset === DMA_CHANNEL_ABORT ? 0 : read(offset));

  for (const channel of dma.channels) {
    const start = channel.start.bind(channel);
    channel.start = () => {
      start();
      // A transfer of nothing is over at once too, and raises its interrupt.
      if (channel.active && channel.readUint32(DMA_TRANSFER_COUNT) === 0) {
        channel.abort();
        dma.intRaw |= 1 << channel.index;
        dma.checkInterrupts();
      }
    };
  }
  return {
    /** @type {(part: string, message: string) => void} */
    onInfo(_, message) {
      // The emulator only logs this instruction.
      if (message === "SEV") core.eventRegistered = true;
    },
  };
}
