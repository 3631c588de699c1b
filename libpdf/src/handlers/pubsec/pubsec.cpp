#include "handlers/pubsec/pubsec.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "base/limit.h"
#include "handlers/mac/pdf_mac.h"
#include "handlers/pubsec/cms.h"
#include "handlers/standard/decryptor.h"
#include "handlers/standard/digests.h"
#include "handlers/standard/entries.h"
#include "handlers/standard/standard.h"
#include "keys/private_keys.h"
#include "syntax/podofo.h"

#include <QtEndian>

#include <algorithm>

namespace featherlock::pubsec {
namespace {

constexpr std::size_t seedBytes = 20;
/// Bit 2 of the permissions allows changing the encryption, and with that everything.
constexpr std::int32_t ownerBit = 2;

/// What a CMS message holds.
struct Grant {
    Secret seed;
    std::int32_t permissions = -1;
    int group = 0;

    bool makesOwner() const { return (permissions & ownerBit) != 0; }
};

Grant grantFor(const Protection& protection, const Secret& random) {
    // Acrobat needs bit 1.
    const std::int32_t bits =
        permissionBits(protection.denied) | 1 | (protection.denied ? 0 : ownerBit);
    return {Secret(random.view().substr(0, seedBytes)),
            protection.mac ? mac::requiringMac(bits) : bits};
}

/// A filter that is not the document's own has no permissions. Without padding to go by, the
/// reserved bits are all that tells them from noise.
std::optional<Grant> grantIn(const Secret& content, bool padded) {
    if (content.size() == seedBytes && padded)
        return Grant{content};
    if (content.size() != seedBytes + 4)
        return {};
    const auto bits = qFromBigEndian<std::int32_t>(content.data() + seedBytes);
    if (!padded && bits >> 13 != 0 && bits >> 13 != -1)
        return {};
    return Grant{Secret(content.view().substr(0, seedBytes)), bits};
}

std::vector<std::string> stringsIn(const Value& recipients) {
    std::vector<std::string> strings;
    std::uint64_t total = 0;
    for (const Value& item : recipients.items()) {
        total += strings.emplace_back(item.bytes()).size();
        if (total > limit::cmsMessages || strings.size() > limit::certificates)
            throw tooManyRecipients();
    }
    return strings;
}

/// The strings of /Recipients, which before version 4 are in the dictionary itself.
std::vector<std::string> storedCmsMessages(const Dictionary& encryption) {
    std::vector<std::string> found;
    const Dictionary filters(encryption["V"].integer() >= 4 ? encryption["CF"] : Value());
    for (const Dictionary::Entry& filter : filters.entries()) {
        std::vector<std::string> own = stringsIn(Dictionary(filter.value)["Recipients"]);
        if (!own.empty() && !found.empty() && own != found)
            throw Error(Code::RecipientsDifferByPart);
        if (!own.empty())
            found = std::move(own);
    }
    if (found.empty())
        found = stringsIn(encryption["Recipients"]);
    if (found.empty())
        throw unreadableRecipients();
    return found;
}

/// A file's CMS messages, parsed. Use it only inside `withOwnOpenSslContext`.
class RecipientList {
public:
    explicit RecipientList(const std::vector<std::string>& stored) {
        for (const std::string& bytes : stored) {
            const int group = static_cast<int>(messages_.size());
            for (CertificateEntry recipient : messages_.emplace_back(bytes).recipients()) {
                recipient.group = group;
                all_.push_back(std::move(recipient));
            }
            if (all_.size() > limit::certificates)
                throw tooManyRecipients();
        }
    }

    const std::vector<CertificateEntry>& all() const { return all_; }

