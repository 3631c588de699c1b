/// What differs between the systems' terminals.
#pragma once

#include <featherlock/password.h>

#include <cstdio>
#include <optional>
#include <vector>

namespace featherlock::cli::console {

void prepare();
bool isTerminal(int descriptor);
/// Whether `readWithoutEcho` can do without standard input.
bool hasOwnTerminal();
void useBinaryMode(int descriptor);
/// False after a failure, which `errno` explains.
bool write(std::FILE* stream, const QString& text);
/// Reads a line from the keyboard, without echo. Nothing if the user gave up.
std::optional<Password> readWithoutEcho(const QString& prompt);
/// A line of more bytes than this may have been silently cut short.
std::size_t maxLineBytes();

/// The signals to end that leave time to clean up.
std::vector<int> endingSignals();
/// Ends the program as that signal would have.
void endBy(int signal);

} // namespace featherlock::cli::console
