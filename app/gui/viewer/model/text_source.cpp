#include "viewer/model/text_source.h"

#include <QBuffer>

namespace featherlock::gui {

PageText TextSource::text(int page, const Extractor& whole, const std::atomic<bool>& cancel) {
    const std::lock_guard lock(mutex_);
    if (const auto found = kept_.find(page); found != kept_.end())
        return found->second;
    ++extractions_;
    const Extractor* part = excerptWith(page, whole.pageCount(), cancel);
    PageText text = part ? part->text(page - excerptStart_, cancel) : whole.text(page, cancel);
    if (const qsizetype bytes = text.squeeze(); !cancel && bytes <= cacheBytes_) {
        cacheBytes_ -= bytes;
        kept_[page] = text;
    }
    if (std::ssize(kept_) == whole.pageCount()) {
        excerpt_.reset();
        excerpts_.reset();
    }
    return text;
}

const Extractor* TextSource::excerptWith(int page, int pageCount, const std::atomic<bool>& cancel) {
    if (pageCount <= maxPagesDirect)
        return nullptr;
    if (excerpt_ && page >= excerptStart_ && page < excerptStart_ + excerpt_->pageCount())
        return excerpt_.get();
    excerpt_.reset();
    // Whatever is wrong with the file, Poppler may still get text out of it.
    errorFrom([&] {
        Control control;
        control.cancel = &cancel;
        if (!excerpts_)
            excerpts_.emplace(file_, control);
        if (excerpts_->pageCount() != pageCount)
            return;
        auto device = std::make_unique<QBuffer>();
        device->setData(excerpts_->cut(page, maxPagesDirect / 2).pdf);
        device->open(QIODevice::ReadOnly);
        excerpt_ = std::make_unique<Extractor>(std::move(device));
        excerptStart_ = page;
    });
    return excerpt_.get();
}

} // namespace featherlock::gui
