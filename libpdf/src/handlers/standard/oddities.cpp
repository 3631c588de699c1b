#include "handlers/standard/oddities.h"

#include "base/faults.h"

namespace featherlock::standard {

QStringList Oddities::judge(KeyTrust key, bool attachmentsAlone) const {
    const std::uint64_t sound = count(Found::Ciphertext) + count(Found::StrayBytes);
    const std::uint64_t unsound =
        count(Found::Unpadded) + count(Found::CutShort) + count(Found::BadTag);
    const std::uint64_t clear =
        count(Found::ClearString) + count(Found::ClearStream) + count(Found::ClearMetadata);
    if (key.secret && clear != 0 && sound + unsound == 0)
        refuseAsUnprotected();
    if (!key.checked && unsound > sound)
        throw Error(Cause::Damaged,
                    Text::tr("The file is damaged: the password or private key is right, but the "
                             "key that it gives does not fit the data. Get another "
                             "copy of it."));

    QStringList notices;
    const auto say = [&](Found found, const QString& text) {
        if (count(found) != 0)
            notices << text;
    };
    if (attachmentsAlone && sound + unsound != 0) {
        notices << Text::tr("Only the file's attachments were encrypted. Anyone could have read "
                            "or replaced its pages.");
    } else {
        say(Found::ClearStream,
            Text::tr("Some of the file's streams (pages, images, fonts or attachments) were not "
                     "encrypted, and are kept as they were. Anyone could have read or replaced "
                     "them."));
        say(Found::ClearString,
            Text::tr("Some of the file's strings (such as its title, comments or form values) "
                     "were not encrypted, and are kept as they were. Anyone could have read or "
                     "replaced them."));
    }
    say(Found::StrayBytes, Text::tr("Some encrypted streams had stray bytes after their end, such "
                                    "as a line end. Those bytes were left out."));
    say(Found::IvAlone, Text::tr("Some encrypted strings or streams held an initialisation vector "
                                 "and no data. They were taken as empty."));
    say(Found::Unpadded,
        Text::tr("Some encrypted strings or streams lack the padding that marks their end. All of "
                 "their bytes were kept, and the last few may be noise."));
    say(Found::CutShort, Text::tr("Some encrypted streams are cut short, and their last bytes "
                                  "cannot be decrypted. Look through the result, and keep the "
                                  "original."));
    say(Found::KeyGuessed, Text::tr("The file's key has an irregular length, and some short "
                                    "strings may have come out as noise. Keep the original."));
    return notices;
}

void refuseAsUnprotected() {
    throw Error(
        Cause::Damaged,
        Text::tr("The file asks for a password or key, but nothing in it is encrypted, so anyone "
                 "could have made it. Ask its sender for another copy."));
}

} // namespace featherlock::standard
