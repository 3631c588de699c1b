#include "handlers/extended/recipient_list.h"

#include "base/bytes.h"

#include <flcrypt/slot.h>

namespace featherlock::extended {
namespace {

/// So that the list's size tells little of the names.
constexpr std::size_t listPadding = 256;

} // namespace

std::string sealRecipients(const Recipients& recipients, const Secret& fileKey) {
    if (recipients.empty())
        return {};
    // `checkProtection` keeps the count and each name's size within a byte.
    std::string list(1, static_cast<char>(recipients.size()));
    for (const Recipient& recipient : recipients) {
        const std::string name = recipient.name.toUtf8().toStdString();
        ((list += asText(*recipient.publicKey())) += static_cast<char>(name.size())) += name;
    }
    const std::size_t size = (list.size() + listPadding - 1) / listPadding * listPadding;
    list.resize(size + FLC_LIST_TAG_BYTES);
    flc_recipient_list_seal(asBytes(list.data()), size, fileKey.data());
    return list;
}

Recipients openRecipients(std::string sealed, const Secret& fileKey) {
    if (sealed.size() <= FLC_LIST_TAG_BYTES)
        return {};
    std::string_view rest(sealed.data(), sealed.size() - FLC_LIST_TAG_BYTES);
    if (!flc_recipient_list_open(asBytes(sealed.data()), rest.size(), fileKey.data()))
        return {};

    const std::size_t count = static_cast<std::uint8_t>(rest.front());
    Recipients recipients;
    rest.remove_prefix(1);
    while (recipients.size() < count) {
        constexpr std::size_t lead = FLC_X25519_BYTES + 1;
        if (rest.size() < lead)
            return {};
        const std::size_t size = static_cast<std::uint8_t>(rest[lead - 1]);
        if (rest.size() < lead + size)
            return {};
        Recipient::PublicKey key;
        std::copy_n(asBytes(rest.data()), key.size(), key.begin());
        recipients.emplace_back(
            key, QString::fromUtf8(rest.data() + lead, static_cast<qsizetype>(size)));
        rest.remove_prefix(lead + size);
    }
    return recipients;
}

} // namespace featherlock::extended
