#include "io/output_file.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/draft_names.h"
#include "io/path_length.h"

#include <optional>

namespace featherlock {

Error nameTaken(const QString& path) {
    return Error({Code::OutputExists, {shownPath(path)}});
}

OutputFile::OutputFile(const QString& path, bool replace, std::filesystem::perms permissions,
                       const InputFile* source)
    : path_(path), target_(replace ? system::linkTarget(path) : path), replace_(replace) {
    prepareFolder();
    if (!draft_.create(spareName_, permissions, source ? source->descriptor() : -1))
        fail(qt_error_string());
}

OutputFile::OutputFile(const InputFile& original)
    : path_(original.path()), target_(system::linkTarget(path_)), replace_(true) {
    prepareFolder();
    if (!draft_.createLike(spareName_, original.descriptor()))
        fail(qt_error_string());
}

void OutputFile::prepareFolder() {
    checkTarget();
    const std::filesystem::path folder = systemPath(target_).parent_path();
    removeAbandonedDrafts(folder.empty() ? QStringLiteral(".") : fromSystemPath(folder));
    spareName_ = fromSystemPath(folder / systemPath(draftName(DraftWriter::current())));
}

void OutputFile::checkTarget() const {
    const std::filesystem::file_status status(system::typeOf(path_));
    if (!status_known(status))
        fail(qt_error_string());
    if (exists(status) && !is_regular_file(status))
        fail({is_directory(status) ? Code::OutputIsFolder : Code::OutputNotRegular,
              {shownPath(path_)}});
    if (!replace_ && (exists(status) || isLink(path_)))
        throw nameTaken(path_);
    if (exists(status) && !system::isWritable(path_))
        fail({Code::OutputReadOnly, {shownPath(path_)}});
}

void OutputFile::fail(const Finding& reason) const {
    throwIfTooLong(target_);
    throwIfTooLong(spareName_);
    throw Error(reason);
}

void OutputFile::fail(const QString& systemError) const {
    fail({Code::OutputUnwritable, {shownPath(path_), systemError}});
}

void OutputFile::write(std::uint64_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        // A disk that fills up takes a part; the next call gives the reason.
        const std::int64_t count = system::writeAt(draft_.descriptor(), offset, bytes);
        if (count <= 0)
            fail(qt_error_string());
        offset += static_cast<std::uint64_t>(count);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void OutputFile::sync() {
    if (!system::syncFile(draft_.descriptor()))
        fail(qt_error_string());
}

SourcePtr OutputFile::readBack() {
    sync();
    system::bypassCache(draft_.descriptor());
    return std::make_shared<InputFile>(draft_.descriptor());
}

void OutputFile::commit() {
    sync();
    // Otherwise this could land just after another run's last look at the file, and be lost.
    const auto lock = replace_ ? std::optional<FileLock>(target_) : std::nullopt;
    publish();
}

void OutputFile::commit(const FileLock& /*held*/) {
    sync();
    publish();
}

void OutputFile::publish() {
    checkTarget();
    const system::DraftFile::Result result = draft_.publish(target_, replace_);
    if (result == system::DraftFile::Result::NameTaken)
        throw nameTaken(path_);
    if (result == system::DraftFile::Result::Published)
        return;
    const QString reason = qt_error_string();
    if (draft_.displaced().isEmpty())
        fail(reason);
    throw Error(
        {Code::ReplacingInterrupted, {shownPath(path_), reason, shownPath(draft_.displaced())}});
}

void checkNotRead(const QString& output, const QStringList& filesRead) {
    for (const QString& path : filesRead)
        if (sameFile(output, path == "-" ? "/dev/stdin" : path))
            throw Error({Code::OutputIsRead, {shownPath(output)}});
}

} // namespace featherlock
