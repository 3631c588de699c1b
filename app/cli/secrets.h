/// Passwords and keys, from files or prompts and never from arguments.
#pragma once

#include "arguments.h"

namespace featherlock::cli {

/// Standard input has one first line, so only one of these options may name it.
void checkStandardInput(const Arguments& arguments, std::initializer_list<const char*> options);

std::optional<Password> passwordFromOption(const Arguments& arguments, const char* option);

/// Asks twice, until both agree. `option` is the way to give it where nobody can be asked.
Password askNewPassword(const QString& prompt, const char* option);

/// The options that `credentialsFrom` reads.
QList<QCommandLineOption> credentialOptions();
Credentials credentialsFrom(const Arguments& arguments);

} // namespace featherlock::cli
