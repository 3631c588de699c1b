/// Decrypts strings and streams under AES-GCM: a nonce, the data, and a tag (ISO/TS 32003).
#pragma once

#include "handlers/standard/aes_reader.h"

namespace featherlock::standard {

class GcmReader {
public:
    explicit GcmReader(Secret fileKey) : fileKey_(std::move(fileKey)) {}

    /// Reads all of the data, to check its tag.
    Verdict examine(const StreamData& data) const;
    /// The slice lies within the length that `examine` gave.
    void run(const Slice& slice, Timings& timings) const;

private:
    Secret fileKey_;
};

} // namespace featherlock::standard
