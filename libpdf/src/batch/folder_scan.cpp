#include "base/call.h"
#include "base/faults.h"
#include "batch/naming.h"
#include "featherlock/batch.h"
#include "featherlock/paths.h"

#include <QCollator>
#include <QFileInfo>

#include <algorithm>

namespace featherlock {
namespace {

bool isHiddenEntry(const std::filesystem::path& path) {
    return fromSystemPath(path.filename()).startsWith(u'.') ||
           QFileInfo(fromSystemPath(path)).isHidden();
}

void collectFiles(const QString& top, Verb verb, FolderScan& scan, const VerbCall& call) {
    for (QStringList folders{top}; !folders.isEmpty();) {
        const QString folder = folders.takeLast();
        std::error_code unreadable;
        for (std::filesystem::directory_iterator entry(systemPath(folder), unreadable), end;
             entry != end; entry.increment(unreadable)) {
            call.checkCancel();
            const QString path = fromSystemPath(entry->path());
            const bool wanted = path.endsWith(".pdf", Qt::CaseInsensitive) ||
                                (verb != Verb::Encrypt && !documentOfPage(path).isEmpty());
            std::error_code gone;
            if (isHiddenEntry(entry->path()))
                continue;
            if (entry->is_directory(gone) && !isLink(path))
                folders << path;
            else if (wanted && entry->is_regular_file(gone))
                scan.files << path;
        }
        if (unreadable)
            scan.unreadableFolders << folder;
    }
}

void leaveOutResults(Verb verb, FolderScan& scan) {
    if (verb != Verb::Encrypt && verb != Verb::Decrypt)
        return;
    const QSet<QString> found(scan.files.cbegin(), scan.files.cend());
    QSet<QString> results;
    for (const QString& path : found) {
        if (const QString output = defaultOutput(path, directionOf(verb)); output != path)
            results << output;
        if (found.contains(documentOfPage(path)))
            results << path;
    }
    scan.earlierResults = static_cast<int>(
        scan.files.removeIf([&](const QString& path) { return results.contains(path); }));
}

} // namespace

FolderScan scanFolder(const QString& folder, Verb verb, const Control& control) {
    return guarded([&] {
        FolderScan scan;
        collectFiles(folder, verb, scan, VerbCall(control));
        leaveOutResults(verb, scan);
        QCollator order;
        order.setNumericMode(true);
        std::sort(scan.files.begin(), scan.files.end(), order);
        return scan;
    });
}

} // namespace featherlock
