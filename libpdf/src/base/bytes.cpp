#include "base/bytes.h"

#include "base/faults.h"

#include <sodium.h>

namespace featherlock {

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started)
        throw Error(Cause::System, Text::tr("The system's random generator is not available."));
}

std::string randomBytes(std::size_t count) {
    startSodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

} // namespace featherlock
