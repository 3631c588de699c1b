#include "document/qpdf_guards.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "base/limit.h"
#include "syntax/predictor.h"

#include <qpdf/Pl_Flate.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFStreamFilter.hh>

namespace featherlock {
namespace {

/// Null while other code of the same program uses libqpdf, whose filters are shared by all.
thread_local QpdfWatch* currentWatch = nullptr;

/// Counts inflated bytes against the limits, then undoes their prediction.
class CountedPipeline final : public Pipeline {
public:
    CountedPipeline(Pipeline* to, std::size_t columns) : Pipeline("count", to), columns_(columns) {}

    void write(const unsigned char* data, std::size_t length) override {
        if (currentWatch)
            currentWatch->countInflated(length, bytes_.size() + length);
        bytes_.append(reinterpret_cast<const char*>(data), length);
    }

    void finish() override {
        const std::string all = std::exchange(bytes_, {});
        const std::string rows = columns_ ? undoPrediction(all, columns_) : std::string();
        const std::string& out = columns_ ? rows : all;
        getNext()->write(asBytes(out.data()), out.size());
        getNext()->finish();
    }

private:
    std::size_t columns_;
    std::string bytes_;
};

[[noreturn]] void refuseCompression() {
    QpdfWatch::current().fail(std::make_exception_ptr(
        Error(Cause::Damaged, Text::tr("its structure is compressed in a rare way"))));
}

/// libqpdf's own Flate filter has no limit. Here it decodes nothing but structure streams.
class BoundedFlate final : public QPDFStreamFilter {
public:
    bool setDecodeParms(QPDFObjectHandle parameters) override {
        const auto setting = [&](const char* key, long long otherwise) {
            return parameters.isDictionary() && parameters.getKey(key).isInteger()
                       ? parameters.getKey(key).getIntValue()
                       : otherwise;
        };
        const long long predictor = setting("/Predictor", 1);
        const long long columns = setting("/Columns", 1);
        columns_ = predictor == 1 ? 0 : static_cast<std::size_t>(columns);
        supported_ =
            predictor == 1 || (predictor >= 10 && columns >= 1 && setting("/Colors", 1) == 1 &&
                               setting("/BitsPerComponent", 8) == 8);
        return supported_ || currentWatch;
    }

    Pipeline* getDecodePipeline(Pipeline* next) override {
        if (!supported_)
            refuseCompression();
        counted_ = std::make_unique<CountedPipeline>(next, columns_);
        flate_ = std::make_unique<Pl_Flate>("inflate", counted_.get(), Pl_Flate::a_inflate);
        return flate_.get();
    }

private:
    std::size_t columns_ = 0;
    bool supported_ = true;
    std::unique_ptr<Pipeline> counted_;
    std::unique_ptr<Pipeline> flate_;
};

/// For the other filters that can expand without bound.
class RefusedFilter final : public QPDFStreamFilter {
public:
    bool setDecodeParms(QPDFObjectHandle /*parameters*/) override {
        return currentWatch != nullptr;
    }
    Pipeline* getDecodePipeline(Pipeline* /*next*/) override { refuseCompression(); }
};

bool registerFilters() {
    QPDF::registerStreamFilter("/FlateDecode", [] { return std::make_shared<BoundedFlate>(); });
    for (const char* name : {"/LZWDecode", "/RunLengthDecode", "/DCTDecode"})
        QPDF::registerStreamFilter(name, [] { return std::make_shared<RefusedFilter>(); });
    return true;
}

} // namespace

QpdfWatch::QpdfWatch() {
    [[maybe_unused]] static const bool registered = registerFilters();
    currentWatch = this;
}

QpdfWatch::~QpdfWatch() {
    currentWatch = nullptr;
}

QpdfWatch& QpdfWatch::current() {
    return *currentWatch;
}

void QpdfWatch::check() const {
    if (failure_)
        std::rethrow_exception(failure_);
}

void QpdfWatch::fail(const std::exception_ptr& failure) {
    check();
    failure_ = failure;
    std::rethrow_exception(failure_);
}

void QpdfWatch::countInflated(std::uint64_t added, std::uint64_t inStream) {
    check();
    inflated_ += added;
    if (inStream > limit::objectSize || inflated_ > limit::inflatedStructure)
        fail(std::make_exception_ptr(inflatesTooFar()));
}

std::string_view QpdfInput::ahead() {
    QpdfWatch::current().check();
    try {
        call_.checkCancel();
        return window_.at(position_, 1);
    } catch (...) {
        QpdfWatch::current().fail(std::current_exception());
    }
}

void QpdfInput::seek(qpdf_offset_t offset, int whence) {
    const std::uint64_t base =
        whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? position_ : window_.source().size());
    const std::uint64_t target = base + static_cast<std::uint64_t>(offset);
    if (static_cast<qpdf_offset_t>(target) < 0)
        throw std::runtime_error("an offset is out of range");
    position_ = target;
}

std::size_t QpdfInput::read(char* into, std::size_t length) {
    position_ = std::min(position_, window_.source().size());
    last_offset = tell();
    std::size_t done = 0;
    for (std::size_t count = 1; done < length && count > 0; done += count) {
        count = ahead().copy(into + done, length - done);
        position_ += count;
    }
    return done;
}

qpdf_offset_t QpdfInput::findAndSkipNextEOL() {
    const auto passWhile = [&](bool lineEnd) {
        for (std::string_view text = ahead(); !text.empty(); text = ahead()) {
            const auto stop = std::find_if(text.begin(), text.end(), [&](char byte) {
                return (byte == '\r' || byte == '\n') != lineEnd;
            });
            position_ += static_cast<std::uint64_t>(stop - text.begin());
            if (stop != text.end())
                return;
        }
    };
    passWhile(false);
    const qpdf_offset_t found = tell();
    passWhile(true);
    return found;
}

} // namespace featherlock
