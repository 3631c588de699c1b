#include "batch/originals.h"

#include "batch/naming.h"
#include "featherlock/paths.h"

namespace featherlock {

Originals::File& Originals::fileAt(const QString& path) {
    std::error_code unknown;
    const std::filesystem::path name = systemPath(path);
    const std::uintmax_t names = hard_link_count(name, unknown);
    if (unknown || names == 1)
        return files_.emplace_back();

    const std::pair key(file_size(name, unknown), last_write_time(name, unknown));
    for (auto [other, end] = linked_.equal_range(key); other != end; ++other) {
        if (sameFile(other->second->path, path))
            return *other->second;
    }
    File& file = files_.emplace_back(File{.path = path, .names = names});
    linked_.emplace(key, &file);
    return file;
}

void Originals::add(const BatchItem& item, bool goes) {
    if (!goes) {
        items_.emplace_back(std::make_shared<Name>(), &files_.emplace_back());
        return;
    }
    Entry& entry = byPlace_[canonicalPath(item.input)];
    if (!entry.first) {
        entry = {std::make_shared<Name>(), &fileAt(item.input)};
        ++entry.second->namesInBatch;
    }
    ++entry.first->usesLeft;
    items_.push_back(entry);
}

} // namespace featherlock
