#include "base/bytes.h"

#include "base/faults.h"

#include <sodium.h>

namespace featherlock {

void startSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started)
        throw Error(Code::NoRandomGenerator);
}

std::string randomBytes(std::size_t count) {
    startSodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

} // namespace featherlock
