#include "featherlock/protection.h"

#include "base/faults.h"
#include "base/limit.h"
#include "envelope/cover_note.h"
#include "handlers/passwords.h"

#include <algorithm>

namespace featherlock {
namespace {

using Field = Problem::Field;

class ProtectionCheck {
public:
    explicit ProtectionCheck(const Protection& protection)
        : wish_(protection), extended_(cipherInfo(protection.cipher).extended) {}

    std::vector<Problem> run() {
        checkOptions();
        if (!wish_.certificates.empty()) {
            checkCertificates();
            checkDenials();
            return std::move(problems_);
        }
        checkPresence();
        checkDenials();
        const std::optional<Secret> user = bytesOf(wish_.userPassword, Field::UserPassword);
        const std::optional<Secret> owner = bytesOf(wish_.ownerPassword, Field::OwnerPassword);
        if (wish_.denied && (!wish_.ownerPassword || (owner && owner == user)))
            refuse(Field::OwnerPassword, Text::tr("Restrictions need an owner password that "
                                                  "differs from the user password."));
        return std::move(problems_);
    }

private:
    void refuse(Field field, const QString& text) { problems_.push_back({field, true, text}); }
    void warn(Field field, const QString& text) { problems_.push_back({field, false, text}); }

    void checkOptions() {
        if (!extended_ && wish_.envelope)
            refuse(Field::Envelope, Text::tr("An envelope needs ASCON or Xoodyak."));
        if (!extended_ && !wish_.recipients.empty() && wish_.certificates.empty())
            refuse(Field::Recipients, Text::tr("Recipients' keys need ASCON or Xoodyak."));
        if (constexpr std::size_t most = limit::keySlots - 2; wish_.recipients.size() > most)
            refuse(Field::Recipients, Text::tr("A file can have at most %1 recipients.").arg(most));
        if (std::ranges::any_of(wish_.recipients, [](const Recipient& recipient) {
                return recipient.name.toUtf8().size() > limit::recipientNameBytes;
            }))
            refuse(Field::Recipients,
                   Text::tr("A recipient's name can have at most %1 bytes. Shorten it.")
                       .arg(limit::recipientNameBytes));
        if (wish_.kdfMemoryMib < Protection::leastKdfMemoryMib ||
            wish_.kdfMemoryMib > Protection::mostKdfMemoryMib)
            refuse(Field::KdfMemory, Text::tr("Password hashing takes from %1 to %2 MiB of memory.")
                                         .arg(Protection::leastKdfMemoryMib)
                                         .arg(Protection::mostKdfMemoryMib));
    }

    void checkCertificates() {
        const std::vector<Certificate>& list = wish_.certificates;
        if (!wish_.recipients.empty())
            refuse(Field::Recipients,
                   Text::tr("Certificates cannot be mixed with Featherlock's keys in one file. "
                            "Make a copy for each kind."));
        if (wish_.cipher != Cipher::Aes256)
            refuse(Field::Recipients, Text::tr("Certificates need AES-256. Choose that cipher."));
        if (wish_.userPassword || wish_.ownerPassword)
            refuse(wish_.userPassword ? Field::UserPassword : Field::OwnerPassword,
                   Text::tr("Passwords cannot be mixed with certificates in one file. Leave out "
                            "the passwords, or make a copy for each kind."));
        if (list.size() > limit::certificates)
            return refuse(
                Field::Recipients,
                Text::tr("A file can have at most %1 certificates.").arg(limit::certificates));
        for (auto one = list.begin(); one != list.end(); ++one) {
            if (const QString objection = one->objection(); !objection.isEmpty())
                refuse(Field::Recipients, objection);
            const auto twin = std::find_if(list.begin(), one, [&](const Certificate& other) {
                return other.isNamedBy(one->asRecipient()) && other != *one;
            });
            if (twin != one)
                refuse(Field::Recipients,
                       Text::tr("The certificates of %1 and %2 have the same issuer and serial "
                                "number, so readers cannot tell them apart. Leave one out.")
                           .arg(twin->name(), one->name()));
        }
        if (wish_.denied)
            warn(Field::Denied, Text::tr("With certificates there is no owner password: the "
                                         "restrictions bind every recipient, you too."));
    }

