#include "io/output_file.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/draft_names.h"
#include "io/path_length.h"

#include <optional>

namespace featherlock {

Error nameTaken(const QString& path) {
    return {
        Cause::OutputExists,
        Text::tr("%1 already exists. Choose another name, or replace it.").arg(shownPath(path))};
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
        fail(is_directory(status) ? Text::tr("it is a folder")
                                  : Text::tr("it is not a regular file"));
    if (!replace_ && (exists(status) || isLink(path_)))
        throw nameTaken(path_);
    if (exists(status) && !system::isWritable(path_))
        fail(Text::tr("it is read-only"));
}

void OutputFile::fail(const QString& reason) const {
    throwIfTooLong(target_);
    throwIfTooLong(spareName_);
    throw Error(
        Cause::System,
        Text::tr("%1 cannot be written: %2. Choose another place.").arg(shownPath(path_), reason));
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
    throw Error(Cause::System,
                Text::tr("Replacing %1 stopped halfway: %2. The earlier file is whole, as %3. "
                         "Give it back its name.")
                    .arg(shownPath(path_), reason, shownPath(draft_.displaced())));
}

} // namespace featherlock
