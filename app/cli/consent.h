/// The options that give consent, and which of them answer an error.
#pragma once

#include <featherlock/error.h>

namespace featherlock::cli {

class Arguments;

Parts droppedFrom(const Arguments& arguments);
Consent consentFrom(const Arguments& arguments);

/// The options that answer the error, or none.
QStringList optionsFor(const Error& error);

} // namespace featherlock::cli
