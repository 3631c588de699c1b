#include "batch/list_writer.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "batch/list_error.h"
#include "batch/naming.h"
#include "featherlock/paths.h"
#include "io/output_file.h"

#include <QRegularExpression>

#include <sodium.h>

namespace featherlock {
namespace {

/// Relative to the list, so that the two can move together.
QString nameInList(const QString& path, const QString& list) {
    const auto resolved = [](const QString& folder) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(systemPath(folder)));
    };
    const std::filesystem::path whole = resolved(folderOf(path)) / systemPath(nameOf(path));
    const std::filesystem::path relative = whole.lexically_relative(resolved(folderOf(list)));
    const QString name = fromSystemPath(relative.empty() ? whole : relative);
    // To a spreadsheet, a sign at the start is that of a formula.
    const bool plain = name[0].isLetterOrNumber() || name[0] == u'.' || name[0] == u'/';
    return plain ? name : "./" + name;
}

QByteArray listCell(const QString& path, const QString& list) {
    return '"' + nameInList(path, list).toUtf8().replace('"', "\"\"") + '"';
}

OutputFile newListFile(const QString& list) {
    if (pathExists(list) || isLink(list))
        throw Error(Cause::System,
                    ListText::tr("%1 already exists, and a list of passwords never replaces a "
                                 "file. Choose another name.")
                        .arg(shownPath(list)));
    return {list, false};
}

} // namespace

QString generatePassword() {
    constexpr std::string_view alphabet =
        "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    constexpr int groups = 4;
    constexpr int groupLength = 5;
    startSodium();
    QString password;
    password.reserve(qsizetype{groups} * (groupLength + 1));
    for (int i = 0; i < groups * groupLength; ++i) {
        if (i > 0 && i % groupLength == 0)
            password += u'-';
        password += QLatin1Char(alphabet[randombytes_uniform(alphabet.size())]);
    }
    return password;
}

void checkListable(const Files& files, const QString& list) {
    // Where the semicolon separates cells, a spreadsheet also starts one inside a name.
    static const QRegularExpression unfit(R"([\p{Cc}\x{FFFD}]|;\s*"*[=+@-])");
    if (placeOf(files.output) == placeOf(list))
        throw Error(Cause::System, ListText::tr("Its output is the list of passwords. Choose "
                                                "another name."));
    for (const QString& path : {files.input, files.output}) {
        const QString name = nameInList(path, list);
        if (shownText(name) != name || name.contains(unfit) ||
            !name.endsWith(".pdf", Qt::CaseInsensitive))
            throw Error(Cause::Usage,
                        ListText::tr("A list cannot hold the name %1. Give it one that is UTF-8 "
                                     "text, has no semicolon, and ends in .pdf.")
                            .arg(shownPath(path)));
    }
}

void generateList(const std::vector<BatchItem*>& items, const QString& list) {
    if (items.size() > mostListedFiles)
        throw Error(
            Cause::Limit,
            ListText::tr("A list holds at most %1 files. Split the batch.").arg(mostListedFiles));
    OutputFile file = newListFile(list);
    std::uint64_t size = 0;
    const auto append = [&](std::string_view bytes) {
        file.write(size, bytes);
        size += bytes.size();
    };
    // Excel reads UTF-8 only after a byte order mark.
    append("\xEF\xBB\xBF"
           "file,password,output\r\n");
    std::vector<std::shared_ptr<const ListEntry>> entries;
    for (const BatchItem* item : items) {
        QString text = generatePassword();
        entries.push_back(
            std::make_shared<const ListEntry>(ListEntry{static_cast<int>(entries.size()) + 2,
                                                        absolutePath(item->input),
                                                        absolutePath(item->files.output),
                                                        absolutePath(folderOf(list)),
                                                        Password(text),
                                                        {},
                                                        absolutePath(list)}));
        wipe(text);
        append((listCell(item->input, list) + ',').toStdString());
        append(entries.back()->userPassword.utf8().view());
        append((',' + listCell(item->files.output, list) + "\r\n").toStdString());
    }
    if (size > static_cast<std::uint64_t>(mostListBytes))
        throw Error(Cause::Limit,
                    ListText::tr("The list would be larger than %1 MiB. Split the batch.")
                        .arg(mostListBytes >> 20));
    file.commit();
    if (!system::settle(list))
        throw Error(Cause::System,
                    ListText::tr("%1 could not be synced to disk, so nothing was encrypted. "
                                 "Delete it, and choose another place.")
                        .arg(shownPath(list)));
    for (std::size_t i = 0; i < items.size(); ++i)
        items[i]->listed = entries[i];
}

} // namespace featherlock
