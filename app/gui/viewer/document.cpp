#include "document.h"

#include "common/task.h"

namespace featherlock::gui {

Source::Source(QString path, Credentials credentials, const Control& control)
    : path_(std::move(path)), credentials_(std::move(credentials)),
      file_(OpenDocument::open(path_, credentials_, control)) {
    use(true, [this](const Extractor& extractor) {
        constexpr int exactPages = 16;
        roughPageSizes_.clear();
        for (int page = 0; page < std::min(extractor.pageCount(), exactPages); ++page)
            roughPageSizes_ << extractor.pageSize(page);
        roughPageSizes_.resize(extractor.pageCount(), QSizeF(roughPageSizes_.last()));
    });
}

void Source::use(bool keep, const std::function<void(const Extractor&)>& work) {
    std::unique_ptr<Extractor> extractor;
    if (const std::lock_guard lock(mutex_); keep && !idle_.empty()) {
        extractor = std::move(idle_.back());
        idle_.pop_back();
    }
    try {
        if (!extractor)
            extractor = std::make_unique<Extractor>(file_.createDevice());
        work(*extractor);
        if (extractor->reloadIfRebuilt())
            work(*extractor);
    } catch (const Error&) {
        check();
        throw;
    }
    check();
    if (const std::lock_guard lock(mutex_); keep)
        idle_.push_back(std::move(extractor));
}

void Source::check() const {
    if (const auto failure = file_.failure())
        throw Error(*failure);
}

Document::Document(std::shared_ptr<Source> source, QObject* parent)
    : QObject(parent), source_(std::move(source)), pageSizes_(source_->roughPageSizes()) {
    const Inspection::Handler handler = file().inspection().handler;
    if (handler == Inspection::Handler::Extended)
        verify();
    else if (handler != Inspection::Handler::None)
        integrity_ = Integrity::CannotTell;
    readingOverview_ = read(
        Task::Queue::Lengthy,
        [](const Extractor& extractor, Task::Progress&) { return extractor.overview(); },
        [this](const Overview& overview) {
            overview_ = overview;
            emit overviewChanged();
        });
    readPageSizes();
}

Document::~Document() {
    // Freeing what Poppler has parsed of a large document would hold up the window.
    Task::discard(std::move(source_));
}

bool Document::stillIntact() {
    const auto failure = file().failure();
    if (failure)
        emit failed(*failure);
    return !failure;
}

Task Document::start(Task::Queue queue, Reading reading) {
    // A lengthy task makes Poppler parse much that drawing does not need, and Poppler keeps it all.
    const bool keep = queue != Task::Queue::Lengthy;
    return {queue,
            [this, keep, source = source_, reading = std::move(reading)](Task::Progress& progress) {
                Task::Delivery delivery;
                source->use(keep, [&](const Extractor& pdf) { delivery = reading(pdf, progress); });
                return [this, delivery = std::move(delivery)] {
                    if (stillIntact())
                        delivery();
                };
            },
            [this](const Error& error) { emit failed(error); }};
}

Task Document::draw(Task::Queue queue, const Drawing& drawing,
                    std::function<void(const QImage&)> done) {
    return read(
        queue,
        [drawing](const Extractor& extractor, Task::Progress& progress) {
            return extractor.draw(drawing, progress.cancelled);
        },
        std::move(done));
}

void Document::verify() {
    integrity_ = Integrity::Verifying;
    verifying_ = Task(
        Task::Queue::Lengthy,
        [this, source = source_](Task::Progress& progress) {
            Control control = progress.control();
            control.threads = 1; // The other cores are for drawing.
            source->file().verify(control);
            return [this] {
                integrity_ = Integrity::Verified;
                emit stateChanged();
            };
        },
        [this](const Error& error) { emit failed(error); });
}

void Document::readPageSizes() {
    surveying_ = read(
        Task::Queue::Lengthy,
        [count = pageCount()](const Extractor& extractor, Task::Progress& progress) {
            QList<QSizeF> sizes;
            for (int page = 0; page < count && !progress.cancelled; ++page)
                sizes << extractor.pageSize(page);
            return sizes;
        },
        [this](const QList<QSizeF>& sizes) {
            if (std::exchange(pageSizes_, sizes) != sizes)
                emit pageSizesChanged();
            readSignatures();
        });
}

void Document::readSignatures() {
    surveying_ = read(
        Task::Queue::Lengthy,
        [](const Extractor& extractor, Task::Progress&) { return extractor.signatures(); },
        [this](const std::vector<Signature>& signatures) {
            signatures_ = signatures;
            if (!file().keepsSignatures()) {
                for (Signature& signature : signatures_)
                    signature.status = Signature::Status::Unchecked;
            }
            emit stateChanged();
        });
}

} // namespace featherlock::gui
