/// The base classes of the devices in featherlock/podofo.h, for each version of PoDoFo.
#pragma once

#include "featherlock/export.h"

#include <podofo/podofo.h>

#include <cstdint>
#include <string>
#include <string_view>

/// All that depends on PoDoFo's ABI is in an inline namespace such as `podofo_1_1`. So a program
/// that was compiled with another PoDoFo than the library fails to link, or to start.
#define FEATHERLOCK_PODOFO_ABI FEATHERLOCK_PODOFO_ABI_OF(PODOFO_VERSION_MAJOR, PODOFO_VERSION_MINOR)
#define FEATHERLOCK_PODOFO_ABI_OF(major, minor) FEATHERLOCK_PODOFO_JOIN(major, minor)
#define FEATHERLOCK_PODOFO_JOIN(major, minor) podofo_##major##_##minor

namespace featherlock {
inline namespace FEATHERLOCK_PODOFO_ABI {

#if PODOFO_VERSION_MAJOR == 0
using PodofoInputBase = PoDoFo::PdfInputDevice;
using PodofoOutputBase = PoDoFo::PdfOutputDevice;
using PodofoBuffer = PoDoFo::PdfRefCountedBuffer;
#else
using PodofoInputBase = PoDoFo::InputStreamDevice;
using PodofoOutputBase = PoDoFo::StringStreamDevice;
using PodofoBuffer = std::string;
#endif

/// Gathers in memory what PoDoFo writes.
class FEATHERLOCK_API PodofoOutput : public PodofoOutputBase {
public:
    PodofoOutput(const PodofoOutput&) = delete;
    PodofoOutput& operator=(const PodofoOutput&) = delete;
    ~PodofoOutput() override;

protected:
    PodofoOutput();
    std::string_view written() const;

private:
    PodofoBuffer buffer_;
};

/// Gives PoDoFo bytes that are fetched when it asks for them.
class FEATHERLOCK_API PodofoInput : public PodofoInputBase {
public:
    bool Eof() const override;
#if PODOFO_VERSION_MAJOR == 0
    std::streamoff Tell() const override;
    int GetChar() const override;
    int Look() const override;
    void Seek(std::streamoff offset, std::ios_base::seekdir from = std::ios_base::beg) override;
    std::streamoff Read(char* buffer, std::streamsize length) override;
#else
    std::size_t GetLength() const override;
    std::size_t GetPosition() const override;
    bool CanSeek() const override;

protected:
    std::size_t readBuffer(char* buffer, std::size_t length, bool& eof) override;
    bool peek(char& byte) const override;
    void seek(ssize_t offset, PoDoFo::SeekDirection from) override;
#endif

private:
    virtual std::int64_t size() const = 0;
    /// At least one byte, from a position below `size`.
    virtual std::string_view bytesAt(std::int64_t position) const = 0;

    /// Reads from the position on, and returns how many bytes there were.
    std::size_t take(char* buffer, std::size_t length) const;
    /// Stops at the end. False for a position before the start.
    bool moveTo(std::int64_t origin, std::int64_t offset);

    mutable std::int64_t position_ = 0;
};

} // namespace FEATHERLOCK_PODOFO_ABI
} // namespace featherlock
