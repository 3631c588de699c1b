/// Reading the entries of the encryption dictionary and its slots. Each throws for a wrong one.
#pragma once

#include "featherlock/error.h"
#include "syntax/value.h"

#include <span>

namespace featherlock::extended {

Error badEntry(const char* key);
std::int64_t integerAt(const Dictionary& dictionary, const char* key);
std::string nameAt(const Dictionary& dictionary, const char* key);
void copyBytesAt(const Dictionary& dictionary, const char* key, std::span<std::uint8_t> out);

} // namespace featherlock::extended
