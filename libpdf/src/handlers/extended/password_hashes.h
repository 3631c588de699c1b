/// Argon2id results that serve several files (docs/format.md, "Key slots").
#pragma once

#include "featherlock/secret.h"

#include <flcrypt/slot.h>

#include <deque>
#include <memory>
#include <mutex>

namespace featherlock {

/// A password's hash, worked out by the first thread that needs it. Others wait for that one.
class PasswordHash {
public:
    PasswordHash(Secret password, const flc_hashing& hashing)
        : password_(std::move(password)), hashing_(hashing) {}

    const flc_hashing& hashing() const { return hashing_; }
    bool isOf(const Secret& password, const flc_hashing& hashing) const;
    /// Valid for as long as this is. A lack of memory throws, and the next call tries again.
    const Secret& result();

private:
    const Secret password_;
    const flc_hashing hashing_;
    std::mutex mutex_;
    Secret result_;
};

/// Safe to use from several threads.
class PasswordHashes {
public:
    /// For this password, salt and cost.
    std::shared_ptr<PasswordHash> toOpen(const Secret& password, const flc_hashing& hashing);
    /// For this password and cost, under a salt drawn here. The roles have different salts, which
    /// would otherwise show that their passwords are the same. Opening never gets these results,
    /// so that a read-back checks the hashing too.
    std::shared_ptr<PasswordHash> toSeal(const Secret& password, flc_hashing cost, bool owner);

private:
    using Kept = std::deque<std::shared_ptr<PasswordHash>>;

    std::mutex mutex_;
    Kept opening_;
    Kept sealing_[2];
};

} // namespace featherlock
