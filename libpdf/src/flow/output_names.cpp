#include "flow/output_names.h"

#include "featherlock/paths.h"
#include "featherlock/request.h"

#include <QDir>

namespace featherlock {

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

QString defaultOutput(const QString& input, Verb verb, const QString& folder) {
    const QString fileName = nameOf(input);
    if (verb == Verb::Change)
        return folder.isEmpty() ? input : inFolder(folder, fileName);
    const QString document = documentOfPage(fileName);
    QString name = document.isEmpty() ? fileName : document;
    const auto dropEnding = [&](QLatin1String ending) {
        if (name.endsWith(ending, Qt::CaseInsensitive) && name.size() > ending.size())
            name.chop(ending.size());
    };
    dropEnding(QLatin1String(".pdf"));
    const bool encrypting = verb == Verb::Encrypt;
    dropEnding(QLatin1String(encrypting ? ".decrypted" : ".encrypted"));
    name += QLatin1String(encrypting ? ".encrypted.pdf" : ".decrypted.pdf");
    return folder.isEmpty() ? input.chopped(fileName.size()) + name : inFolder(folder, name);
}

} // namespace featherlock
