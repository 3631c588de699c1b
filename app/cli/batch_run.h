/// Hands a command's files to the library's batch engine, and answers its questions.
#pragma once

#include "arguments.h"

#include <featherlock/batch.h>

namespace featherlock::cli {

/// --json and --threads.
Options reportOptions();
/// The same, with credentials and --quiet.
Options batchOptions();
/// Where results go and what becomes of originals, for every verb that writes.
Options outputOptions(const QString& outputHelp);

/// Throws a usage error for files and options that do not go together. `runFiles` does so too, but
/// nobody should first have to type a password.
void checkFiles(const Arguments& arguments, Verb verb);

/// Completes `options` from those options, and runs the files that the arguments name or list. Asks
/// for a file's password if it needs one. Returns the exit status.
int runFiles(const Arguments& arguments, BatchOptions options);

} // namespace featherlock::cli
