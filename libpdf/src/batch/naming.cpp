#include "batch/naming.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/system.h"

namespace featherlock {

QString placeOf(const QString& path) {
    std::error_code unreadable;
    const std::filesystem::path target =
        std::filesystem::absolute(systemPath(system::linkTarget(path)), unreadable);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(target, unreadable);
    QString place = fromSystemPath(unreadable ? target : resolved);
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    place = place.normalized(QString::NormalizationForm_C).toCaseFolded();
#endif
    return place;
}

void makeFolder(const QString& folder) {
    std::error_code failure;
    std::filesystem::create_directories(systemPath(folder), failure);
    if (failure)
        throw Error(
            Cause::System,
            Text::tr("The folder %1 cannot be made. Choose another place.").arg(shownPath(folder)));
}

QString unusedName(const QString& wanted, const QSet<QString>& reserved) {
    const QString ending = fromSystemPath(systemPath(wanted).extension());
    for (int number = 1;; ++number) {
        const QString name = number == 1 ? wanted
                                         : wanted.chopped(ending.size()) +
                                               QStringLiteral(" (%1)").arg(number) + ending;
        if (!pathExists(name) && !isLink(name) && !reserved.contains(placeOf(name)))
            return name;
    }
}

} // namespace featherlock
