/// What differs between the systems' terminals.
#pragma once

#include <featherlock/password.h>

#include <cstdio>
#include <optional>
#include <vector>

namespace featherlock::cli::console {

void prepare();
bool isTerminal(int descriptor);
/// Whether `readUnseen` can do without standard input.
bool hasOwnTerminal();
void useBinaryMode(int descriptor);
/// False after a failure, which `errno` explains.
bool write(std::FILE* stream, const QString& text);
/// Reads a line from the keyboard, without echo. Nothing if the user gave up.
std::optional<Password> readUnseen(const QString& prompt);
/// A line of more bytes than this may have been cut short, without a word.
std::size_t longestLine();

/// The requests to end that leave time to clean up.
std::vector<int> endingSignals();
/// Ends the program as that request would have.
void endBy(int signal);

} // namespace featherlock::cli::console
