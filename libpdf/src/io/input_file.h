#pragma once

#include "io/byte_source.h"
#include "io/system.h"

#include <QFile>

namespace featherlock {

/// Keeps Qt from taking a name that starts with a colon for one of its resources.
QString diskPath(const QString& path);

/// A regular file, read by position.
class InputFile final : public ByteSource {
public:
    explicit InputFile(const QString& path);

    std::uint64_t size() const override { return size_; }
    QFileDevice::Permissions permissions() const { return file_.permissions(); }
    /// Throws if the file has been written to since it was opened.
    void checkUnchanged() const;
    /// Closes the file, as Windows needs, and deletes it. Returns why that failed, or nothing.
    QString remove() { return file_.remove() ? QString() : file_.errorString(); }

private:
    void readWithin(std::uint64_t offset, std::span<char> out) const override;

    QFile file_;
    int descriptor_ = -1;
    system::Stamp stamp_{};
    std::uint64_t size_ = 0;
};

} // namespace featherlock
