#include "batch/planning.h"

#include "base/faults.h"
#include "batch/item.h"
#include "batch/list_error.h"
#include "batch/list_writer.h"
#include "batch/naming.h"
#include "batch/output_tree.h"
#include "featherlock/paths.h"
#include "featherlock/save.h"
#include "io/output_file.h"

#include <QHash>

namespace featherlock {
namespace {

class BatchPlanner {
public:
    BatchPlanner(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order,
                 const Control& control)
        : verb_(verb), items_(items), order_(order), control_(control),
          tree_(items, order.outputFolder), toFiles_(writesOutput(verb) && !order.sink),
          generating_(verb == Verb::Encrypt && !order.generatedList.isEmpty()),
          inPlace_(toFiles_ && (order.inPlace || (verb == Verb::Change && !namesOutput()))) {}

    std::optional<Error> plan() {
        checkOrder();
        nameOutputs();
        if (!toFiles_)
            return {};
        leaveOutMisfits();
        refuseClashes();
        guardLookalikes();
        refuseUnfitOutputs();
        // Last, since replacing would mend none of the others.
        refuseTakenNames();
        return listRefusal_;
    }

private:
    bool namesOutput() const {
        return !order_.outputFolder.isEmpty() || !order_.outputFile.isEmpty();
    }

    void checkOrder() const {
        if (inPlace_ && namesOutput())
            throw Error(Cause::Usage, Text::tr("Results that replace their originals cannot also "
                                               "go elsewhere. Choose one of the two."));
        const bool streamed =
            order_.sink || std::any_of(items_.begin(), items_.end(),
                                       [](const BatchItem& item) { return item.bytes != nullptr; });
        if (streamed && (items_.size() > 1 || inPlace_ || order_.inPlace || order_.keepTimes ||
                         order_.removeOriginals || generating_))
            throw Error(Cause::Usage,
                        Text::tr("A stream carries one document. It has no original to replace or "
                                 "remove, no time to keep, and no name for a list. Use files."));
    }

    /// The items that still stand to run.
    std::vector<BatchItem*> unrefused() const {
        std::vector<BatchItem*> found;
        for (BatchItem& item : items_)
            if (item.state == BatchItem::State::Waiting && !item.error)
                found.push_back(&item);
        return found;
    }

    /// A payroll is sent whole or not at all. Of one that is opened, each file stands alone.
    bool stopsList(const BatchItem& item) const {
        return item.error && item.listed && verb_ == Verb::Encrypt && !listRefusal_;
    }

    void refuse(BatchItem& item, const std::optional<Error>& error) {
        item.error = error;
        if (error && stopsList(item))
            listRefusal_ = rowError(item.listed->row, error->message(), error->cause());
    }

    QString listedOutputOf(const BatchItem& item) const {
        const ListEntry& entry = *item.listed;
        // A row that an earlier run has generated: its list has the output already.
        const bool generated = !item.folder.isEmpty();
        if (!inPlace_ && !generated)
            return planListEntry(entry, order_.protection, order_.outputFolder, false).output;
        checkListEntry(entry, order_.protection);
        const QString named = inFolder(entry.listFolder, entry.output);
        if (inPlace_ && !entry.output.isEmpty() && placeOf(named) != placeOf(item.input))
            throw rowError(entry.row, Text::tr("It names an output, so the result cannot replace "
                                               "the original. Choose one of the two."));
        return inPlace_ ? item.input : named;
    }

    QString outputOf(const BatchItem& item) const {
        if (!toFiles_)
            return {};
        if (item.listed && verb_ == Verb::Encrypt)
            return listedOutputOf(item);
        if (inPlace_)
            return item.input;
        if (!order_.outputFile.isEmpty())
            return order_.outputFile;
        return verb_ == Verb::Change
                   ? inFolder(tree_.folderFor(item), nameOf(item.input))
                   : defaultOutput(item.input, directionOf(verb_), tree_.folderFor(item));
    }

