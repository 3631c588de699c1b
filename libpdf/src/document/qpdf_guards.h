/// libqpdf turns most exceptions into warnings and goes on with less data. These classes keep a
/// failed read, a cancel and a broken limit from being passed over that way.
#pragma once

#include "base/call.h"
#include "io/window.h"

#include <qpdf/InputSource.hh>

#include <exception>

namespace featherlock {

/// Watches all that libqpdf does on this thread while it lives.
class QpdfWatch {
public:
    QpdfWatch();
    QpdfWatch(const QpdfWatch&) = delete;
    QpdfWatch& operator=(const QpdfWatch&) = delete;
    ~QpdfWatch();

    static QpdfWatch& current();

    /// Throws the first failure again, if there was one.
    void check() const;
    [[noreturn]] void fail(const std::exception_ptr& failure);
    void countInflated(std::uint64_t added, std::uint64_t inStream);

private:
    std::exception_ptr failure_;
    std::uint64_t inflated_ = 0;
};

class QpdfInput final : public InputSource {
public:
    QpdfInput(const ByteSource& source, const VerbCall& call) : window_(source), call_(call) {}

    qpdf_offset_t findAndSkipNextEOL() override;
    const std::string& getName() const override { return name_; }
    qpdf_offset_t tell() override { return static_cast<qpdf_offset_t>(position_); }
    void seek(qpdf_offset_t offset, int whence) override;
    void rewind() override { position_ = 0; }
    std::size_t read(char* into, std::size_t length) override;
    void unreadCh(char /*byte*/) override { position_ -= position_ > 0; }

private:
    std::string_view ahead();

    Window window_;
    const VerbCall& call_;
    std::uint64_t position_ = 0;
    std::string name_;
};

} // namespace featherlock
