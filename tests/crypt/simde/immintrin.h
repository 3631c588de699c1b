/* Stands in for the compiler's header, so that kernels/avx512.c builds into plain SSE2. */
#pragma once

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/setzero.h> /* First: insert.h uses it without including it. */

#include <simde/x86/avx512/broadcast.h>
#include <simde/x86/avx512/cast.h>
#include <simde/x86/avx512/extract.h>
#include <simde/x86/avx512/insert.h>
#include <simde/x86/avx512/rol.h>
#include <simde/x86/avx512/ror.h>
#include <simde/x86/avx512/shuffle.h>
#include <simde/x86/avx512/ternarylogic.h>
#include <simde/x86/avx512/unpackhi.h>
#include <simde/x86/avx512/unpacklo.h>