    void nameOutputs() {
        for (BatchItem* item : unrefused()) {
            item->files = {.input = item->input,
                           .output = {},
                           .replace = order_.replace,
                           .inPlace = inPlace_,
                           .keepTimes = order_.keepTimes};
            if (foundInFolder(*item) && isFolder(item->input))
                item->error.emplace(Cause::System, Text::tr("The folder cannot be read. Check its "
                                                            "permissions, and add it again."));
            else if (foundInFolder(*item) && tree_.holds(*item))
                leaveOut(*item, {Cause::Usage, Text::tr("It lies in the output folder.")});
            else
                item->error = errorFrom([&] { item->files.output = outputOf(*item); });
            if (stopsList(*item))
                listRefusal_ = item->error;
        }
    }

    bool nameIsTaken(const Files& files) const {
        std::error_code unreadable;
        return !files.replace && !inPlace_ && is_regular_file(systemPath(files.output), unreadable);
    }

    /// A file that the verb is not for must claim no name, and no row of a list. Looking takes
    /// time, so any other is left to the verb itself.
    void leaveOutMisfits() {
        QHash<QString, int> claims;
        for (const BatchItem* item : unrefused())
            ++claims[item->files.output];
        const bool mayOpen = order_.credentials.password || !order_.credentials.identities.empty();
        for (BatchItem* item : unrefused()) {
            const bool doubtful =
                generating_ || claims[item->files.output] > 1 || nameIsTaken(item->files);
            if (!doubtful || !foundInFolder(*item) || (control_.cancel && *control_.cancel))
                continue;
            item->look(verb_, control_);
            if (!mayOpen && item->inspection && item->inspection->needsPassword)
                leaveOutFor(Cause::PasswordNeeded, verb_, *item);
        }
    }

    void refuseClashes() {
        std::vector<Files> jobs;
        for (const BatchItem& item : items_)
            if (item.state == BatchItem::State::Done &&
                (item.files.inPlace || !pathExists(item.input)))
                jobs.push_back(item.files);
        const std::size_t first = jobs.size();
        const std::vector<BatchItem*> waiting = unrefused();
        for (const BatchItem* item : waiting)
            jobs.push_back(item->files);
        const std::vector<std::optional<Error>> clashes = findClashes(jobs);
        for (std::size_t i = 0; i < waiting.size(); ++i)
            refuse(*waiting[i], clashes[first + i]);
    }

    /// A disk such as a USB stick takes names that differ only in case for one. There a result must
    /// not replace another of the same run.
    void guardLookalikes() {
        QHash<QString, BatchItem*> firsts;
        for (BatchItem* item : unrefused()) {
            Files& files = item->files;
            BatchItem*& first = firsts[files.output.toCaseFolded()];
            if (!first || inPlace_) {
                first = item;
            } else if (sameFile(first->files.output, files.output)) {
                refuse(*item, outputOfAnother(files.output));
            } else {
                first->files.replace &= pathExists(first->files.output);
                files.replace &= pathExists(files.output);
            }
        }
    }

    void checkOutput(const BatchItem& item, const QStringList& read) const {
        checkNotRead(item.files.output, read);
        if (foundInFolder(item) && isLink(item.files.output))
            throw Error(Cause::System, Text::tr("Its output, %1, is a link, which is not followed "
                                                "out of a folder. Remove the link.")
                                           .arg(shownPath(item.files.output)));
        if (generating_ && !item.listed)
            checkListable(item.files, order_.generatedList);
    }

    void refuseUnfitOutputs() {
        QStringList read = order_.filesRead;
        for (const BatchItem& item : items_)
            if (item.listed && !read.contains(item.listed->listFile))
                read << item.listed->listFile;
        for (BatchItem* item : unrefused())
            refuse(*item, errorFrom([&] { checkOutput(*item, read); }));
    }

    void refuseTakenNames() {
        for (BatchItem* item : unrefused())
            if (nameIsTaken(item->files))
                refuse(*item, nameTaken(item->files.output));
    }

    Verb verb_;
    std::vector<BatchItem>& items_;
    const BatchOrder& order_;
    const Control& control_;
    OutputTree tree_;
    bool toFiles_;
    bool generating_;
    bool inPlace_;
    std::optional<Error> listRefusal_;
};

} // namespace

std::optional<Error> planBatch(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order,
                               const Control& control) {
    return BatchPlanner(verb, items, order, control).plan();
}

} // namespace featherlock
