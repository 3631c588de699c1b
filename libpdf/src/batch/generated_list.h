#pragma once

#include "featherlock/batch.h"
#include "io/input_file.h"

#include <map>

namespace featherlock {

/// The CSV file in which a batch saves the passwords that it generates. It may be there already,
/// from the same run when that was interrupted. No row is ever taken out, since it may hold a
/// file's only password.
class GeneratedList {
public:
    explicit GeneratedList(QString path) : path_(std::move(path)) {}

    /// Gives the planned items their rows from an earlier run, and leaves out that run's results.
    /// Throws if there is a file, and it is not this run's list.
    void resume(const std::vector<BatchItem*>& items);
    bool resumes(const BatchItem& item) const { return resumed_.contains(&item); }
    /// Why a resumed item must not be encrypted with its row's password, unless it is done already.
    std::optional<Error> refusalOf(const BatchItem& item) const { return resumed_.at(&item); }

    /// Throws unless the list can name the item's two files so that they are read back as they are.
    void checkListable(const BatchItem& item) const;

    /// Gives each item a password of its own, and returns once their rows are safely on the disk.
    void add(const std::vector<BatchItem*>& items);

private:
    Error notOfThisRun() const;
    std::optional<Error> refusalToReuse(const BatchItem& item) const;

    QString path_;
    std::unique_ptr<InputFile> earlier_;
    int lastRow_ = 1;
    std::map<const BatchItem*, std::optional<Error>> resumed_;
};

} // namespace featherlock
