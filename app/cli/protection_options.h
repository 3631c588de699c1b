/// The options that say how an output is protected, for `encrypt` and `change`.
#pragma once

#include "arguments.h"

namespace featherlock::cli {

Options protectionOptions();

/// Each value of `option` is KEY or NAME=KEY.
std::vector<Recipient> recipientsFrom(const Arguments& arguments, const char* option);
/// Those of --recipient and --recipients-file.
std::vector<Recipient> allRecipientsFrom(const Arguments& arguments);
/// Shows whose each one is, and its fingerprint.
std::vector<Certificate> certificatesFrom(const Arguments& arguments, const char* option);
Permissions deniedFrom(const Arguments& arguments);

/// All but the passwords, unchecked.
Protection settingsFrom(const Arguments& arguments);

} // namespace featherlock::cli
