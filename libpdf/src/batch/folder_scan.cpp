#include "base/context.h"
#include "base/faults.h"
#include "batch/naming.h"
#include "featherlock/batch.h"
#include "featherlock/paths.h"

#include <QCollator>
#include <QFileInfo>

#include <algorithm>

namespace featherlock {
namespace {

class FolderWalk {
public:
    FolderWalk(Verb verb, const Control& control) : verb_(verb), context_(control) {}

    FolderScan scan(const QString& top) {
        for (folders_ << top; !folders_.isEmpty();)
            read(folders_.takeLast());
        leaveOutResults();
        QCollator order;
        order.setNumericMode(true);
        std::sort(found_.begin(), found_.end(), order);

        FolderScan result;
        result.items.reserve(static_cast<std::size_t>(found_.size()));
        for (const QString& path : found_)
            result.items.push_back({.input = path, .folder = top});
        if (!results_.isEmpty())
            result.remarks << Text::tr("Earlier results left out: %n, such as %1.", nullptr,
                                       static_cast<int>(results_.size()))
                                  .arg(shownName(results_.first()));
        if (!links_.isEmpty())
            result.remarks << Text::tr("Links left out: %n, such as %1.", nullptr,
                                       static_cast<int>(links_.size()))
                                  .arg(shownName(links_.first()));
        if (!hidden_.isEmpty())
            result.remarks << Text::tr("Hidden files and folders left out: %n, such as %1.",
                                       nullptr, static_cast<int>(hidden_.size()))
                                  .arg(shownName(hidden_.first()));
        return result;
    }

private:
    bool wanted(const QString& path) const {
        return path.endsWith(".pdf", Qt::CaseInsensitive) ||
               (verb_ != Verb::Encrypt && !documentOfPage(path).isEmpty());
    }

    void read(const QString& folder) {
        std::error_code unreadable;
        for (std::filesystem::directory_iterator entry(systemPath(folder), unreadable), end;
             entry != end; entry.increment(unreadable)) {
            context_.checkCancel();
            const QString path = fromSystemPath(entry->path());
            std::error_code unknown; // As for a long path on Windows.
            const bool subfolder = entry->is_directory(unknown) || (unknown && isFolder(path));
            if (!subfolder && !wanted(path))
                continue;
            if (nameOf(path).startsWith(u'.') || QFileInfo(path).isHidden())
                hidden_ << path;
            else if (isLink(path))
                links_ << path;
            else
                (subfolder ? folders_ : found_) << path;
        }
        if (unreadable)
            found_ << folder;
    }

    void leaveOutResults() {
        if (verb_ != Verb::Encrypt && verb_ != Verb::Decrypt)
            return;
        const QSet<QString> all(found_.cbegin(), found_.cend());
        QSet<QString> made;
        for (const QString& path : all) {
            if (const QString output = defaultOutput(path, verb_); output != path)
                made << output;
            if (all.contains(documentOfPage(path)))
                made << path;
        }
        found_.removeIf([&](const QString& path) {
            if (made.contains(path))
                results_ << path;
            return made.contains(path);
        });
    }

    Verb verb_;
    OperationContext context_;
    QStringList folders_; ///< Still to be read.
    QStringList found_;
    QStringList results_;
    QStringList links_;
    QStringList hidden_;
};

} // namespace

FolderScan scanFolder(const QString& folder, Verb verb, const Control& control) {
    return guarded([&] { return FolderWalk(verb, control).scan(folder); });
}

} // namespace featherlock
