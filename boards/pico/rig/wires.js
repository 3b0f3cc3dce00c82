// The wires from the chip to a display: they check how they are driven, and take the time that real ones do.

import { GPIOPinState } from "rp2040js";
import { Display } from "./display.js";
import { Ssd1306 } from "./ssd1306.js";
import { CONTACT_NANOS, Xpt2046 } from "./xpt2046.js";

export const STOCK_HERTZ = 125e6;
/** The SPI block leaves about half a clock between bytes. */
const SPI_CLOCKS_PER_BYTE = 8.5;
/** With its acknowledgement. */
const I2C_CLOCKS_PER_BYTE = 9;
const SPI_FUNCTION = 1;
const I2C_FUNCTION = 3;
const OLED_ADDRESS = 0x3c;
/** The first byte of a transfer says which the rest are. */
const [OLED_COMMANDS, OLED_DATA] = [0x00, 0x40];

/** @typedef {import("rp2040js").RP2040} RP2040 */

/**
 * @typedef {object} Fault
 * @property {number} after How many more bytes arrive first. An address counts as one.
 * @property {number} lost How many bytes in a row then go unanswered.
 * @property {boolean} [jams] Whether the display then holds SDA low, until the firmware pulses SCL by hand.
 */

/**
 * @typedef {object} Wires
 * @property {() => {width: number, height: number, data: Buffer}} view What the player sees.
 * @property {() => boolean} isLit
 * @property {() => boolean} isBusy Whether bytes are on their way with no help from the processor.
 * @property {(finger?: {x: number, y: number}) => void} [touch] Puts a finger on the glass, or lifts it.
 * @property {(fault: Fault) => void} [loosen] Makes an I2C wire fail.
 * @property {() => number} frameNanos How long every pixel takes on the bus, at the speed that is set.
 */

/**
 * @param {RP2040} chip
 * @param {import("./boards.js").Board} board
 * @param {(bytes: number) => void} arrived Is told when bytes have reached the display.
 * @returns {Wires}
 */
export function connect(chip, board, arrived) {
  return "spi" in board ? connectSpi(chip, board, arrived) : connectI2c(chip, board, arrived);
}

/** @type {(chip: RP2040, board: import("./boards.js").SpiBoard, arrived: (bytes: number) => void) => Wires} */
function connectSpi(chip, { controller, glass, pins, fastestHertz, spi: block, touch }, arrived) {
  const { clock, gpio } = chip;
  const [spi, display] = [chip.spi[block], new Display(controller, glass)];
  const isHigh = (/** @type {number} */ pin) => gpio[pin].value === GPIOPinState.High;
  let word = 0;
  let bits = 0;

  if (pins.reset !== undefined) {
    gpio[pins.reset].addListener((now, before) => {
      if (before === GPIOPinState.Low && now === GPIOPinState.High) display.reset(clock.nanos);
    });
  }
  for (const pin of [pins.select, pins.data]) {
    gpio[pin].addListener(() => {
      if (bits > 0) throw new Error(`pin ${pin} changed in the middle of a byte`);
    });
  }
  const arrival = clock.createAlarm(() => {
    const isData = isHigh(pins.data);
    arrived(bits / 8);
    while (bits > 0) {
      bits -= 8;
      if (isData) display.data((word >> bits) & 0xff);
      else display.command((word >> bits) & 0xff, clock.nanos);
    }
    spi.completeTransmit(0);
  });
  const sensor = new Xpt2046(glass, clock);
  const answer = clock.createAlarm(() => spi.completeTransmit(sensor.exchange(word)));
  const setPen = (/** @type {boolean} */ isDown) => touch && gpio[touch.pen].setInputValue(!isDown);
  // A finger is firm only some time after it lands. It lifts as much later, and so is firm for as long as was asked.
  const lifted = clock.createAlarm(() => setPen(false));
  const lifting = clock.createAlarm(() => (sensor.touch(), lifted.schedule(CONTACT_NANOS)));
  /** @type {Wires["touch"]} */
  const setFinger = (finger) => {
    if (!finger) return lifting.schedule(CONTACT_NANOS);
    [lifting, lifted].forEach((alarm) => alarm.cancel());
    sensor.touch(finger);
    setPen(true);
  };
  setPen(false);

  spi.onTransmit = (value) => {
    word = value;
    if (touch && !isHigh(touch.select)) {
      if (!isHigh(pins.select) || spi.clockFrequency > Xpt2046.FASTEST_HERTZ) throw new Error("a bad read of the touch screen");
      return answer.schedule((SPI_CLOCKS_PER_BYTE * 1e9) / spi.clockFrequency);
    }
    const wired = gpio[pins.sck].functionSelect === SPI_FUNCTION && gpio[pins.mosi].functionSelect === SPI_FUNCTION;
    if (!wired || !spi.enabled || isHigh(pins.select)) throw new Error("the display is not listening");
    if (spi.clockFrequency > fastestHertz || chip.clkSys !== STOCK_HERTZ) throw new Error("overclocked");
    bits = spi.dataBits;
    arrival.schedule(((bits / 8) * SPI_CLOCKS_PER_BYTE * 1e9) / spi.clockFrequency);
  };
  return {
    view: () => display.view(isHigh(pins.light)),
    isLit: () => isHigh(pins.light),
    isBusy: () => bits > 0 || chip.dma.channels[0].active !== 0,
    touch: touch && setFinger,
    frameNanos: () => (glass.width * glass.height * 16 * 1e9) / spi.clockFrequency,
  };
}

