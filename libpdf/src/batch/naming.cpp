#include "batch/naming.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/system.h"

#include <QDir>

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

Direction directionOf(Verb verb) {
    return verb == Verb::Encrypt ? Direction::Encrypt : Direction::Decrypt;
}

QString nameOf(const QString& path) {
    return QDir::fromNativeSeparators(path).section(u'/', -1);
}

QString documentOfPage(const QString& path) {
    return path.endsWith(".encrypted.html", Qt::CaseInsensitive) ? path.chopped(4) + "pdf"
                                                                 : QString();
}

QString folderOf(const QString& path) {
    const std::filesystem::path folder = systemPath(path).parent_path();
    return folder.empty() ? QStringLiteral(".") : fromSystemPath(folder);
}

QString inFolder(const QString& folder, const QString& name) {
    return fromSystemPath(systemPath(folder) / systemPath(name));
}

void makeFolder(const QString& folder) {
    std::error_code failure;
    std::filesystem::create_directories(systemPath(folder), failure);
    if (failure)
        throw Error(
            Cause::System,
            Text::tr("The folder %1 cannot be made. Choose another place.").arg(shownPath(folder)));
}

QString unusedName(const QString& taken, const QSet<QString>& reserved) {
    const QString ending = fromSystemPath(systemPath(taken).extension());
    for (int number = 2;; ++number) {
        const QString name =
            taken.chopped(ending.size()) + QStringLiteral(" (%1)").arg(number) + ending;
        if (!pathExists(name) && !isLink(name) && !reserved.contains(placeOf(name)))
            return name;
    }
}

QString defaultOutput(const QString& input, Direction direction, const QString& folder) {
    const QString fileName = nameOf(input);
    const QString document = documentOfPage(fileName);
    QString name = document.isEmpty() ? fileName : document;
    const auto dropEnding = [&](QLatin1String ending) {
        if (name.endsWith(ending, Qt::CaseInsensitive) && name.size() > ending.size())
            name.chop(ending.size());
    };
    dropEnding(QLatin1String(".pdf"));
    const bool encrypting = direction == Direction::Encrypt;
    dropEnding(QLatin1String(encrypting ? ".decrypted" : ".encrypted"));
    name += QLatin1String(encrypting ? ".encrypted.pdf" : ".decrypted.pdf");
    return folder.isEmpty() ? input.chopped(fileName.size()) + name : inFolder(folder, name);
}

Error outputOfAnother(const QString& output) {
    return {Cause::System,
            Text::tr("Its output, %1, is also that of another file. Choose another name or folder.")
                .arg(shownPath(output))};
}

std::vector<std::optional<Error>> findClashes(const std::vector<Files>& jobs) {
    QSet<QString> inputs;
    for (const Files& job : jobs)
        inputs << placeOf(job.input);
    QSet<QString> outputs;
    std::vector<std::optional<Error>> clashes;
    for (const Files& job : jobs) {
        const QString place = placeOf(job.output);
        const QString shown = shownPath(job.output);
        std::optional<Error>& clash = clashes.emplace_back();
        if (!job.inPlace && inputs.contains(place))
            clash.emplace(Cause::System,
                          Text::tr("Its output, %1, is also an input, which is never "
                                   "replaced. Choose another name or folder.")
                              .arg(shown));
        else if (outputs.contains(place))
            clash = outputOfAnother(job.output);
        outputs << place;
    }
    return clashes;
}

} // namespace featherlock
