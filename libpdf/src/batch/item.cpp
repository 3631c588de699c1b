#include "batch/item.h"

#include "base/faults.h"
#include "featherlock/operations.h"
#include "featherlock/paths.h"

namespace featherlock {
namespace {

Error itemNotEncrypted() {
    return {Cause::NotEncrypted, Text::tr("It is not encrypted.")};
}

/// Whether its encrypted copy lies beside it, where a check of the folder will come to it.
bool isOriginalOfNeighbour(const QString& path) {
    const QString copy = defaultOutput(path, Verb::Encrypt);
    return !path.endsWith(".encrypted.pdf", Qt::CaseInsensitive) && pathExists(copy) &&
           !isFolder(copy) && !isLink(copy);
}

} // namespace

bool writesOutput(Verb verb) {
    return verb != Verb::Verify && verb != Verb::Inspect;
}

bool foundInFolder(const BatchItem& item) {
    return !item.folder.isEmpty() && !item.listed;
}

void leaveOut(BatchItem& item, const Error& reason) {
    item.state = BatchItem::State::Skipped;
    item.leftOut = true;
    item.error = reason;
}

bool leaveOutFor(Cause cause, Verb verb, BatchItem& item) {
    if (!foundInFolder(item))
        return false;
    if (verb == Verb::Encrypt && cause == Cause::PasswordNeeded)
        leaveOut(item, {cause, Text::tr("It is already encrypted. To encrypt it again, choose the "
                                        "file itself.")});
    // A plain file does not pass a check, since it may have been put in an encrypted one's place.
    if (cause == Cause::NotEncrypted && (verb != Verb::Verify || isOriginalOfNeighbour(item.input)))
        leaveOut(item, itemNotEncrypted());
    return item.leftOut;
}

int BatchItem::exitStatus() const {
    return state == State::Done || leftOut
               ? 0
               : error.value_or(Error(Cause::Cancelled, {})).exitStatus();
}

void BatchItem::inspect(Verb verb, const Control& control) {
    const std::optional<Error> failure =
        errorFrom([&] { inspection = featherlock::inspect(input, control); });
    if (failure && (failure->cause() == Cause::NotPdf || failure->cause() == Cause::System) &&
        !isFolder(input)) {
        state = State::Failed;
        error = failure;
    }
    // A damaged file may be encrypted without showing it, so that is left to the verb.
    if (verb != Verb::Encrypt && verb != Verb::Inspect && inspection && !inspection->damaged &&
        inspection->handler == Inspection::Handler::None &&
        !leaveOutFor(Cause::NotEncrypted, verb, *this)) {
        state = State::Skipped;
        error = itemNotEncrypted();
    }
}

QString BatchSummary::text() const {
    if (listRefusal)
        return Text::tr("Nothing was written, because the list has a problem.");
    const QString whatWasDone = verb == Verb::Encrypt   ? Text::tr("%1 encrypted")
                                : verb == Verb::Decrypt ? Text::tr("%1 decrypted")
                                : verb == Verb::Verify  ? Text::tr("%1 verified")
                                : verb == Verb::Inspect ? Text::tr("%1 inspected")
                                                        : Text::tr("%1 changed");
    QStringList parts;
    for (const auto& [count, words] : {std::pair{done, whatWasDone},
                                       {failed, Text::tr("%1 failed")},
                                       {skipped, Text::tr("%1 skipped")},
                                       {cancelled, Text::tr("%1 cancelled")}})
        if (count > 0)
            parts << words.arg(count);
    return parts.isEmpty() ? Text::tr("There was nothing to do.") : parts.join(", ") + '.';
}

} // namespace featherlock