    /// The first CMS message that the key opens counts. It is tried for those whom its certificates
    /// do not name too: it may have come without one, or with a renewed one.
    std::optional<Grant> open(const Identity::CertificateKeys::Key& key,
                              const OperationContext& context) {
        const Owned<EVP_PKEY> parsed = fromDer(key.der.view(), d2i_AutoPrivateKey, EVP_PKEY_free);
        if (!parsed)
            throw Error(Code::OutOfMemory);
        for (const bool named : {true, false}) {
            for (CmsMessage& message : messages_) {
                for (std::size_t i = 0; i < message.recipients().size(); ++i) {
                    if (namesAny(message.recipients()[i], key.certificates) != named)
                        continue;
                    context.checkCancel();
                    namedOne_ |= named;
                    if (std::optional<Grant> grant = tryKey(message, i, parsed.get())) {
                        grant->group = static_cast<int>(&message - messages_.data());
                        return grant;
                    }
                }
            }
        }
        return {};
    }

    Error refusal(const Credentials& credentials) const {
        if (unopenable_)
            return *unopenable_;
        if (namedOne_)
            return Error(Code::CertificateKeyDoesNotFit);
        constexpr std::size_t maxShown = 3;
        QStringList names;
        for (std::size_t i = 0; i < std::min(all_.size(), maxShown); ++i)
            names << all_[i].text();
        const bool gaveKey = !credentials.identities.empty();
        Findings reasons{Finding(gaveKey ? Code::WrongCertificateKey : Code::CertificateKeyNeeded,
                                 {names.join("; ")})};
        if (all_.size() > maxShown)
            reasons << Finding(Code::MoreCertificates, static_cast<qint64>(all_.size() - maxShown));
        return Error(reasons).withCause(gaveKey || credentials.password ? Cause::WrongPassword
                                                                        : Cause::PasswordNeeded);
    }

private:
    static bool namesAny(const CertificateEntry& recipient,
                         const std::vector<Certificate>& certificates) {
        return std::ranges::any_of(certificates,
                                   [&](const Certificate& c) { return c.isNamedBy(recipient); });
    }

    std::optional<Grant> tryKey(CmsMessage& message, std::size_t recipient, EVP_PKEY* key) {
        // Another group's cipher must not keep this key's holder out.
        if (std::optional<Error> error = errorFrom([&] { message.requireKnownCipher(); })) {
            unopenable_ = std::move(error);
            return {};
        }
        const std::optional<Secret> content = message.open(recipient, key);
        return content ? grantIn(*content, message.hasPadding()) : std::nullopt;
    }

