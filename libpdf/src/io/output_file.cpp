#include "io/output_file.h"

#include "base/faults.h"
#include "featherlock/save.h"
#include "io/input_file.h"
#include "io/system.h"

#include <QDir>
#include <QFileInfo>

namespace featherlock {

OutputFile::OutputFile(const QString& path, bool replace)
    : file_(diskPath(path)), replace_(replace) {
    checkTarget();
    const system::PrivateCreation privately;
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail(file_.errorString());
    file_.setPermissions(ownerOnly); // QSaveFile copies those of a file that it will replace.
}

void OutputFile::checkTarget() const {
    const QFileInfo target(file_.fileName());
    if (target.exists() && !target.isFile())
        fail(target.isDir() ? Text::tr("it is a folder") : Text::tr("it is not a regular file"));
    if (!replace_ && (target.exists() || target.isSymLink()))
        throw Error(Cause::OutputExists,
                    Text::tr("%1 already exists. Choose another name, or replace it.")
                        .arg(QDir::toNativeSeparators(file_.fileName())));
}

void OutputFile::fail(const QString& reason) const {
    throw Error(Cause::System, Text::tr("%1 cannot be written: %2. Choose another place.")
                                   .arg(QDir::toNativeSeparators(file_.fileName()), reason));
}

void OutputFile::write(std::uint64_t offset, std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    if (!file_.seek(static_cast<qint64>(offset)))
        fail(file_.errorString());
    while (!bytes.empty()) {
        // A disk that fills up takes a part; the next call gives the reason.
        const qint64 count = file_.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (count <= 0)
            fail(file_.errorString());
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void OutputFile::commit(QFileDevice::Permissions permissions) {
    if (!system::syncFile(file_.handle()))
        fail(qt_error_string());
    file_.setPermissions(permissions);
    checkTarget();
    if (!file_.commit())
        fail(file_.errorString());
}

void saveFile(const QString& path, const QByteArray& bytes, bool replace) {
    OutputFile file(path, replace);
    file.write(0, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit(OutputFile::ownerOnly | QFileDevice::ReadGroup | QFileDevice::ReadOther);
}

} // namespace featherlock
