//! The few registers that this firmware needs. No kept crate describes this chip's.

#[derive(Clone, Copy)]
pub struct Register(usize);

impl Register {
    pub fn read(self) -> u32 {
        // SAFETY: only this file makes a `Register`, and each is a word of a peripheral.
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    pub fn write(self, value: u32) {
        // SAFETY: as above, and none of these peripherals can reach memory.
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }

    pub fn set(self, bits: u32) {
        self.write(self.read() | bits);
    }
}

pub const RAW_INTERRUPTS: Register = Register(0x400f_e050);
pub const CLOCK_CONFIGURATION: Register = Register(0x400f_e060);
const SERIAL_CLOCKS: Register = Register(0x400f_e104);
const GPIO_CLOCKS: Register = Register(0x400f_e108);

pub const SSI_FORMAT: Register = Register(0x4000_8000);
pub const SSI_CONTROL: Register = Register(0x4000_8004);
pub const SSI_DATA: Register = Register(0x4000_8008);
pub const SSI_STATUS: Register = Register(0x4000_800c);
pub const SSI_PRESCALER: Register = Register(0x4000_8010);

/// Until this, none of the registers of SSI0 or of the pins answers.
pub fn power_peripherals() {
    const SSI0: u32 = 1 << 4;
    const PORTS_A_TO_F: u32 = 0x3f;
    SERIAL_CLOCKS.set(SSI0);
    GPIO_CLOCKS.set(PORTS_A_TO_F);
}

/// The address of a bank of eight pins.
#[derive(Clone, Copy)]
#[repr(usize)]
pub enum Bank {
    A = 0x4000_4000,
    C = 0x4000_6000,
    D = 0x4000_7000,
    E = 0x4002_4000,
    F = 0x4002_5000,
}

#[derive(Clone, Copy)]
pub struct Pin(pub Bank, pub u8);

/// The offset of the register that has a bit for each pin in this mode.
#[derive(Clone, Copy)]
pub enum Mode {
    Output = 0x400,
    Peripheral = 0x420,
    PulledUp = 0x510,
}

impl Pin {
    pub fn set_mode(self, mode: Mode) {
        const DIGITAL_ENABLE: usize = 0x51c;
        for offset in [mode as usize, DIGITAL_ENABLE] {
            Register(self.0 as usize + offset).set(1 << self.1);
        }
    }

    pub fn is_low(self) -> bool {
        self.data().read() == 0
    }

    pub fn set_high(self, is_high: bool) {
        self.data().write(u32::from(is_high) << self.1);
    }

    /// The address says which of the bank's pins a read or a write is for.
    const fn data(self) -> Register {
        Register(self.0 as usize + (4 << self.1))
    }
}
