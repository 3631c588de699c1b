#include "batch/output_tree.h"

#include "batch/naming.h"
#include "featherlock/paths.h"

#include <algorithm>

namespace featherlock {
namespace {

/// None is "..", and so no path that is made of them leads out of the output folder.
QStringList stepsTo(const QString& folder) {
    QStringList steps = absolutePath(folder).split(u'/', Qt::SkipEmptyParts);
    steps.removeAll(QStringLiteral(".."));
#ifdef Q_OS_WIN
    steps.replaceInStrings(QStringLiteral(":"), QString());
#endif
    return steps;
}

} // namespace

OutputTree::OutputTree(const std::vector<BatchItem>& items, QString outputFolder)
    : outputFolder_(std::move(outputFolder)) {
    if (outputFolder_.isEmpty())
        return;
    outputPlace_ = inFolder(canonicalPath(absolutePath(outputFolder_)), {});
    QSet<QString> folders;
    for (const BatchItem& item : items)
        if (!item.folder.isEmpty())
            folders << item.folder;
    if (folders.isEmpty())
        return;
    const QStringList first = stepsTo(*folders.cbegin());
    sharedDepth_ = first.size();
    for (const QString& folder : std::as_const(folders)) {
        const QStringList steps = stepsTo(folder);
        const auto parting = std::mismatch(first.begin(), first.end(), steps.begin(), steps.end());
        sharedDepth_ = std::min<qsizetype>(sharedDepth_, parting.first - first.begin());
    }
}

QString OutputTree::folderFor(const BatchItem& item) const {
    if (outputFolder_.isEmpty() || item.folder.isEmpty())
        return outputFolder_;
    const QString below = stepsTo(folderOf(item.input)).mid(sharedDepth_).join(u'/');
    return below.isEmpty() ? outputFolder_ : inFolder(outputFolder_, below);
}

bool OutputTree::holds(const BatchItem& item) const {
    return !outputFolder_.isEmpty() && canonicalPath(item.input).startsWith(outputPlace_) &&
           !inFolder(canonicalPath(item.folder), {}).startsWith(outputPlace_);
}

} // namespace featherlock
