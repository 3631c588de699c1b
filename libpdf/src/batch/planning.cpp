#include "batch/planning.h"

#include "base/faults.h"
#include "batch/item.h"
#include "batch/naming.h"
#include "batch/output_tree.h"
#include "batch/page_sources.h"
#include "featherlock/page_ranges.h"
#include "featherlock/paths.h"
#include "featherlock/save.h"
#include "io/output_file.h"
#include "lists/list_error.h"

#include <QHash>

namespace featherlock {
namespace {

Error outputOfAnother(const QString& output) {
    return Error({Code::OutputShared, {shownPath(output)}});
}

class BatchPlanner {
public:
    BatchPlanner(std::vector<BatchItem>& items, const BatchOptions& options,
                 GeneratedList* generated, const Control& control)
        : verb_(verbOf(options.operation)), items_(items), options_(options),
          destination_(options.destination), generated_(generated), control_(control),
          tree_(items, outputFolderOf(options)),
          toFiles_(writesOutput(verb_) && destination_.kind != Destination::Kind::Memory),
          inPlace_(toFiles_ && destination_.isInPlace()) {}

    std::optional<Error> plan() {
        checkOptions();
        nameOutputs();
        if (!toFiles_)
            return {};
        if (generated_)
            generated_->resume(unrefused());
        leaveOutMisfits();
        refuseClashes();
        guardLookalikes();
        refuseUnfitOutputs();
        refuseMissingPages();
        // Last, since replacing would mend none of the others.
        refuseTakenNames();
        return listRefusal_;
    }

private:
    void checkOptions() const {
        const bool streamed = destination_.kind == Destination::Kind::Memory ||
                              std::ranges::any_of(items_, [](const BatchItem& item) {
                                  return item.bytes != nullptr;
                              });
        if (streamed && (items_.size() > 1 || destination_.isInPlace() || destination_.keepTimes ||
                         destination_.removeOriginal || generated_))
            throw Error(Code::StreamHasNoFile);
        if (!options_.pages.isEmpty())
            checkPageRanges(options_.pages);
        for (const BatchItem* item : unrefused()) {
            const QString pages = pagesToTake(*item, options_);
            if (!options_.pages.isEmpty() && item->listed && !item->listed->pages.isEmpty())
                throw Error(Code::PagesGivenTwice);
            if (!pages.isEmpty())
                checkDestinationOfPages(destination_);
        }
    }

    /// The items that are still to run.
    std::vector<BatchItem*> unrefused() const {
        std::vector<BatchItem*> found;
        for (BatchItem& item : items_)
            if (item.state == BatchItem::State::Waiting && !item.error)
                found.push_back(&item);
        return found;
    }

    bool isResumed(const BatchItem& item) const { return generated_ && generated_->resumes(item); }

    /// A list, such as a payroll, is encrypted whole or not at all. When opening, each file fails
    /// alone.
    bool stopsList(const BatchItem& item) const {
        return item.error && item.listed && verb_ == Verb::Encrypt && !isResumed(item) &&
               !listRefusal_;
    }

    void refuse(BatchItem& item, const std::optional<Error>& error) {
        item.error = error;
        if (error && stopsList(item))
            listRefusal_ = entryError(*item.listed, *error);
    }

    QString listedOutputOf(const BatchItem& item) const {
        const ListEntry& entry = *item.listed;
        // A row that an earlier run has generated: its list has the output already.
        const bool generated = !item.folder.isEmpty();
        checkListEntry(entry, std::get<Encrypt>(options_.operation).protection);
        if (!inPlace_ && !generated)
            return outputOfRow(entry, outputFolderOf(options_), options_.outputName);
        const QString named = inFolder(entry.listFolder, entry.output);
        if (inPlace_ &&
            (entry.output.isEmpty() ? !options_.outputName.isEmpty()
                                    : canonicalPath(named) != canonicalPath(item.input)))
            throw rowError(entry.row, Code::ListedOutputInPlace);
        return inPlace_ ? item.input : named;
    }

    QString outputOf(const BatchItem& item) const {
        if (!toFiles_)
            return {};
        if (item.listed && verb_ == Verb::Encrypt)
            return listedOutputOf(item);
        if (inPlace_)
            return item.input;
        return destination_.kind == Destination::Kind::File
                   ? destination_.path
                   : defaultOutput(item.input, verb_, tree_.folderFor(item));
    }

    void nameOutputs() {
        for (BatchItem* item : unrefused()) {
            item->destination = destination_;
            if (destination_.kind == Destination::Kind::Folder)
                item->destination.kind = Destination::Kind::File;
            if (foundInFolder(*item) && isFolder(item->input))
                item->error.emplace(Code::FolderUnreadable);
            else if (foundInFolder(*item) && tree_.holds(*item))
                leaveOut(*item, Error(Code::InOutputFolder));
            else
                item->error = errorFrom([&] { item->destination.path = outputOf(*item); });
            if (stopsList(*item))
                listRefusal_ = item->error;
        }
    }

