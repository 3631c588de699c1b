#include "handlers/extended/key_slots.h"

#include "base/faults.h"
#include "handlers/passwords.h"

#include <future>

namespace featherlock::extended {
namespace {

struct Attempt {
    std::optional<FileKey> key;
    double seconds = 0;
};

Role roleOf(std::uint8_t role) {
    return role == FLC_ROLE_OWNER ? Role::Owner : Role::User;
}

Attempt tryPassword(const flc_password_slot& slot, const Secret& password) {
    Attempt attempt;
    Secret key(FLC_FILE_KEY_BYTES);
    flc_slot_result result = FLC_SLOT_WRONG;
    {
        const Stopwatch hashing(attempt.seconds);
        result = flc_password_unwrap(key.data(), &slot, password.data(), password.size());
    }
    if (result == FLC_SLOT_NO_MEMORY)
        throw outOfMemory();
    if (result == FLC_SLOT_OK)
        attempt.key = FileKey{std::move(key), roleOf(slot.role)};
    return attempt;
}

Error refusal(const KeySlots& keySlots, const Credentials& credentials) {
    const bool gaveKey = !credentials.identities.empty();
    if (keySlots.passwords.empty() && keySlots.recipients.empty())
        return {Cause::Unsupported, Text::tr("The file has only kinds of key slot that this "
                                             "version does not know. Update Featherlock.")};
    if (keySlots.passwords.empty() && !gaveKey)
        return {credentials.password ? Cause::WrongPassword : Cause::PasswordNeeded,
                Text::tr("The file has no password: it was encrypted to a public key. Open it "
                         "with your private key file.")};
    if (!gaveKey)
        return passwordRefused(credentials);
    return {Cause::WrongPassword,
            credentials.password
                ? Text::tr("Neither the password nor the private key opens the file. Check both.")
                : Text::tr("The file was not encrypted to this key. Use another key, or its "
                           "password.")};
}

} // namespace

FileKey openSlots(const KeySlots& keySlots, const Credentials& credentials, VerbCall& call) {
    std::optional<FileKey> best;
    const auto offer = [&](std::optional<FileKey> key) {
        if (key && (!best || key->role == Role::Owner))
            best = std::move(key);
    };

    for (const Identity& identity : credentials.identities) {
        Secret key(FLC_FILE_KEY_BYTES);
        for (const flc_recipient_slot& slot : keySlots.recipients) {
            if (flc_recipient_unwrap(key.data(), &slot, identity.secretKey().data()))
                offer(FileKey{key, roleOf(slot.role)});
        }
    }

    const Secret password = composed(credentials.password.value_or(Password()));
    const std::vector<flc_password_slot>& list = keySlots.passwords;
    // Two at a time: enough for the files that we write, and a bound on memory for any other.
    for (std::size_t i = 0; i < list.size() && !password.empty(); i += 2) {
        call.checkCancel();
        const auto take = [&](Attempt attempt) {
            call.timings.passwordHashing += attempt.seconds;
            offer(std::move(attempt.key));
        };
        std::future<Attempt> second;
        if (i + 1 < list.size())
            second = std::async(std::launch::async, tryPassword, list[i + 1], password);
        take(tryPassword(list[i], password));
        if (second.valid())
            take(second.get());
    }
    if (!best)
        throw refusal(keySlots, credentials);
    return std::move(*best);
}

} // namespace featherlock::extended
