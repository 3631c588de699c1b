/// Which values may stay in clear, in the dictionaries that cannot go into an object stream. Only
/// those that say how to decode and draw do: all others may be the user's.
#pragma once

#include "syntax/value.h"

namespace featherlock {

// Each returns views into the text that it is given, in their order there.
std::vector<Value> privateValuesInStream(const Dictionary& stream);
std::vector<Value> privateValuesInCatalog(const Dictionary& catalog);
/// For a catalog's /Extensions, and for the value of one of its entries.
std::vector<Value> privateValuesInExtensions(const Value& extensions);
std::vector<Value> privateValuesInDeclarations(const Value& declarations);

/// Whether an object stream's dictionary has nothing but what is needed to read it.
bool isBareObjectStream(const Dictionary& container);

} // namespace featherlock
