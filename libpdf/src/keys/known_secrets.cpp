#include "featherlock/known_secrets.h"

#include "base/context.h"
#include "base/faults.h"
#include "base/limit.h"
#include "featherlock/paths.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace featherlock {
namespace {

bool isPassword(const KnownSecret& secret) {
    return secret.credentials.password.has_value();
}

bool sameSecret(const Credentials& a, const Credentials& b) {
    return a.password == b.password && a.passwordEncoding == b.passwordEncoding &&
           a.identities == b.identities;
}

bool couldOpen(const KnownSecret& secret, const Inspection& file) {
    if (isPassword(secret))
        return takesPassword(file);
    const Recipient::Kind kind = file.handler == Inspection::Handler::Certificates
                                     ? Recipient::Kind::Certificate
                                     : Recipient::Kind::PublicKey;
    return takesKeys(file) && secret.credentials.identities.front().kind() == kind;
}

/// The lower, the sooner it is tried.
int turnOf(const KnownSecret& secret, const std::filesystem::path& file) {
    if (!isPassword(secret))
        return 0;
    const std::filesystem::path source = systemPath(secret.source);
    if (source == file)
        return 1;
    if (source.filename() == file.filename())
        return 2;
    return source.parent_path() == file.parent_path() ? 3 : 4;
}

std::size_t maxPasswordsFor(const Inspection& file) {
    std::int64_t work = 0;
    for (const Inspection::Slot& slot : file.keySlots)
        work += std::int64_t{slot.kdfMemoryKib} * slot.kdfPasses;
    if (work == 0)
        return KnownSecrets::maxHeld;
    return std::clamp<std::size_t>(static_cast<std::size_t>(limit::kdfWork / work), 1,
                                   KnownSecrets::maxHashed);
}

} // namespace

bool takesPassword(const Inspection& file) {
    return file.handler == Inspection::Handler::Standard ||
           std::ranges::any_of(file.keySlots, &Inspection::Slot::kdfPasses);
}

bool takesKeys(const Inspection& file) {
    return file.handler == Inspection::Handler::Certificates ||
           std::ranges::count(file.keySlots, "x25519", &Inspection::Slot::type) != 0;
}

Finding KnownSecret::notice() const {
    if (origin == Origin::Stored)
        return {Code::OpenedWithStoredKey, {source}};
    return {!credentials.password    ? Code::OpenedWithKnownKey
            : origin == Origin::Kept ? Code::OpenedWithRememberedPassword
                                     : Code::OpenedWithKnownPassword,
            {shownName(source)}};
}

struct KnownSecrets::State {
    std::function<void()> added;
    std::mutex mutex;
    std::vector<KnownSecret> secrets;
    std::shared_ptr<PasswordHashes> hashes = makePasswordHashes(); ///< Null once closed.
    quint64 lastSerial = 0;

    /// With the lock held.
    auto find(quint64 serial) { return std::ranges::find(secrets, serial, &KnownSecret::serial); }
};

KnownSecrets::KnownSecrets(std::function<void()> added) : state_(std::make_unique<State>()) {
    state_->added = std::move(added);
}

KnownSecrets::~KnownSecrets() = default;

void KnownSecrets::add(KnownSecret secret) {
    if (secret.credentials.identities.size() + (isPassword(secret) ? 1 : 0) != 1)
        throw Error(Code::NotOneSecret);
    // What was agreed for one file does not hold for the next.
    secret.credentials.ignorePermissions = false;
    {
        const std::lock_guard lock(state_->mutex);
        if (!state_->hashes)
            return;
        std::vector<KnownSecret>& held = state_->secrets;
        const auto same = std::ranges::find_if(held, [&](const KnownSecret& other) {
            return sameSecret(other.credentials, secret.credentials);
        });
        if (same != held.end()) {
            if (secret.origin == KnownSecret::Origin::Stored) {
                same->origin = secret.origin;
                same->source = secret.source;
            }
            std::rotate(held.begin(), same, same + 1);
            return;
        }
        const bool password = isPassword(secret);
        secret.serial = ++state_->lastSerial;
        held.insert(held.begin(), std::move(secret));
        if (std::cmp_greater(std::ranges::count(held, password, isPassword), maxHeld))
            held.erase(std::ranges::find(held.rbegin(), held.rend(), password, isPassword).base() -
                       1);
    }
    if (state_->added)
        state_->added();
}

void KnownSecrets::learn(const QString& path, const Credentials& given) {
    for (const Identity& identity : given.identities)
        add({.credentials = {{}, {identity}}, .source = path});
    if (given.password && !given.password->empty())
        add({.credentials = {given.password, {}, false, given.passwordEncoding}, .source = path});
}

std::vector<KnownSecret> KnownSecrets::all() const {
    const std::lock_guard lock(state_->mutex);
    return state_->secrets;
}

bool KnownSecrets::empty() const {
    const std::lock_guard lock(state_->mutex);
    return state_->secrets.empty();
}

void KnownSecrets::drop(const std::function<bool(const KnownSecret&)>& unwanted) {
    const std::lock_guard lock(state_->mutex);
    // The hashes hold passwords too.
    if (std::erase_if(state_->secrets, unwanted) > 0)
        state_->hashes = makePasswordHashes();
}

void KnownSecrets::close() {
    const std::lock_guard lock(state_->mutex);
    state_->secrets.clear();
    state_->hashes.reset();
}

std::shared_ptr<PasswordHashes> KnownSecrets::hashes() const {
    const std::lock_guard lock(state_->mutex);
    return state_->hashes;
}

std::optional<KnownSecret> KnownSecrets::tryOn(const QString& path, const Inspection& file,
                                               const Use& use, Refused& refused,
                                               const Control& control) {
    std::multimap<int, quint64> turns;
    {
        const std::lock_guard lock(state_->mutex);
        for (const KnownSecret& secret : state_->secrets)
            if (!refused.contains(secret.serial) && couldOpen(secret, file))
                turns.emplace(turnOf(secret, systemPath(path)), secret.serial);
    }
    std::size_t passwordsLeft = maxPasswordsFor(file);
    std::optional<Error> restricted;
    for (const auto& [turn, serial] : turns) {
        OperationContext(control).checkCancel();
        std::unique_lock lock(state_->mutex);
        if (state_->find(serial) == state_->secrets.end())
            continue;
        KnownSecret secret = *state_->find(serial);
        lock.unlock();
        if (isPassword(secret) && passwordsLeft-- == 0)
            break;
        const std::optional<Error> error = errorFrom([&] { use(secret.credentials); });
        lock.lock();
        if (!error) {
            if (const auto used = state_->find(serial); used != state_->secrets.end())
                std::rotate(state_->secrets.begin(), used, used + 1);
            return secret;
        }
        if (!isAccessDenied(*error))
            throw Error(*error);
        refused.insert(serial);
        if (error->cause() == Cause::NotPermitted)
            restricted = error;
    }
    if (restricted)
        throw Error(*restricted);
    return {};
}

} // namespace featherlock
