/* cortex-m-rt looks here for the names of the chip's interrupts, and none of them is used. */
