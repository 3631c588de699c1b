#include "viewer/model/viewed_file.h"

namespace featherlock::gui {

ViewedFile::ViewedFile(QString path, OpenDocument file)
    : path_(std::move(path)), file_(std::move(file)), texts_(file_) {
    useExtractor(Reuse::Keep, [this](const Extractor& extractor) {
        constexpr int exactPages = 16;
        hasForm_ = extractor.hasForm();
        roughPageSizes_.clear();
        for (int page = 0; page < std::min(extractor.pageCount(), exactPages); ++page)
            roughPageSizes_ << extractor.pageSize(page);
        roughPageSizes_.resize(extractor.pageCount(), QSizeF(roughPageSizes_.last()));
    });
}

void ViewedFile::useExtractor(Reuse reuse, const std::function<void(const Extractor&)>& work) {
    const bool keep = reuse == Reuse::Keep;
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

void ViewedFile::check() const {
    if (const auto failure = file_.failure())
        throw Error(*failure);
}

} // namespace featherlock::gui
