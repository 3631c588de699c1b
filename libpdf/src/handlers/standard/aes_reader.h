/// Decrypts strings and streams under AES-CBC: an IV, then padded data (ISO 32000-2, 7.6.3.1).
#pragma once

#include "handlers/standard/anomalies.h"
#include "security/handler.h"

namespace featherlock::standard {

/// What some data is, and how long its plain form is.
struct Verdict {
    Found found;
    std::uint64_t length;

    bool clear() const {
        return found == Found::ClearString || found == Found::ClearStream ||
               found == Found::ClearMetadata;
    }
};

class AesReader {
public:
    explicit AesReader(Secret fileKey) : fileKey_(std::move(fileKey)) {}

    /// `data` is not empty. `ifClear` says whether it is a string or a stream.
    Verdict examine(const StreamData& data, Found ifClear) const;
    /// The slice lies within the length that `examine` gave.
    void run(const Slice& slice, Timings& timings) const;

private:
    /// One block of plain text, padding included.
    std::string blockAt(const StreamData& data, std::uint64_t from) const;
    /// How much padding there is before `end`. 0 if it is not well formed.
    std::size_t paddingBefore(const StreamData& data, std::uint64_t end) const;

    Secret fileKey_;
};

} // namespace featherlock::standard
