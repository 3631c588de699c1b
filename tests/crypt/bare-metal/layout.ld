SECTIONS {
    .boot 0x7c00 : { *(.boot) }
    /* Bochs loads this straight into memory. */
    .program 0x100000 : { *(.text*) *(.rodata*) *(.data*) *(.got*) }
    .bss : { zeroes_start = .; *(.bss*) *(COMMON) zeroes_end = .; }
    /DISCARD/ : { *(.eh_frame*) *(.note*) }
}
