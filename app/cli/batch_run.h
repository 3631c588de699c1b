/// Presents the library's batches: one file after another, each with its line.
#pragma once

#include "arguments.h"

#include <featherlock/batch.h>

namespace featherlock::cli {

/// Credentials, --threads and --quiet.
QList<QCommandLineOption> batchOptions();
/// -o, --force and --ignore-permissions, for every verb that writes.
QList<QCommandLineOption> outputOptions(const QString& outputHelp);

/// Completes `order` from those options, and runs the files that the arguments name. Asks for a
/// file's password if it needs one. Returns the exit status.
int runFiles(const Arguments& arguments, Verb verb, BatchOrder order);
/// Encrypts the rows of --list.
int runList(const Arguments& arguments, BatchOrder order);

} // namespace featherlock::cli
