#pragma once

#include "featherlock/open_document.h"
#include "io/input_file.h"

namespace featherlock {

/// A file that stays open for as long as it is shown, while other programs may write to it or give
/// its name to another. Unlike `InputFile::checkUnchanged`, it lets a change of permissions or
/// attributes pass, which backup and sync programs make all the time.
class HeldFile {
public:
    explicit HeldFile(const QString& name);

    OpenDocument::OnDisk onDisk() const;
    /// Throws if the bytes that were opened are gone.
    void requireIntact() const;
    /// Throws also if its name now leads elsewhere.
    void requireInPlace() const;

    /// Runs what reads the file. If that was overwritten, neither the result nor an error counts.
    template <typename Read>
    void read(Read work) const {
        try {
            work();
        } catch (const Error&) {
            requireIntact();
            throw;
        }
        requireIntact();
    }

    const QString path;
    const std::shared_ptr<InputFile> file;

private:
    bool isAsOpened(const InputFile& candidate) const;

    const std::string mark_;
};

} // namespace featherlock
