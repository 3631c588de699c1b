#include "featherlock/batch.h"

#include "base/faults.h"
#include "io/input_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <filesystem>

namespace featherlock {
namespace {

/// The same for two names of one place, whether or not a file is there yet.
QString placeOf(const QString& path) {
    const QFileInfo info(diskPath(path));
    const QFileInfo target(info.isSymLink() ? info.symLinkTarget() : info.absoluteFilePath());
    std::error_code unreadable;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(target.filesystemFilePath(), unreadable);
    QString place = (unreadable ? target : QFileInfo(resolved)).filePath();
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    place = place.normalized(QString::NormalizationForm_C).toCaseFolded();
#endif
    return place;
}

} // namespace

QString defaultOutput(const QString& input, Direction direction, const QString& folder) {
    const QString fileName = QFileInfo(diskPath(input)).fileName();
    QString name = fileName;
    const auto dropEnding = [&](QLatin1String ending) {
        if (name.endsWith(ending, Qt::CaseInsensitive) && name.size() > ending.size())
            name.chop(ending.size());
    };
    dropEnding(QLatin1String(".pdf"));
    const bool encrypting = direction == Direction::Encrypt;
    dropEnding(QLatin1String(encrypting ? ".decrypted" : ".encrypted"));
    name += QLatin1String(encrypting ? ".encrypted.pdf" : ".decrypted.pdf");
    return folder.isEmpty() ? input.chopped(fileName.size()) + name
                            : QDir(diskPath(folder)).filePath(diskPath(name));
}

std::vector<std::optional<Error>> findClashes(const std::vector<Files>& jobs) {
    QSet<QString> inputs;
    for (const Files& job : jobs)
        inputs << placeOf(job.input);
    QSet<QString> outputs;
    std::vector<std::optional<Error>> clashes;
    for (const Files& job : jobs) {
        const QString place = placeOf(job.output);
        const QString shown = QDir::toNativeSeparators(job.output);
        std::optional<Error>& clash = clashes.emplace_back();
        if (inputs.contains(place))
            clash.emplace(Cause::System,
                          Text::tr("Its output, %1, is also an input, which is never "
                                   "replaced. Choose another name or folder.")
                              .arg(shown));
        else if (outputs.contains(place))
            clash.emplace(Cause::System, Text::tr("Its output, %1, is also that of another file. "
                                                  "Choose another name or folder.")
                                             .arg(shown));
        outputs << place;
    }
    return clashes;
}

} // namespace featherlock
