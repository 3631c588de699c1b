#include "featherlock/password_list.h"

#include "batch/naming.h"
#include "batch/planning.h"
#include "featherlock/paths.h"
#include "io/system.h"
#include "lists/list_error.h"

namespace featherlock {
namespace {

void checkListedInput(const ListEntry& entry) {
    const std::filesystem::file_status status(system::typeOf(entry.input));
    if (is_regular_file(status) && system::isReadable(entry.input))
        return;
    // With its cells in the wrong order, a row has its password here.
    const QString name = entry.input.endsWith(".pdf", Qt::CaseInsensitive)
                             ? shownPath(entry.input)
                             : ListText::tr("The file it names");
    const QString message = !exists(status)        ? ListText::tr("%1 does not exist.")
                            : is_directory(status) ? ListText::tr("%1 is a folder.")
                                                   : ListText::tr("%1 cannot be read.");
    throw rowError(entry.row, message.arg(name), Cause::System);
}

QString listedOutput(const ListEntry& entry, const QString& outputFolder) {
    if (entry.output.isEmpty())
        return defaultOutput(entry.input, Verb::Encrypt, outputFolder);
    return inFolder(outputFolder.isEmpty() ? entry.listFolder : absolutePath(outputFolder),
                    entry.output);
}

} // namespace

void checkListEntry(const ListEntry& entry, const Protection& base) {
    checkListedInput(entry);
    for (const Problem& problem : checkProtection(entry.protection(base)))
        if (problem.fatal)
            throw rowError(entry.row, problem.finding.text());
}

QString outputOfRow(const ListEntry& entry, const QString& outputFolder) {
    const QString output = listedOutput(entry, outputFolder);
    const QString folder = absolutePath(folderOf(output));
    // The caller may still have to make `outputFolder` itself.
    if (!isFolder(folder) && (outputFolder.isEmpty() || folder != absolutePath(outputFolder)))
        throw rowError(
            entry.row,
            ListText::tr("The folder %1 does not exist. Make it first.").arg(shownPath(folder)),
            Cause::System);
    if (isFolder(output))
        throw rowError(entry.row, ListText::tr("%1 is a folder.").arg(shownPath(output)),
                       Cause::System);
    return output;
}

std::vector<BatchItem> itemsOfList(std::vector<ListEntry> entries) {
    std::vector<BatchItem> items;
    items.reserve(entries.size());
    for (ListEntry& entry : entries) {
        const auto listed = std::make_shared<const ListEntry>(std::move(entry));
        items.push_back({listed->input, listed});
    }
    return items;
}

std::vector<BatchItem> resultsOfList(std::vector<ListEntry> entries, const QString& folder) {
    std::vector<BatchItem> items = itemsOfList(std::move(entries));
    for (BatchItem& item : items) {
        const QString result = listedOutput(*item.listed, folder);
        if (!item.listed->output.isEmpty() || !folder.isEmpty() || pathExists(result))
            item.input = result;
        item.folder = folderOf(item.input);
    }
    return items;
}

} // namespace featherlock
