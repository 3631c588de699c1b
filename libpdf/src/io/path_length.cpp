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
    const auto refuse = [&](Code code, qsizetype length, const QString& what, qsizetype limit) {
        throw Error({code, length, {shownPath(what), QString::number(limit)}});
    };
    for (const QString& name : QDir::fromNativeSeparators(path).split(u'/')) {
        if (const qsizetype bytes = pathBytes(name).size(); bytes > limits->nameBytes)
            refuse(Code::NameTooManyBytes, bytes, name, limits->nameBytes);
        if (name.size() > limits->nameCharacters)
            refuse(Code::NameTooManyCharacters, name.size(), name, limits->nameCharacters);
    }
    if (const auto length = static_cast<qsizetype>(systemPath(path).native().size());
        length > limits->path)
        refuse(Code::PathTooLong, length, path, limits->path);
}

} // namespace featherlock
