/// What to say of a password or passphrase that does not fit.
#pragma once

#include "featherlock/credentials.h"
#include "featherlock/error.h"

namespace featherlock {

/// Says that a password is needed or, if one was given, what may be wrong with it.
Error passwordRefused(const Credentials& credentials);
/// For a key file, whose passphrase is needed or, if one was `given`, is another.
Error passphraseRefused(const QString& shownFile, bool given);

} // namespace featherlock
