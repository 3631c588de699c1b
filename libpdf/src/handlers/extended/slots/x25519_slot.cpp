#include "base/bytes.h"
#include "base/faults.h"
#include "handlers/extended/entries.h"
#include "handlers/extended/slots/key_slot.h"
#include "syntax/podofo.h"

namespace featherlock::extended {
namespace {

class X25519Slot final : public KeySlot {
public:
    explicit X25519Slot(const Dictionary& entries) : slot_{roleIn(entries), {}} {
        copyBytesAt(entries, "Key", slot_.wrapped);
    }

    X25519Slot(const Recipient& recipient, const Secret& fileKey) : slot_{FLC_ROLE_USER, {}} {
        if (!flc_recipient_wrap(&slot_, fileKey.data(), recipient.publicKey()->data()))
            throw Error({Code::PublicKeyUnusable, {recipient.toString()}});
    }

    Opener opener() const override { return Opener::PrivateKey; }

    Inspection::Slot describe() const override {
        return {QStringLiteral("x25519"), roleOf(slot_.role)};
    }

    std::optional<Secret> openWithKey(const Identity& identity) const override {
        Secret key(FLC_FILE_KEY_BYTES);
        if (!flc_recipient_unwrap(key.data(), &slot_, identity.secretKey().data()))
            return {};
        return key;
    }

    std::string text() const override {
        return DictionaryBuilder()
            .name("Type", x25519Slots.type)
            .name("Role", roleName(slot_.role))
            .bytes("Key", asText(slot_.wrapped))
            .text();
    }

private:
    flc_recipient_slot slot_;
};

KeySlots makeX25519Slots(const SlotRequest& order) {
    KeySlots list;
    for (const Recipient& recipient : order.protection.recipients)
        list.push_back(std::make_shared<X25519Slot>(recipient, order.fileKey));
    return list;
}

} // namespace

const SlotKind x25519Slots{"X25519", parseSlot<X25519Slot>, makeX25519Slots};

} // namespace featherlock::extended
