#include "base/faults.h"
#include "featherlock/batch.h"

namespace featherlock {

void BatchItem::look(Verb verb, const Control& control) {
    const std::optional<Error> failure = errorFrom([&] { inspection = inspect(input, control); });
    if (failure && (failure->cause() == Cause::NotPdf || failure->cause() == Cause::System)) {
        state = State::Failed;
        error = failure;
    }
    // A damaged file may be encrypted without showing it, so that is left to the verb.
    if (verb != Verb::Encrypt && inspection && !inspection->damaged &&
        inspection->handler == Inspection::Handler::None) {
        state = State::Skipped;
        error = Error(Cause::NotEncrypted, Text::tr("It is not encrypted."));
    }
}

QString BatchSummary::text() const {
    if (listRefusal)
        return Text::tr("Nothing was written, because the list has a problem.");
    const QString whatWasDone = verb == Verb::Encrypt   ? Text::tr("%1 encrypted")
                                : verb == Verb::Decrypt ? Text::tr("%1 decrypted")
                                : verb == Verb::Verify  ? Text::tr("%1 verified")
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
