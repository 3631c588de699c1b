/// The slot of an earlier file, which could not be made anew for lack of its password or public
/// key. It gives that file's key, and so this one's.
#include "base/bytes.h"
#include "handlers/extended/entries.h"
#include "handlers/extended/slots/key_slot.h"

namespace featherlock::extended {
namespace {

class CarriedSlot final : public KeySlot {
public:
    explicit CarriedSlot(const Dictionary& entries) {
        if (Dictionary(entries["Slot"])["Type"].isName(carriedSlots.type))
            throw badEntry("Slot");
        inner_ = readSlot(entries["Slot"]);
        copyBytesAt(entries, "Seed", link_.seed);
        copyBytesAt(entries, "Key", link_.later);
        copyBytesAt(entries, "Earlier", link_.earlier);
    }

    /// One that has been carried before is unpacked first, so that saving again adds nothing.
    CarriedSlot(std::shared_ptr<KeySlot> slot, const SlotRequest& order) : inner_(std::move(slot)) {
        Secret earlier = order.earlierKey;
        if (const auto carried = std::dynamic_pointer_cast<CarriedSlot>(inner_)) {
            inner_ = carried->inner_;
            if (!flc_link_earlier(earlier.data(), &carried->link_, order.earlierKey.data()))
                throw badEntry("Earlier");
        }
        flc_link_keys(&link_, earlier.data(), order.fileKey.data());
    }

    Opener opener() const override { return inner_->opener(); }
    Inspection::Slot describe() const override { return inner_->describe(); }

    std::optional<Secret> openWithPassword(const Secret& password,
                                           PasswordHashes& hashes) const override {
        return keyAfter(inner_->openWithPassword(password, hashes));
    }

    std::optional<Secret> openWithKey(const Identity& identity) const override {
        return keyAfter(inner_->openWithKey(identity));
    }

    std::string text() const override {
        return DictionaryBuilder()
            .name("Type", carriedSlots.type)
            .serialized("Slot", inner_->text())
            .bytes("Seed", asText(link_.seed))
            .bytes("Key", asText(link_.later))
            .bytes("Earlier", asText(link_.earlier))
            .text();
    }

private:
    std::optional<Secret> keyAfter(const std::optional<Secret>& earlier) const {
        Secret key(FLC_FILE_KEY_BYTES);
        if (!earlier || !flc_link_later(key.data(), &link_, earlier->data()))
            return {};
        return key;
    }

    std::shared_ptr<KeySlot> inner_;
    flc_key_link link_{};
};

KeySlots makeCarriedSlots(const SlotRequest& order) {
    KeySlots list;
    for (const std::shared_ptr<KeySlot>& slot : order.carried)
        list.push_back(std::make_shared<CarriedSlot>(slot, order));
    return list;
}

} // namespace

const SlotKind carriedSlots{"Carried", parseSlot<CarriedSlot>, makeCarriedSlots};

} // namespace featherlock::extended
