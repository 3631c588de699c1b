#include "io/input_file.h"

#include "base/faults.h"

#include <QFileInfo>

namespace featherlock {
namespace {

Error changedWhileRead() {
    return {Cause::System, Text::tr("The file changed while it was being read. Wait until the "
                                    "other program has finished with it, and try again.")};
}

} // namespace

QString diskPath(const QString& path) {
    return path.startsWith(':') ? "./" + path : path;
}

InputFile::InputFile(const QString& path) : file_(diskPath(path)) {
    const QFileInfo info(file_);
    if (info.isDir())
        throw Error(Cause::System, Text::tr("This is a folder. Choose the files in it."));
    if (info.exists() && !info.isFile())
        throw Error(Cause::System, Text::tr("This is not a regular file. Save it to one first."));
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(Cause::System,
                    Text::tr("The file cannot be opened: %1. Check its name and permissions.")
                        .arg(file_.errorString()));
    descriptor_ = file_.handle();
    stamp_ = system::stampOf(descriptor_);
    size_ = static_cast<std::uint64_t>(file_.size());
}

void InputFile::checkUnchanged() const {
    if (system::stampOf(descriptor_) != stamp_)
        throw changedWhileRead();
}

void InputFile::readWithin(std::uint64_t offset, std::span<char> out) const {
    while (!out.empty()) {
        const std::int64_t count = system::readAt(descriptor_, offset, out);
        if (count < 0)
            throw Error(Cause::System,
                        Text::tr("The file cannot be read: %1.").arg(qt_error_string()));
        if (count == 0)
            throw changedWhileRead();
        offset += static_cast<std::uint64_t>(count);
        out = out.subspan(static_cast<std::size_t>(count));
    }
}

} // namespace featherlock
