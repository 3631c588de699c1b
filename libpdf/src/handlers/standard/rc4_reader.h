/// Decrypts strings and streams under RC4.
#pragma once

#include "handlers/standard/digests.h"
#include "security/handler.h"

#include <atomic>
#include <map>
#include <mutex>

namespace featherlock::standard {

/// Safe to use from several threads.
class Rc4Reader {
public:
    /// In version 4, some writers fill a short key up with zeros before they make each object's
    /// from it, and nothing in the file says so. `filledKey` is that one, or empty.
    Rc4Reader(Secret fileKey, Secret filledKey)
        : fileKey_(std::move(fileKey)), filledKey_(std::move(filledKey)),
          settled_(filledKey_.empty()) {}

    /// Settles on one of the two keys, if only one makes sense of this data.
    void learnFrom(const StreamData& data) const;
    /// Whether anything was decrypted with the key that later proved wrong.
    bool usedWrongKey() const { return filled_ && usedUnsettled_; }

    void run(const Slice& slice, Timings& timings) const;

private:
    Rc4 keyStreamAt(ObjectId id, std::uint64_t offset) const;

    Secret fileKey_;
    Secret filledKey_;
    mutable std::atomic<bool> settled_;
    mutable std::atomic<bool> filled_ = false;
    mutable std::atomic<bool> usedUnsettled_ = false;

    /// RC4 cannot seek, so the state at each stride of a long stream is kept, by object number.
    mutable std::map<std::uint32_t, std::vector<Rc4>> strides_;
    mutable std::mutex mutex_;
};

} // namespace featherlock::standard
