#include "flow/unlock.h"

#include "base/faults.h"
#include "flow/unlock_standard.h"
#include "handlers/extended/key_slots.h"
#include "handlers/extended/reader.h"
#include "plan/document_plan.h"
#include "security/access.h"

namespace featherlock {

Unlocked unlockWithKey(const Input& input, const Secret& fileKey, VerbCall& call) {
    const Stopwatch parsing(call.timings.parsing);
    const auto [parameters, document] = extended::readDocument(input.source, fileKey, call);
    Unlocked unlocked;
    unlocked.denied = deniedBy(parameters.permissions);
    unlocked.envelope = parameters.wholeFile;
    if (parameters.wholeFile) {
        const StreamData& file = document->streams.front().data;
        const auto plan = std::make_shared<Plan>(document->decryptor, document);
        plan->appendData(file, file.length, 0);
        unlocked.plain = plan;
    } else {
        unlocked.plain = planDocument(document, nullptr, call);
    }
    return unlocked;
}

Unlocked unlock(const Input& input, const Credentials& credentials, VerbCall& call) {
    switch (input.inspection.handler) {
    case Inspection::Handler::Extended: {
        const extended::FileKey key = extended::openSlots(
            extended::readParameters(*input.source).keySlots, credentials, call);
        Unlocked unlocked = unlockWithKey(input, key.bytes, call);
        unlocked.role = key.role;
        return unlocked;
    }
    case Inspection::Handler::Standard:
        return unlockStandard(input, credentials, call);
    case Inspection::Handler::Foreign:
        throw Error(Cause::Unsupported,
                    Text::tr("The file uses the security handler \"%1\", which Featherlock does "
                             "not have. Open it in the program that encrypted it.")
                        .arg(input.inspection.filter));
    case Inspection::Handler::None:
        break;
    }
    throw input.unreadable.value_or(
        Error(Cause::NotEncrypted, Text::tr("The file is not encrypted. It opens as it is.")));
}

void requireFullAccess(const Unlocked& unlocked, const Credentials& credentials) {
    if (unlocked.role == Role::User && unlocked.denied && !credentials.ignorePermissions)
        throw Error(
            Cause::NotPermitted,
            (QStringList(Text::tr("The file's owner has restricted it. Use the owner password.")) +
             unlocked.notices)
                .join(' '));
}

Error cannotShowTampering(const Inspection& inspection) {
    return {Cause::Unsupported,
            Text::tr("%1 cannot show tampering, so there is nothing to verify. ASCON and Xoodyak "
                     "can.")
                .arg(inspection.handler == Inspection::Handler::None
                         ? Text::tr("A file that is not encrypted")
                         : inspection.cipherTitle)};
}

} // namespace featherlock