    void checkPresence() {
        const bool hasUsers = wish_.userPassword || (extended_ && !wish_.recipients.empty());
        const bool ownerAlone = extended_ && wish_.ownerPassword && !wish_.denied;
        if (!hasUsers && !ownerAlone)
            refuse(Field::UserPassword, Text::tr("A user password is needed."));
        if (wish_.userPassword && wish_.userPassword->empty()) {
            if (!extended_ && wish_.denied)
                warn(Field::UserPassword,
                     Text::tr("With an empty user password anyone can open the file, and only "
                              "readers that choose to will obey the restrictions."));
            else
                refuse(Field::UserPassword,
                       Text::tr("The user password is empty, which would protect nothing."));
        }
        if (wish_.ownerPassword && wish_.ownerPassword->empty())
            refuse(Field::OwnerPassword,
                   Text::tr("The owner password is empty. Type one, or leave it out."));
    }

    void checkDenials() {
        const Permissions added = effectiveDenials(wish_.denied) & ~wish_.denied;
        if (added.testFlag(Permission::Annotate))
            warn(Field::Denied, Text::tr("Adding comments is denied too, since a reader lets "
                                         "whoever may comment fill in forms."));
        if (added.testFlag(Permission::Modify))
            warn(Field::Denied, Text::tr("Changing the content is denied too, since a reader lets "
                                         "whoever may change it rearrange pages."));
    }

    /// What the handler will make of the password, if it can hold it.
    std::optional<Secret> bytesOf(const std::optional<Password>& password, Field field) {
        if (!password || password->empty())
            return {};
        if (password->utf8().size() > limit::passwordBytes) {
            refuse(field, Text::tr("A password can have at most 64 KiB."));
            return {};
        }
        if (extended_)
            return composed(*password);
        const bool aes256 = wish_.cipher == Cipher::Aes256;
        std::optional<Secret> bytes = aes256 ? saslPrepared(*password) : pdfDocEncoded(*password);
        const QString which = field == Field::UserPassword ? Text::tr("The user password")
                                                           : Text::tr("The owner password");
        if (!aes256 && !bytes)
            refuse(field, Text::tr("%1 has characters outside PDFDocEncoding (Western European), "
                                   "which AES-128 cannot hold. Choose AES-256 or ASCON.")
                              .arg(which));
        else if (!aes256 && bytes->size() > 32)
            refuse(field, Text::tr("%1 is over the 32 bytes that AES-128 can hold. Shorten it, or "
                                   "choose AES-256 or ASCON.")
                              .arg(which));
        else if (!bytes || bytes->empty())
            refuse(field, Text::tr("%1 has control or invisible characters, or mixed writing "
                                   "directions, which AES-256 cannot hold (SASLprep). Change it, "
                                   "or choose ASCON.")
                              .arg(which));
        else if (bytes->size() > 127)
            refuse(field, Text::tr("%1 is over the 127 bytes that AES-256 can hold. Shorten it, or "
                                   "choose ASCON.")
                              .arg(which));
        else if (aes256 && *bytes != password->utf8())
            warn(field, Text::tr("%1 was changed by SASLprep, as AES-256 requires. A reader that "
                                 "skips that step may not accept it as typed.")
                            .arg(which));
        else if (!aes256 && bytes != latin1Encoded(*password))
            warn(field, Text::tr("%1 has a character outside Latin-1, such as the euro sign, a "
                                 "dash or a curly quote. With AES-128, many readers (Chrome, Edge, "
                                 "Okular, Evince) will call it wrong. Choose AES-256.")
                            .arg(which));
        return bytes;
    }

    const Protection& wish_;
    bool extended_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> checkProtection(const Protection& protection) {
    std::vector<Problem> problems = ProtectionCheck(protection).run();
    if (const auto problem = envelope::checkCoverNote(protection))
        problems.push_back(*problem);
    return problems;
}

} // namespace featherlock
