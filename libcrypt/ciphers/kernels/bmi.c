/* A single Ascon message on the x86 back ends: ANDN and RORX save most of the register copies. */
#include "operations.h"

#ifdef __x86_64__

#define TARGET __attribute__((target("bmi,bmi2")))

#include "scalar.inc"

#include "ascon.inc"

DEFINE_ASCON(1)

const flc_kernel flc_bmi[FLC_CIPHER_COUNT] = {ASCON_KERNELS(1, 10)};

#endif
