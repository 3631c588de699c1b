#include "flow/unlock.h"

#include "base/faults.h"
#include "flow/integrity.h"
#include "flow/unlock_standard.h"
#include "handlers/extended/reader.h"
#include "handlers/extended/recipient_list.h"
#include "handlers/pubsec/pubsec.h"
#include "plan/document_plan.h"
#include "security/access.h"

namespace featherlock {
namespace {

bool gavePassword(const Credentials& credentials) {
    return credentials.password && !credentials.password->empty();
}

Unlocked unlockedFrom(const extended::Authenticated& authenticated, const Secret& fileKey,
                      VerbCall& call) {
    const Stopwatch parsing(call.timings.parsing);
    const auto& [parameters, document] = authenticated;
    Unlocked unlocked;
    unlocked.denied = deniedBy(parameters.permissions);
    unlocked.envelope = parameters.wholeFile;
    unlocked.keyring = {fileKey, parameters.text()};
    if (parameters.wholeFile) {
        const StreamData& file = document->streams.front().data;
        const auto plan = std::make_shared<Plan>(document->decryptor, document);
        plan->appendData(file, file.length, 0);
        unlocked.plain = plan;
    } else {
        unlocked.plain = planDocument(document, nullptr, call);
    }
    unlocked.recipients = extended::openRecipients(parameters.sealedRecipients, fileKey);
    // Nobody gains access by being listed without a slot.
    if (unlocked.recipients.size() >
        extended::countSlots(parameters.keySlots, extended::KeySlot::Opener::PrivateKey))
        unlocked.recipients.clear();
    return unlocked;
}

Unlocked unlockExtended(const Input& input, const Credentials& credentials, VerbCall& call) {
    extended::requireSomethingToTry(extended::readParameters(*input.source).keySlots, credentials);
    extended::OpenedSlots opened;
    const auto keyFor = [&](const extended::Parameters& parameters) {
        opened = extended::openSlots(parameters.keySlots, credentials, call);
        return opened.fileKey;
    };
    const extended::Authenticated read = extended::readDocument(input.source, keyFor, call);
    Unlocked unlocked = unlockedFrom(read, opened.fileKey, call);
    unlocked.role = opened.role;
    unlocked.alsoUserPassword = opened.ownerPassword && opened.userPassword;
    if (unlocked.recipients.empty())
        unlocked.recipients = opened.users;

    if (opened.ownerPassword || opened.userPassword)
        unlocked.passwordRole = opened.ownerPassword ? Role::Owner : Role::User;
    else if (gavePassword(credentials))
        unlocked.findings << Code::PasswordUnused;
    if (!opened.byKey && !credentials.identities.empty())
        unlocked.findings << Code::KeyUnused;
    return unlocked;
}

Unlocked unlockByCertificate(const Input& input, const Credentials& credentials, VerbCall& call) {
    const Access access = pubsec::unlock(Dictionary(input.layout.encryption), credentials, call);
    Unlocked unlocked = unlockChecked(input, access, call);
    unlocked.byCertificate = true;
    unlocked.certificateGroup = access.certificateGroup;
    if (gavePassword(credentials))
        unlocked.findings << Code::PasswordUnused;
    return unlocked;
}

} // namespace

Unlocked unlockWithKey(const Input& input, const Protection& protection, const Secret& fileKey,
                       VerbCall& call) {
    if (!protection.certificates.empty())
        return unlockChecked(
            input, pubsec::reopen(Dictionary(input.layout.encryption), protection, fileKey), call);
    return unlockedFrom(extended::readDocument(input.source, fileKey, call), fileKey, call);
}

Unlocked unlock(const Input& input, const Credentials& credentials, VerbCall& call) {
    switch (input.inspection.handler) {
    case Inspection::Handler::Extended:
        return unlockExtended(input, credentials, call);
    case Inspection::Handler::Standard:
        return unlockStandard(input, credentials, call);
    case Inspection::Handler::Certificates:
        return unlockByCertificate(input, credentials, call);
    case Inspection::Handler::Foreign:
        throw Error(Cause::Unsupported,
                    Text::tr("The file uses the security handler \"%1\", which Featherlock does "
                             "not have. Open it in the program that encrypted it.")
                        .arg(input.inspection.filter));
    case Inspection::Handler::None:
        break;
    }
    throw input.unreadable.value_or(notEncrypted());
}

Error notEncrypted() {
    return {Cause::NotEncrypted, Text::tr("The file is not encrypted. It opens as it is.")};
}

} // namespace featherlock
