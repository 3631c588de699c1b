#pragma once

#include "featherlock/protection.h"

namespace featherlock {

/// Something to say about a `Protection` before any file is touched.
struct Problem {
    enum class Field {
        Cipher,
        UserPassword,
        OwnerPassword,
        RecipientList, ///< Certificates too.
        Envelope,
        KdfMemory,
        Denied,
        CoverNote
    };

    Field field;
    bool fatal; ///< `encrypt` would throw it. Otherwise it is a warning.
    Finding finding;
};

/// Quick enough to call on each key press.
FEATHERLOCK_API std::vector<Problem> checkProtection(const Protection& protection);

} // namespace featherlock
