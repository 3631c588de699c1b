#include "operations/held_file.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/path_parts.h"

namespace featherlock {
namespace {

/// The size and time of the last write, and, since a copy can keep that time, the two ends: there a
/// PDF has its identifier, and an encrypted one its salts.
std::string markOf(const InputFile& file) {
    constexpr std::uint64_t end = 4 << 10;
    const system::Stamp stamp = system::stampOf(file.descriptor());
    return std::to_string(stamp.size) + ' ' + std::to_string(stamp.written) + ' ' +
           file.peek(0, end) + file.peek(file.size() - std::min(file.size(), end), end);
}

Error changedOnDisk() {
    return Error(Code::ChangedSinceOpened);
}

} // namespace

HeldFile::HeldFile(const QString& name)
    : path(name.isEmpty() ? name : fullPath(name)), file(std::make_shared<InputFile>(path)),
      mark_(markOf(*file)) {}

bool HeldFile::isAsOpened(const InputFile& candidate) const {
    try {
        return markOf(candidate) == mark_;
    } catch (const Error&) {
        return false; // It has become shorter, or has gone with its disk.
    }
}

OpenDocument::OnDisk HeldFile::onDisk() const {
    if (!isAsOpened(*file))
        return OpenDocument::OnDisk::Overwritten;
    bool same = false;
    errorFrom([&] { same = isAsOpened(InputFile(path)); });
    return same ? OpenDocument::OnDisk::Same : OpenDocument::OnDisk::Replaced;
}

void HeldFile::requireIntact() const {
    if (!isAsOpened(*file))
        throw changedOnDisk();
}

void HeldFile::requireInPlace() const {
    if (onDisk() != OpenDocument::OnDisk::Same)
        throw changedOnDisk();
}

} // namespace featherlock
