/// The options that say how an output is protected, for `encrypt` and `change`.
#pragma once

#include "arguments.h"

namespace featherlock::cli {

Options protectionOptions();

/// Shows whose each certificate is, and its fingerprint.
Recipients recipientsFrom(const Arguments& arguments, const char* keyOption,
                          const char* certificateOption);
Permissions deniedFrom(const Arguments& arguments);

/// All but the passwords, unchecked.
Protection settingsFrom(const Arguments& arguments);

} // namespace featherlock::cli
