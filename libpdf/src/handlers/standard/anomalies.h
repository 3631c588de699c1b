/// What decrypting finds that a careful writer would not have left, and what to tell the user.
#pragma once

#include "featherlock/findings.h"

#include <atomic>
#include <cstdint>

namespace featherlock::standard {

/// What one string or stream turned out to be.
enum class Found : std::uint8_t {
    Nothing,       ///< It is empty.
    Ciphertext,    ///< As it should be.
    ClearMetadata, ///< As /EncryptMetadata allows.
    ClearString,
    ClearStream,
    StrayBytes, ///< Whole ciphertext, and then a few bytes more.
    IvAlone,
    Unpadded,
    CutShort,
    BadTag,
    KeyGuessed, ///< Decrypted with the wrong one of two keys, before anything told them apart.
};

/// What is known of a file key.
struct KeyTrust {
    bool checked = true; ///< Something in the encryption dictionary confirms it.
    bool secret = true;  ///< It took a password or key, which the user counts on.
};

/// Safe to use from several threads.
class Anomalies {
public:
    void note(Found found) { ++counts_[static_cast<std::size_t>(found)]; }
    /// Throws if the key protected nothing, or does not fit the data.
    Findings judge(KeyTrust key, bool attachmentsAlone) const;
    std::uint64_t count(Found found) const { return counts_[static_cast<std::size_t>(found)]; }

private:
    std::atomic<std::uint64_t> counts_[static_cast<std::size_t>(Found::KeyGuessed) + 1] = {};
};

/// For a file that asks for a password, and has nothing under it.
[[noreturn]] void refuseAsUnprotected();

} // namespace featherlock::standard
