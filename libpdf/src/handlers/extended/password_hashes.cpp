#include "handlers/extended/password_hashes.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "featherlock/control.h"
#include "featherlock/inspection.h"

#include <sodium.h>

#include <algorithm>

namespace featherlock {
namespace {

/// Guarded memory is scarce, and a folder may hold the files of any number of batches.
constexpr std::size_t maxHashesKept = 64;

std::shared_ptr<PasswordHash> keepHash(std::deque<std::shared_ptr<PasswordHash>>& kept,
                                       const Secret& password, const flc_hashing& hashing) {
    if (kept.size() == maxHashesKept)
        kept.pop_front();
    return kept.emplace_back(std::make_shared<PasswordHash>(password, hashing));
}

} // namespace

bool PasswordHash::isOf(const Secret& password, const flc_hashing& hashing) const {
    return hashing.memory_kib == hashing_.memory_kib && hashing.passes == hashing_.passes &&
           asText(hashing.salt) == asText(hashing_.salt) && password == password_;
}

const Secret& PasswordHash::result() {
    const std::lock_guard lock(mutex_);
    if (result_.empty()) {
        Secret hash(FLC_PASSWORD_HASH_BYTES);
        if (!flc_password_hash(hash.data(), &hashing_, password_.data(), password_.size()))
            throw Error(Code::OutOfMemory);
        result_ = std::move(hash);
    }
    return result_;
}

std::shared_ptr<PasswordHash> PasswordHashes::toOpen(const Secret& password,
                                                     const flc_hashing& hashing) {
    const std::lock_guard lock(mutex_);
    for (const std::shared_ptr<PasswordHash>& hash : opening_) {
        if (hash->isOf(password, hashing))
            return hash;
    }
    return keepHash(opening_, password, hashing);
}

std::shared_ptr<PasswordHash> PasswordHashes::toSeal(const Secret& password, flc_hashing cost,
                                                     bool owner) {
    const std::lock_guard lock(mutex_);
    Kept& kept = sealing_[owner ? 1 : 0];
    for (const std::shared_ptr<PasswordHash>& hash : kept) {
        std::ranges::copy(hash->hashing().salt, cost.salt);
        if (hash->isOf(password, cost))
            return hash;
    }
    randombytes_buf(cost.salt, sizeof cost.salt);
    return keepHash(kept, password, cost);
}

std::shared_ptr<PasswordHashes> makePasswordHashes() {
    return std::make_shared<PasswordHashes>();
}

} // namespace featherlock
