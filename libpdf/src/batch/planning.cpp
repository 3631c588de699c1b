#include "batch/planning.h"

#include "base/faults.h"
#include "batch/list_error.h"
#include "batch/naming.h"
#include "featherlock/paths.h"
#include "featherlock/save.h"
#include "io/output_file.h"

namespace featherlock {
namespace {

QString outputOf(Verb verb, const QString& input, const BatchOrder& order) {
    if (verb == Verb::Verify)
        return {};
    if (!order.outputFile.isEmpty())
        return order.outputFile;
    if (verb != Verb::Change)
        return defaultOutput(input, directionOf(verb), order.outputFolder);
    return order.outputFolder.isEmpty() ? QString() : inFolder(order.outputFolder, nameOf(input));
}

class BatchPlanner {
public:
    BatchPlanner(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order)
        : verb_(verb), items_(items), order_(order) {}

    std::optional<Error> plan() {
        nameOutputs();
        if (verb_ == Verb::Verify)
            return {};
        refuseClashes();
        refuseFilesRead();
        // Last, since replacing would mend none of the others.
        refuseTakenNames();
        return listRefusal_;
    }

private:
    /// The items that still stand to run.
    std::vector<BatchItem*> unrefused() const {
        std::vector<BatchItem*> found;
        for (BatchItem& item : items_)
            if (item.state == BatchItem::State::Waiting && !item.error)
                found.push_back(&item);
        return found;
    }

    void refuse(BatchItem& item, const std::optional<Error>& error) {
        item.error = error;
        if (error && item.listed && !listRefusal_)
            listRefusal_ = rowError(item.listed->row, error->message(), error->cause());
    }

    void nameOutputs() {
        for (BatchItem* item : unrefused()) {
            item->files = {item->input, outputOf(verb_, item->input, order_), order_.replace};
            if (!item->listed)
                continue;
            item->error = errorFrom([&] {
                item->files = planListEntry(*item->listed, order_.protection, order_.outputFolder,
                                            order_.replace);
            });
            if (!listRefusal_)
                listRefusal_ = item->error;
        }
    }

    void refuseClashes() {
        std::vector<Files> jobs;
        for (const BatchItem& item : items_)
            if (item.state == BatchItem::State::Done && !pathExists(item.input))
                jobs.push_back(item.files);
        const std::size_t first = jobs.size();
        const std::vector<BatchItem*> waiting = unrefused();
        for (const BatchItem* item : waiting)
            jobs.push_back(item->files);
        const std::vector<std::optional<Error>> clashes = findClashes(jobs);
        for (std::size_t i = 0; i < waiting.size(); ++i)
            refuse(*waiting[i], clashes[first + i]);
    }

    void refuseFilesRead() {
        QStringList read = order_.filesRead;
        for (const BatchItem& item : items_)
            if (item.listed && !read.contains(item.listed->listFile))
                read << item.listed->listFile;
        for (BatchItem* item : unrefused())
            refuse(*item, errorFrom([&] { checkNotRead(fileWritten(item->files), read); }));
    }

    void refuseTakenNames() {
        for (BatchItem* item : unrefused()) {
            const Files& files = item->files;
            std::error_code unreadable;
            if (!files.replace && is_regular_file(systemPath(files.output), unreadable))
                refuse(*item, nameTaken(files.output));
        }
    }

    Verb verb_;
    std::vector<BatchItem>& items_;
    const BatchOrder& order_;
    std::optional<Error> listRefusal_;
};

} // namespace

std::optional<Error> planBatch(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order) {
    return BatchPlanner(verb, items, order).plan();
}

} // namespace featherlock
