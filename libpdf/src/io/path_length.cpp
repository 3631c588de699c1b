#include "io/path_length.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/system.h"

#include <QDir>

namespace featherlock {

void throwIfTooLong(const QString& path) {
    const std::optional<system::LengthLimits> limits = system::limitsThatRefuse(path);
    if (!limits)
        return;
    const auto refuse = [&](const QString& sentence, const QString& what, qsizetype limit) {
        throw Error(Cause::System, sentence.arg(shownPath(what), QString::number(limit)));
    };
    for (const QString& name : QDir::fromNativeSeparators(path).split(u'/')) {
        if (const qsizetype bytes = pathBytes(name).size(); bytes > limits->nameBytes)
            refuse(Text::tr("The name %1 is too long: it has %n bytes, and this disk allows %2. "
                            "Choose a shorter name.",
                            nullptr, static_cast<int>(bytes)),
                   name, limits->nameBytes);
        if (name.size() > limits->nameCharacters)
            refuse(Text::tr("The name %1 is too long: it has %n characters, and this disk allows "
                            "%2. Choose a shorter name.",
                            nullptr, static_cast<int>(name.size())),
                   name, limits->nameCharacters);
    }
    if (const auto length = static_cast<qsizetype>(systemPath(path).native().size());
        length > limits->path)
        refuse(Text::tr("The path %1 is too long: its length is %n, and this system allows %2. "
                        "Choose a folder with a shorter path.",
                        nullptr, static_cast<int>(length)),
               path, limits->path);
}

} // namespace featherlock
