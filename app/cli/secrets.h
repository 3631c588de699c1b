/// Passwords and keys, from files or prompts and never from arguments.
#pragma once

#include "arguments.h"

namespace featherlock::cli {

std::optional<Password> passwordFromOption(const Arguments& arguments, const char* option);
/// For one that is about to be set: refuses a PDF, and warns of a space at either end.
std::optional<Password> newPasswordFromOption(const Arguments& arguments, const char* option);

/// Asks twice, until both agree. `option` is the way to give it where nobody can be asked.
Password askNewPassword(const QString& prompt, const char* option);

/// The options that `credentialsFrom` reads.
QList<QCommandLineOption> credentialOptions();
Credentials credentialsFrom(const Arguments& arguments);

} // namespace featherlock::cli
