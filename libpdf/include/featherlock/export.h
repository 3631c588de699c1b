#pragma once

/// Marks what the shared libraries export. All else in them is hidden.
#if defined(__GNUC__) && !defined(_WIN32)
#define FEATHERLOCK_API __attribute__((visibility("default")))
#else
#define FEATHERLOCK_API
#endif
