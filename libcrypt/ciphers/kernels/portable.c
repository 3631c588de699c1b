#include "operations.h"

#define TARGET

#include "scalar.inc"

#include "ascon.inc"
#include "xoodoo.inc"

DEFINE_ASCON(1)

const flc_kernel flc_portable[FLC_CIPHER_COUNT] = {ASCON_KERNELS(1, 10), XOODYAK_KERNEL(10)};
