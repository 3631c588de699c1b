#pragma once

#include <QSaveFile>

#include <cstdint>
#include <mutex>
#include <string_view>

namespace featherlock {

/// A file that appears whole under its name at `commit`, or not at all. Until then it is private.
class OutputFile {
public:
    static constexpr QFileDevice::Permissions ownerOnly =
        QFileDevice::ReadOwner | QFileDevice::WriteOwner;

    OutputFile(const QString& path, bool replace);

    /// May be called from several threads, in any order.
    void write(std::uint64_t offset, std::string_view bytes);
    void commit(QFileDevice::Permissions permissions);

private:
    void checkTarget() const;
    [[noreturn]] void fail(const QString& reason) const;

    QSaveFile file_;
    bool replace_;
    std::mutex mutex_;
};

} // namespace featherlock
