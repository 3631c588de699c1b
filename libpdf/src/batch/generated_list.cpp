#include "batch/generated_list.h"

#include "base/bytes.h"
#include "base/context.h"
#include "base/faults.h"
#include "batch/item.h"
#include "batch/naming.h"
#include "featherlock/operations.h"
#include "featherlock/paths.h"
#include "handlers/mac/primitives.h"
#include "io/output_file.h"
#include "lists/generated_password.h"
#include "lists/list_error.h"
#include "lists/list_file.h"
#include "lists/list_reader.h"

#include <QRegularExpression>

namespace featherlock {
namespace {

/// Excel reads UTF-8 only after a byte order mark.
constexpr std::string_view generatedHeader = "\xEF\xBB\xBF"
                                             "file,password,output,sha256\r\n";

/// Relative to the list, so that the two can move together.
QString nameInList(const QString& path, const QString& list) {
    const QString name = relativePath(path, folderOf(list));
    // To a spreadsheet, a sign at the start is that of a formula.
    const bool plain = name[0].isLetterOrNumber() || name[0] == u'.' || name[0] == u'/';
    return plain ? name : "./" + name;
}

QByteArray listCell(const QString& path, const QString& list) {
    return '"' + nameInList(path, list).toUtf8().replace('"', "\"\"") + '"';
}

bool isLockedFile(const QString& path) {
    bool locked = false;
    errorFrom([&] { locked = inspect(path).needsPassword; });
    return locked;
}

/// By the number of the row.
QHash<int, QByteArray> digestsInList(const InputFile& list) {
    constexpr int column = 3;
    QHash<int, QByteArray> digests;
    ListFile(list).offerTables({}, [&](const ListTable& table) {
        for (const ListTable::Row& row : table.rows)
            digests[row.number] = row.at(column).text.toLatin1();
        return true;
    });
    return digests;
}

} // namespace

Error GeneratedList::notOfThisRun() const {
    return Error({Code::GeneratedListExists, {shownPath(path_)}});
}

QByteArray GeneratedList::digestOf(const QString& path) const {
    QByteArray digest;
    errorFrom([&] {
        const OperationContext context(control_);
        const InputFile file(path);
        mac::Hasher hasher(mac::sha256());
        constexpr std::uint64_t step = 256 << 10;
        for (std::uint64_t offset = 0; offset < file.size(); offset += step) {
            context.checkCancel();
            hasher.add(file.peek(offset, step));
        }
        digest = QByteArray::fromStdString(hasher.finish()).toHex();
    });
    return digest;
}

std::optional<Error> GeneratedList::refusalToReuse(const BatchItem& item,
                                                   const QByteArray& listedDigest) const {
    const Destination& output = item.destination;
    if (output.replace)
        return {};
    // A file that cannot be read will fail for that.
    if (const QByteArray digest = digestOf(item.input); digest.isEmpty() || digest == listedDigest)
        return {};
    const Error refusal({Code::NotTheListedDocument, {shownPath(item.input), shownPath(path_)}});
    // With no result that could show it to be done already, this is another batch under the same
    // names, so the whole run stops.
    if (output.isInPlace() ? !isLockedFile(item.input) : !pathExists(output.path))
        throw Error(refusal);
    return refusal;
}

void GeneratedList::resume(const std::vector<BatchItem*>& items) {
    if (!pathExists(path_) && !isLink(path_))
        return;
    std::vector<ListEntry> rows;
    if (isLink(path_) || errorFrom([&] {
            earlier_ = std::make_unique<InputFile>(path_);
            rows = readListEntries(*earlier_);
        }))
        throw notOfThisRun();
    // Whoever planted or edited the list would know the passwords.
    if (!system::isOwn(earlier_->descriptor()))
        throw Error({Code::GeneratedListNotOwn, {shownPath(path_)}});

    QHash<QString, std::shared_ptr<const ListEntry>> byInput;
    QSet<QString> outputs;
    for (ListEntry& row : rows) {
        if (row.output.isEmpty() || row.ownerPassword || !looksGenerated(row.userPassword) ||
            byInput.contains(canonicalPath(row.input)))
            throw notOfThisRun();
        row.output = absolutePath(inFolder(row.listFolder, row.output));
        outputs << canonicalPath(row.output);
        lastRow_ = row.row;
        const QString input = canonicalPath(row.input);
        byInput[input] = std::make_shared<const ListEntry>(std::move(row));
    }

    const QHash<int, QByteArray> digests = digestsInList(*earlier_);
    bool related = false;
    for (BatchItem* item : items) {
        const QString input = canonicalPath(item->input);
        if (item->listed) {
            related |= byInput.contains(input);
        } else if (const std::shared_ptr<const ListEntry> row = byInput.value(input)) {
            if (canonicalPath(row->output) != canonicalPath(item->destination.path))
                throw notOfThisRun();
            item->listed = row;
            resumed_[item] = refusalToReuse(*item, digests.value(row->row));
            related = true;
        } else if (outputs.contains(input) && isLockedFile(item->input)) {
            leaveOut(*item, Error(Code::AlreadyEncrypted));
            related = true;
        }
    }
    if (!related && !items.empty())
        throw notOfThisRun();
}

void GeneratedList::checkListable(const BatchItem& item) const {
    // Where the semicolon separates cells, a spreadsheet also starts one inside a name.
    static const QRegularExpression unfit(R"([\p{Cc}\x{FFFD}]|;\s*"*[=+@-])");
    if (canonicalPath(item.destination.path) == canonicalPath(path_))
        throw Error(Code::OutputIsGeneratedList);
    for (const QString& path : {item.input, item.destination.path}) {
        const QString name = nameInList(path, path_);
        if (shownText(name) != name || name.contains(unfit) ||
            !name.endsWith(".pdf", Qt::CaseInsensitive))
            throw Error({Code::NameUnfitForList, {shownPath(path)}});
    }
}

void GeneratedList::add(const std::vector<BatchItem*>& items) {
    if (lastRow_ - 1 + std::ssize(items) > maxListedFiles)
        throw Error({Code::GeneratedListTooLong, maxListedFiles});

    OutputFile file(path_, earlier_ != nullptr);
    std::uint64_t size = 0;
    const auto append = [&](std::string_view bytes) {
        file.write(size, bytes);
        size += bytes.size();
    };
    if (earlier_) {
        Secret bytes(earlier_->size());
        earlier_->read(0, {reinterpret_cast<char*>(bytes.data()), bytes.size()});
        // Our rows would not fit into a list that a spreadsheet has saved in its own way.
        if (!bytes.view().starts_with(generatedHeader) || !bytes.view().ends_with('\n'))
            throw notOfThisRun();
        append(bytes.view());
    } else {
        append(generatedHeader);
    }

    std::vector<std::shared_ptr<const ListEntry>> entries;
    for (const BatchItem* item : items) {
        QString text = generatePassword();
        entries.push_back(std::make_shared<const ListEntry>(
            ListEntry{.row = ++lastRow_,
                      .input = absolutePath(item->input),
                      .output = absolutePath(item->destination.path),
                      .listFolder = absolutePath(folderOf(path_)),
                      .userPassword = Password(text),
                      .ownerPassword = {},
                      .listFile = absolutePath(path_)}));
        wipe(text);
        append((listCell(item->input, path_) + ',').toStdString());
        append(entries.back()->userPassword.utf8().view());
        append(
            (',' + listCell(item->destination.path, path_) + ',' + digestOf(item->input) + "\r\n")
                .toStdString());
    }
    if (control_.cancel && *control_.cancel) // Some digests are missing, and no item will run.
        return;
    if (size > static_cast<std::uint64_t>(maxListBytes))
        throw Error({Code::GeneratedListTooLarge, {QString::number(maxListBytes >> 20)}});

    if (earlier_)
        file.commit(earlier_->lockUnchanged());
    else
        file.commit();
    if (!system::makeDurable(path_))
        throw Error({Code::GeneratedListNotSynced, {shownPath(path_)}});
    for (std::size_t i = 0; i < items.size(); ++i)
        items[i]->listed = entries[i];
}

} // namespace featherlock
