#pragma once

#include "base/arena.h"
#include "syntax/scanner.h"

namespace featherlock {

struct Mended {
    std::string text; ///< Well formed.
    Kind kind = Kind::Null;
    bool lostSomething = false;
};

/// The scanner's next value as it is or, if it breaks the grammar, what readers make of it: a
/// lone bracket is null, an entry without a key is left out, and what is open is closed at the
/// object's end. The bytes that were looked at are charged to `work`.
Mended mendedValue(Scanner& scanner, Arena& work);

} // namespace featherlock