    bool nameIsTaken(const Destination& output) const {
        std::error_code unreadable;
        return !output.replace && !inPlace_ && is_regular_file(systemPath(output.path), unreadable);
    }

    /// A file that the verb is not for must claim no name, and no row of a list. Inspecting takes
    /// time, so any other is left to the verb itself.
    void leaveOutMisfits() {
        QHash<QString, int> claims;
        for (const BatchItem* item : unrefused())
            ++claims[item->destination.path];
        const bool mayOpen =
            options_.credentials.password || !options_.credentials.identities.empty();
        for (BatchItem* item : unrefused()) {
            const bool doubtful =
                generated_ || claims[item->destination.path] > 1 || nameIsTaken(item->destination);
            if (!doubtful || !foundInFolder(*item) || (control_.cancel && *control_.cancel))
                continue;
            item->inspect(verb_, control_);
            if (!mayOpen && verb_ == Verb::Encrypt)
                item->leaveOutIfEncrypted();
        }
    }

    /// No output takes the place of an input, but for its own, or of another output. A result that
    /// is done counts if it is by now the only copy.
    void refuseClashes() {
        QSet<QString> inputs;
        QSet<QString> outputs;
        for (const BatchItem& item : items_) {
            if (item.state == BatchItem::State::Done &&
                (item.destination.isInPlace() || !pathExists(item.input))) {
                inputs << canonicalPath(item.input);
                outputs << canonicalPath(item.destination.path);
            }
        }
        const std::vector<BatchItem*> waiting = unrefused();
        QSet<QString> names; // All the parts of a split have one.
        for (const BatchItem* item : waiting)
            names << item->input;
        for (const QString& name : std::as_const(names))
            inputs << canonicalPath(name);
        for (BatchItem* item : waiting) {
            const QString& output = item->destination.path;
            const QString place = canonicalPath(output);
            if (!inPlace_ && inputs.contains(place))
                refuse(*item, Error({Code::OutputIsAnInput, {shownPath(output)}}));
            else if (outputs.contains(place))
                refuse(*item, outputOfAnother(output));
            outputs << place;
        }
    }

    /// A disk such as a USB stick takes names that differ only in case for one. There a result must
    /// not replace another of the same run.
    void guardLookalikes() {
        QHash<QString, BatchItem*> firsts;
        for (BatchItem* item : unrefused()) {
            Destination& output = item->destination;
            BatchItem*& first = firsts[output.path.toCaseFolded()];
            if (!first || inPlace_) {
                first = item;
            } else if (sameFile(first->destination.path, output.path)) {
                refuse(*item, outputOfAnother(output.path));
            } else {
                first->destination.replace &= pathExists(first->destination.path);
                output.replace &= pathExists(output.path);
            }
        }
    }

    void checkOutput(const BatchItem& item, const QStringList& read) const {
        checkNotRead(item.destination.path, read);
        const bool cameWithFolder = isResumed(item) ? !item.folder.isEmpty() : foundInFolder(item);
        if (cameWithFolder && isLink(item.destination.path))
            throw Error({Code::OutputIsLink, {shownPath(item.destination.path)}});
        if (generated_ && !item.listed)
            generated_->checkListable(item);
    }

    void refuseUnfitOutputs() {
        QStringList read = options_.filesRead;
        for (const BatchItem& item : items_)
            if (item.listed && !read.contains(item.listed->listFile))
                read << item.listed->listFile;
        for (BatchItem* item : unrefused())
            refuse(*item, errorFrom([&] { checkOutput(*item, read); }));
    }

    void refuseMissingPages() {
        const std::vector<BatchItem*> waiting = unrefused();
        PageSources sources(waiting, options_, control_);
        for (BatchItem* item : waiting)
            refuse(*item, errorFrom([&] { sources.prepare(*item); }));
    }

    void refuseTakenNames() {
        for (BatchItem* item : unrefused())
            if (nameIsTaken(item->destination) && !isResumed(*item))
                refuse(*item, nameTaken(item->destination.path));
    }

    Verb verb_;
    std::vector<BatchItem>& items_;
    const BatchOptions& options_;
    const Destination& destination_;
    GeneratedList* generated_;
    const Control& control_;
    OutputTree tree_;
    bool toFiles_;
    bool inPlace_;
    std::optional<Error> listRefusal_;
};

} // namespace

QString outputFolderOf(const BatchOptions& options) {
    const Destination& destination = options.destination;
    return destination.kind == Destination::Kind::Folder ? destination.path : QString();
}

std::optional<Error> planBatch(std::vector<BatchItem>& items, const BatchOptions& options,
                               GeneratedList* generated, const Control& control) {
    return BatchPlanner(items, options, generated, control).plan();
}

} // namespace featherlock
