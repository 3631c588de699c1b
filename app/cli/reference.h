/// The table of commands in the forms that packaging/linux puts into its templates.
#pragma once

#include "commands.h"

namespace featherlock::cli {

/// A subsection in troff for each command.
QString commandsForManual(const QList<Command>& commands);

/// A line of "COMMAND FLAG KIND WORD..." for each flag of each option, and one with the flag
/// "operand" for each command. The kind is none, text, file, one or some.
QString commandsForCompletion(const QList<Command>& commands);

} // namespace featherlock::cli
