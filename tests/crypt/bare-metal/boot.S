/* A boot sector that goes straight to 64-bit mode and calls `start` (Intel's manual, volume 3,
 * "Initializing IA-32e Mode"). */
    .section .boot, "ax"
    .code16
    cli
    cld
    xor %ax, %ax
    mov %ax, %ds
    mov %ax, %es
    in $0x92, %al /* Address line 20. */
    or $2, %al
    out %al, $0x92

    /* Three tables from 0x1000 map the first 16 MiB to themselves, in pages of 2 MiB. */
    mov $0x1000, %di
    mov $0x3000, %cx
    xor %al, %al
    rep stosb
    movw $0x2003, 0x1000
    movw $0x3003, 0x2000
    .irp page, 0, 1, 2, 3, 4, 5, 6, 7
    movl $(\page * 0x200000 + 0x83), 0x3000 + \page * 8
    .endr
    mov $0x1000, %eax
    mov %eax, %cr3

    mov $0x40620, %eax /* PAE, OSFXSR, OSXMMEXCPT, OSXSAVE */
    mov %eax, %cr4
    mov $0xc0000080, %ecx /* EFER */
    rdmsr
    or $0x100, %eax /* LME */
    wrmsr
    lgdt descriptors
    mov $0x80000023, %eax /* PG, NE, MP, PE */
    mov %eax, %cr0
    ljmp $8, $long_mode

    .code64
long_mode:
    mov $0x1000000, %esp
    mov $zeroes_start, %edi
    mov $zeroes_end, %ecx
    sub %edi, %ecx
    xor %al, %al
    rep stosb
    call start

    .balign 8
table:
    .quad 0, 0x00209a0000000000
descriptors:
    .word 15
    .long table

    .org 510
    .word 0xaa55

    .section .note.GNU-stack, "", @progbits