/** @type {(chip: RP2040, board: import("./boards.js").I2cBoard, arrived: (bytes: number) => void) => Wires} */
function connectI2c(chip, { glass, pins, fastestHertz, i2c: block }, arrived) {
  const [i2c, display] = [chip.i2c[block], new Ssd1306()];
  const hertz = () => chip.clkSys / (i2c.sclLowPeriod + i2c.sclHighPeriod);
  /** @type {number | undefined} */
  let kind;
  let finish = () => {};
  const alarm = chip.clock.createAlarm(() => finish());
  const after = (/** @type {number} */ clocks, /** @type {() => void} */ then) => {
    finish = then;
    alarm.schedule((clocks * 1e9) / hertz());
  };

  let [fault, isJammed] = [/** @type {Fault} */ ({ after: 0, lost: 0 }), false];
  const isAnswered = () => {
    if (fault.lost === 0 || fault.after-- > 0) return true;
    fault.lost--;
    isJammed = Boolean(fault.jams);
    return false;
  };
  // While SDA is held low, the block waits for a free bus, until it is reset.
  chip.gpio[pins.scl].addListener((state) => {
    if (state !== GPIOPinState.Low || !isJammed) return;
    isJammed = false;
    i2c.completeStop();
  });

  i2c.onStart = () => {
    if (![pins.sda, pins.scl].every((pin) => chip.gpio[pin].functionSelect === I2C_FUNCTION)) {
      throw new Error("the display is not listening");
    }
    if (hertz() > fastestHertz || chip.clkSys !== STOCK_HERTZ) throw new Error("overclocked");
    kind = undefined;
    after(1, () => i2c.completeStart());
  };
  i2c.onConnect = (address) => after(I2C_CLOCKS_PER_BYTE, () => i2c.completeConnect(isAnswered() && address === OLED_ADDRESS));
  i2c.onWriteByte = (byte) =>
    after(I2C_CLOCKS_PER_BYTE, () => {
      if (!isAnswered()) return i2c.completeWrite(false);
      if (kind === undefined) kind = byte;
      else if (kind === OLED_COMMANDS) display.command(byte);
      else if (kind === OLED_DATA) display.data(byte);
      else throw new Error(`SSD1306: control byte 0x${kind.toString(16)} is not modelled`);
      arrived(1);
      i2c.completeWrite(true);
    });
  i2c.onStop = () => after(1, () => isJammed || i2c.completeStop());
  return {
    view: () => display.view(),
    isLit: () => display.isOn,
    isBusy: () => false,
    loosen: (next) => void (fault = { ...next }),
    frameNanos: () => (((glass.width * glass.height) / 8) * I2C_CLOCKS_PER_BYTE * 1e9) / hertz(),
  };
}
