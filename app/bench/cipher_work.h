/// Work that runs one cipher. Each function first checks the cipher, by a test vector or by
/// decrypting.
#pragma once

#include "flcrypt/aead.h"
#include "session.h"

namespace featherlock::bench {

/// Bytes to encrypt, as messages of one size that lie end to end.
struct Messages {
    std::shared_ptr<const Bytes> data;
    std::size_t length;
    std::size_t adLength = 0;

    explicit Messages(Bytes bytes)
        : data(std::make_shared<Bytes>(std::move(bytes))), length(data->size()) {}
    std::size_t count() const { return data->size() / length; }
};

TimedWork aeadWork(flc_backend backend, flc_cipher cipher, const Messages& messages);
TimedWork xoodyakHashWork(const Messages& messages);

/// `name` is OpenSSL's. A `keyBytes` of 0 is the cipher's usual size.
TimedWork opensslWork(const char* name, const Messages& messages, int keyBytes = 0);

TimedWork skipjackWork(const Messages& messages);
TimedWork pipoWork(std::size_t keyBytes, bool bitSliced, bool unrolled, const Messages& messages);
TimedWork pipoScheduleWork(std::size_t keyBytes);

} // namespace featherlock::bench
