#pragma once

#include "featherlock/batch.h"

#include <QHash>

#include <deque>
#include <filesystem>
#include <map>

namespace featherlock {

/// The files that a batch removes or replaces. Several items can share one: a list may name it
/// more than once, and it may have several names (hard links).
class Originals {
public:
    /// Shared by all items with the same name.
    struct Name {
        int usesLeft = 0;
    };
    /// Shared by all items with the same file. Taking a name off it counts as a change to the
    /// file, so it has one user at a time.
    struct File {
        QString path;
        std::uintmax_t namesInBatch = 0;
        std::uintmax_t names = 1;
        bool inUse = false;
    };

    /// Takes the next item, whose original may or may not be going.
    void add(const BatchItem& item, bool goes);
    Name& nameOf(std::size_t index) { return *items_[index].first; }
    File& fileOf(std::size_t index) { return *items_[index].second; }

private:
    File& fileAt(const QString& path);

    using Entry = std::pair<std::shared_ptr<Name>, File*>;
    std::vector<Entry> items_;
    QHash<QString, Entry> byPlace_;
    std::deque<File> files_;
    /// Those with several names, by size and time, which their names share.
    std::multimap<std::pair<std::uintmax_t, std::filesystem::file_time_type>, File*> linked_;
};

} // namespace featherlock
