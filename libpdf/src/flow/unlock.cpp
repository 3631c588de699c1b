#include "flow/unlock.h"

#include "base/faults.h"
#include "document/loader.h"
#include "document/qpdf.h"
#include "handlers/extended/key_slots.h"
#include "handlers/extended/reader.h"
#include "handlers/standard/standard.h"
#include "plan/document_plan.h"

namespace featherlock {
namespace {

Unlocked unlockStrictly(const Input& input, const Xref& xref, const std::vector<Secret>& spellings,
                        Job& job) {
    Access access;
    {
        const Stopwatch hashing(job.timings.passwordHashing);
        access =
            standard::unlock(Dictionary(input.encryption), Dictionary(xref.trailer), spellings);
    }
    const Stopwatch parsing(job.timings.parsing);
    const auto document = loadDocument(input.source, xref, access.decryptor, job);
    return {.plain = planDocument(document, nullptr, job),
            .role = access.role,
            .denied = access.denied,
            .losesSignature = document->hasSignature};
}

Unlocked unlockStandard(const Input& input, const Credentials& credentials, Job& job) {
    const std::vector<Secret> spellings =
        standard::spellings(credentials.password, input.inspection.revision);
    bool damaged = input.inspection.damaged;
    try {
        if (input.xref)
            return unlockStrictly(input, *input.xref, spellings, job);
    } catch (const NotStrict& fault) {
        damaged = fault.cause() == Cause::Damaged;
    }
    const Stopwatch parsing(job.timings.parsing);
    const Rewritten rewritten = rewriteByQpdf(input.source, spellings, job);
    return {.plain = Plan::copyOf(rewritten.source),
            .role = rewritten.role,
            .denied = input.inspection.denied,
            .repaired = damaged || rewritten.repaired,
            .losesSignature = loadRewritten(rewritten.source, job)->hasSignature};
}

} // namespace

Unlocked unlockWithKey(const Input& input, const Secret& fileKey, Job& job) {
    const Stopwatch parsing(job.timings.parsing);
    const auto [parameters, document] = extended::readDocument(input.source, fileKey, job);
    Unlocked unlocked;
    unlocked.denied = deniedBy(parameters.permissions);
    unlocked.envelope = parameters.wholeFile;
    if (parameters.wholeFile) {
        const StreamData& file = document->streams.front().data;
        const auto plan = std::make_shared<Plan>(document->decryptor, document);
        plan->appendData(file, file.length, 0);
        unlocked.plain = plan;
    } else {
        unlocked.plain = planDocument(document, nullptr, job);
    }
    return unlocked;
}

Unlocked unlock(const Input& input, const Credentials& credentials, Job& job) {
    switch (input.inspection.handler) {
    case Inspection::Handler::Extended: {
        const extended::FileKey key =
            extended::openSlots(extended::readParameters(*input.source).keySlots, credentials, job);
        Unlocked unlocked = unlockWithKey(input, key.bytes, job);
        unlocked.role = key.role;
        return unlocked;
    }
    case Inspection::Handler::Standard:
        try {
            return unlockStandard(input, credentials, job);
        } catch (const Error& error) {
            throw error.cause() == Cause::WrongPassword ? passwordRefused(credentials) : error;
        }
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
        throw Error(Cause::NotPermitted,
                    Text::tr("The file's owner has restricted it. Use the owner password."));
}

bool opensWithoutPassword(const Input& input, Job& job) {
    try {
        try {
            if (input.xref) {
                standard::unlock(Dictionary(input.encryption), Dictionary(input.xref->trailer),
                                 {Secret()});
                return true;
            }
        } catch (const NotStrict&) {
            // Left to libqpdf, below.
        }
        rewriteByQpdf(input.source, {Secret()}, job);
        return true;
    } catch (const Error& error) {
        if (error.cause() == Cause::System)
            throw;
        return false;
    }
}

Error cannotShowTampering(const Inspection& inspection) {
    return {Cause::Unsupported,
            Text::tr("%1 cannot show tampering, so there is nothing to verify. ASCON and Xoodyak "
                     "can.")
                .arg(inspection.handler == Inspection::Handler::None
                         ? Text::tr("A file that is not encrypted")
                         : inspection.cipherTitle)};
}

QString repairNotice() {
    return Text::tr("The file was damaged, and has been repaired. Look through the result before "
                    "you discard the original.");
}

} // namespace featherlock
