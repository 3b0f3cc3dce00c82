/* The code that runs for every strip of a frame. It is larger than the flash cache, which would fetch all of it
   again for each strip. cortex-m-rt copies it to RAM at boot, as if it were more `.data`.

   Each pattern is a path, as it stands in the names of functions. One that matches nothing only costs speed.
   The rig's `--profile` shows which functions still wait for flash. */
SECTIONS {
    .hot : ALIGN(4) {
        *(.text.*engine*canvas*Canvas* .text.*engine*canvas*strip*)
        *(.text.*engine*canvas*damage*take_strip* .text.*engine*canvas*fingerprint*Fingerprints*)
        *(.text.*engine*color* .text.*engine*shapes* .text.*engine*skin*)
        *(.text.*engine*text*font* .text.*engine*text*label*truncated*)
        *(.text.*engine*widgets*dialog* .text.*engine*widgets*hints*)
        *(.text.*bricks*court* .text.*bricks*skin*scenery* .text.*bricks*skin*full*Skin*brick*)
        *(.text.*bricks*view*View*draw_play* .text.*bricks*view*View*draw_without_news*)
        *(.text.*port*driver*draw* .text.*port*panel*send_strips*)
        *(.text.*core*fmt*write* .text.*core*fmt*Formatter*pad*)
        *(.text.*u32_div_rem* .text.*sdiv* .text.__aeabi_*idiv*)
        *(.text.*compiler_builtins*memcpy*)
        INCLUDE more.x /* `warm.x`, or nothing: see build.rs */
        . = ALIGN(4);
    } > RAM AT > FLASH
} INSERT AFTER .data;
