MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 0x100
    FLASH : ORIGIN = 0x10000100, LENGTH = 512K - 0x100 /* the saves come next: see src/saves.rs */
    RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}

INCLUDE hot.x

EXTERN(BOOT2)

SECTIONS {
    .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)); } > BOOT2
} INSERT BEFORE .text;