    std::vector<CmsMessage> messages_;
    std::vector<CertificateEntry> all_;
    bool namedOne_ = false;
    std::optional<Error> unopenable_;
};

/// ISO 32000-2, 7.6.5.3. The CMS messages go into it, so no byte of them can be changed unnoticed.
Secret fileKeyFrom(const Secret& seed, const std::vector<std::string>& messages,
                   std::size_t keyBytes, bool clearMetadata) {
    std::string rest;
    for (const std::string& message : messages)
        rest += message;
    if (clearMetadata)
        rest += "\xFF\xFF\xFF\xFF";
    const standard::Digest hash(keyBytes == 32 ? "SHA256" : "SHA1", {seed.view(), rest});
    return Secret(hash.view().substr(0, keyBytes));
}

Access accessBy(const Grant& grant, const Dictionary& encryption) {
    const standard::CryptFilters filters(encryption);
    const Secret key =
        fileKeyFrom(grant.seed, storedCmsMessages(encryption), filters.keyBytes(),
                    !filters.encryptsMetadata() && !filters.coversAttachmentsAlone());
    const bool s3 = encryption["SubFilter"].isName("adbe.pkcs7.s3"); // It has revision 2's bits.
    return {.decryptor = standard::makeDecryptor(filters, key, {.checked = false}),
            .role = grant.makesOwner() ? Role::Owner : Role::User,
            .denied = grant.makesOwner() ? Permissions()
                                         : standard::deniedIn(s3 ? 2 : 3, grant.permissions),
            .certificateGroup = grant.group,
            .fileKey = key,
            .requiresMac = key.size() == 32 && mac::isRequiredBy(grant.permissions)};
}

std::string dictionaryFor(const std::string& message, const std::string& macSalt) {
    DictionaryBuilder filter;
    filter.name("CFM", "AESV3")
        .name("AuthEvent", "DocOpen")
        .integer("Length", 256)
        .serialized("EncryptMetadata", " true")
        .serialized("Recipients", '[' + hexString(message) + ']');
    DictionaryBuilder dictionary;
    dictionary.name("Filter", "Adobe.PubSec")
        .name("SubFilter", "adbe.pkcs7.s5")
        .integer("V", 5)
        .integer("Length", 256)
        .dictionary("CF", DictionaryBuilder().dictionary("DefaultCryptFilter", filter))
        .name("StmF", "DefaultCryptFilter")
        .name("StrF", "DefaultCryptFilter");
    if (!macSalt.empty())
        dictionary.bytes("KDFSalt", macSalt);
    return dictionary.text();
}

} // namespace

bool handles(const Dictionary& encryption) {
    const std::string format = encryption["SubFilter"].name();
    return format == "adbe.pkcs7.s3" || format == "adbe.pkcs7.s4" || format == "adbe.pkcs7.s5";
}

void describe(const Dictionary& encryption, Inspection& inspection) {
    const standard::CryptFilters filters(encryption);
    inspection.revision = static_cast<int>(filters.version());
    standard::describeCipher(filters, filters.version() >= 5, inspection);
    try {
        const std::vector<std::string> stored = storedCmsMessages(encryption);
        withOwnOpenSslContext([&] { inspection.certificateEntries = RecipientList(stored).all(); });
    } catch (const Error& error) {
        // Opening the file will say the same.
        if (error.cause() != Cause::Damaged && error.cause() != Cause::Unsupported)
            throw;
        inspection.damaged |= error.cause() == Cause::Damaged;
    }
}

std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& random) {
    const Grant grant = grantFor(protection, random);
    Secret content(seedBytes + 4);
    std::copy_n(grant.seed.data(), seedBytes, content.data());
    qToBigEndian(grant.permissions, content.data() + seedBytes);
    std::vector<Certificate> distinct;
    for (const Recipient& recipient : protection.recipients) {
        if (std::ranges::count(distinct, *recipient.certificate()) == 0)
            distinct.push_back(*recipient.certificate());
    }
    std::string message;
    withOwnOpenSslContext([&] { message = sealCmsMessage(content, distinct); });
    if (message.size() > limit::cmsMessages)
        throw tooManyRecipients();

    standard::AesKeySetup keying;
    keying.fileKey = fileKeyFrom(grant.seed, {message}, 32, false);
    keying.macSalt = protection.mac ? randomBytes(mac::saltBytes) : "";
    keying.dictionary = dictionaryFor(message, keying.macSalt);
    return standard::makeAesEncryptor([keying](std::string_view /*fileId*/) { return keying; });
}

Access unlock(const Dictionary& encryption, const Credentials& credentials,
              const OperationContext& context) {
    if (const std::int64_t version = encryption["V"].integer().value_or(0);
        version == 3 || version > 6)
        throw Error({Code::CertificateVersionUnsupported, {QString::number(version)}});
    const std::vector<std::string> stored = storedCmsMessages(encryption);
    Grant best;
    withOwnOpenSslContext([&] {
        RecipientList list(stored);
        for (const Identity& identity : credentials.identities) {
            if (!identity.certificateKeys())
                continue;
            for (const Identity::CertificateKeys::Key& key : identity.certificateKeys()->keys) {
                const bool settled = !best.seed.empty() && best.makesOwner();
                const std::optional<Grant> grant = settled ? std::nullopt : list.open(key, context);
                if (grant && (best.seed.empty() || grant->makesOwner()))
                    best = *grant;
            }
        }
        if (best.seed.empty())
            throw list.refusal(credentials);
    });
    return accessBy(best, encryption);
}

Access reopen(const Dictionary& encryption, const Protection& protection, const Secret& random) {
    return accessBy(grantFor(protection, random), encryption);
}

} // namespace featherlock::pubsec
