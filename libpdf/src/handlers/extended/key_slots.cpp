#include "handlers/extended/key_slots.h"

#include "base/faults.h"
#include "base/limit.h"
#include "base/safe_text.h"
#include "handlers/extended/entries.h"
#include "handlers/extended/password_hashes.h"
#include "keys/password_forms.h"
#include "keys/refusals.h"

#include <algorithm>
#include <future>

namespace featherlock::extended {
namespace {

using Opener = KeySlot::Opener;

/// One of a later version, which is skipped.
class UnknownSlot final : public KeySlot {
public:
    UnknownSlot(std::string type, std::string_view text) : type_(std::move(type)), text_(text) {}

    Opener opener() const override { return Opener::Unknown; }
    Inspection::Slot describe() const override { return {printable(type_)}; }
    std::string text() const override { return text_; }

private:
    std::string type_;
    std::string text_;
};

struct Attempt {
    std::optional<Secret> key;
    double seconds = 0;
};

Attempt tryPassword(const KeySlot* slot, const Secret& password, PasswordHashes* hashes) {
    Attempt attempt;
    {
        const Stopwatch hashing(attempt.seconds);
        attempt.key = slot->openWithPassword(password, *hashes);
    }
    return attempt;
}

Error refusal(const KeySlots& keySlots, const Credentials& credentials) {
    const bool gaveKey = !credentials.identities.empty();
    if (countSlots(keySlots, Opener::Unknown) == keySlots.size())
        return Error(Code::OnlyUnknownSlots);
    if (countSlots(keySlots, Opener::Password) == 0 && !gaveKey)
        return Error(Code::PrivateKeyNeeded)
            .withCause(credentials.password ? Cause::WrongPassword : Cause::PasswordNeeded);
    if (!gaveKey)
        return passwordRefused(credentials);
    return Error(credentials.password ? Code::WrongPasswordAndKey : Code::WrongKey);
}

/// Returns the slot's role.
Role takeKey(OpenedSlots& opened, const KeySlot& slot, const Secret& key) {
    // Otherwise one slot could lend its role, or its password's name, to the key of another.
    if (!opened.fileKey.empty() && opened.fileKey != key)
        throw Error(Code::SlotsDisagree);
    opened.fileKey = key;
    const Role role = slot.describe().role;
    if (role == Role::Owner)
        opened.role = role;
    return role;
}

void tryIdentity(OpenedSlots& opened, const KeySlots& keySlots, const Identity& identity) {
    if (identity.kind() != Recipient::Kind::PublicKey)
        return;
    for (const std::shared_ptr<KeySlot>& slot : keySlots) {
        if (const std::optional<Secret> key = slot->openWithKey(identity)) {
            opened.byKey = true;
            if (takeKey(opened, *slot, *key) == Role::User)
                opened.users.push_back(identity.recipient());
        }
    }
}

void tryPasswordOnAll(OpenedSlots& opened, const KeySlots& keySlots, const Secret& password,
                      OperationContext& context) {
    std::vector<const KeySlot*> list;
    for (const std::shared_ptr<KeySlot>& slot : keySlots) {
        if (slot->opener() == Opener::Password)
            list.push_back(slot.get());
    }
    const auto take = [&](const KeySlot* slot, const Attempt& attempt) {
        context.timings.passwordHashing += attempt.seconds;
        if (attempt.key)
            (takeKey(opened, *slot, *attempt.key) == Role::Owner ? opened.ownerPassword
                                                                 : opened.userPassword) = true;
    };
    PasswordHashes own;
    PasswordHashes* hashes =
        context.control.passwordHashes ? context.control.passwordHashes.get() : &own;
    // Two at a time: enough for the files that we write, and a bound on memory for any other.
    for (std::size_t i = 0; i < list.size(); i += 2) {
        context.checkCancel();
        std::future<Attempt> second;
        if (i + 1 < list.size())
            second = std::async(std::launch::async, tryPassword, list[i + 1], password, hashes);
        take(list[i], tryPassword(list[i], password, hashes));
        if (second.valid())
            take(list[i + 1], second.get());
    }
}

/// The end of `slotKinds` for a kind that is not among them.
const SlotKind* const* kindOfSlot(const Value& slot) {
    return std::ranges::find(slotKinds, nameAt(Dictionary(slot), "Type"), &SlotKind::type);
}

} // namespace

std::shared_ptr<KeySlot> readSlot(const Value& slot) {
    const Dictionary entries(slot);
    const auto* kind = kindOfSlot(slot);
    return kind == std::end(slotKinds)
               ? std::make_shared<UnknownSlot>(nameAt(entries, "Type"), slot.text)
               : (*kind)->parse(entries);
}

KeySlots parseSlots(const Value& array) {
    const std::vector<Value> items = array.items();
    if (array.kind != Kind::Array || items.empty())
        throw badEntry("Slots");
    if (items.size() > limit::keySlots)
        throw Error({Code::TooManySlots, qint64{limit::keySlots}});

    KeySlots byKind[std::size(slotKinds) + 1];
    for (const Value& item : items)
        byKind[kindOfSlot(item) - std::begin(slotKinds)].push_back(readSlot(item));
    KeySlots list;
    for (const KeySlots& ofKind : byKind)
        list.insert(list.end(), ofKind.begin(), ofKind.end());

    std::int64_t work = 0;
    for (const std::shared_ptr<KeySlot>& slot : list) {
        const Inspection::Slot cost = slot->describe();
        work += std::int64_t{cost.kdfMemoryKib} * cost.kdfPasses;
    }
    if (countSlots(list, Opener::Password) > limit::passwordSlots || work > limit::kdfWork)
        throw Error(Code::SlotsTooCostly);
    return list;
}

KeySlots makeSlots(const SlotRequest& order) {
    KeySlots list;
    // Backwards, so that a bad public key is refused before any hashing starts.
    for (auto kind = std::rbegin(slotKinds); kind != std::rend(slotKinds); ++kind) {
        const KeySlots made = (*kind)->make(order);
        list.insert(list.begin(), made.begin(), made.end());
    }
    return list;
}

std::size_t countSlots(const KeySlots& keySlots, Opener opener) {
    return static_cast<std::size_t>(
        std::count_if(keySlots.begin(), keySlots.end(),
                      [&](const auto& slot) { return slot->opener() == opener; }));
}

void requireSomethingToTry(const KeySlots& keySlots, const Credentials& credentials) {
    const bool password = credentials.password && !credentials.password->empty();
    if (!(password && countSlots(keySlots, Opener::Password) > 0) &&
        !(!credentials.identities.empty() && countSlots(keySlots, Opener::PrivateKey) > 0))
        throw refusal(keySlots, credentials);
}

OpenedSlots openSlots(const KeySlots& keySlots, const Credentials& credentials,
                      OperationContext& context) {
    OpenedSlots opened;
    for (const Identity& identity : credentials.identities)
        tryIdentity(opened, keySlots, identity);
    if (credentials.password && !credentials.password->empty())
        tryPasswordOnAll(opened, keySlots, nfcNormalized(*credentials.password), context);
    if (opened.fileKey.empty())
        throw refusal(keySlots, credentials);
    return opened;
}

} // namespace featherlock::extended
