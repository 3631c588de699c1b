#include "viewer/model/search.h"

#include <QDeadlineTimer>

namespace featherlock::gui {

void Search::start(const QString& text, Qt::CaseSensitivity sensitivity, int firstPage) {
    task_ = {};
    matches_.clear();
    count_ = 0;
    page_ = -1;
    if (!text.trimmed().isEmpty())
        searchOn(text, sensitivity, firstPage, 0);
    emit changed();
}

void Search::searchOn(const QString& text, Qt::CaseSensitivity sensitivity, int firstPage,
                      int pagesDone) {
    // For each page in the order searched, its matches.
    using Slice = QList<QList<Match>>;
    const int pages = document_.pageCount();
    const auto work = [=, viewed = document_.viewed()](const Extractor& extractor,
                                                       Task::Progress& progress) {
        // Short slices leave the threads free for drawing in between.
        const QDeadlineTimer deadline(50);
        Slice slice;
        int done = pagesDone;
        do {
            const PageText page =
                viewed->texts().text((firstPage + done) % pages, extractor, progress.cancelled);
            QList<Match>& found = slice.emplaceBack();
            for (const PageText::Range range : page.find(text, sensitivity))
                found << page.boxes(range);
        } while (++done < pages && !deadline.hasExpired());
        return slice;
    };
    task_ = document_.read(Task::Queue::Search, work, [=, this](const Slice& slice) {
        int done = pagesDone;
        for (const QList<Match>& found : slice) {
            const int page = (firstPage + done++) % pages;
            if (found.isEmpty())
                continue;
            matches_[page] = found;
            count_ += static_cast<int>(found.size());
            if (page_ < 0)
                moveTo(page, 0);
        }
        if (done < pages && count_ < maxMatches)
            searchOn(text, sensitivity, firstPage, done);
        emit changed();
    });
}

void Search::step(int direction) {
    auto here = matches_.find(page_);
    if (here == matches_.end())
        return;
    if (const qsizetype next = index_ + direction; next >= 0 && next < here->second.size()) {
        moveTo(page_, next);
    } else if (direction > 0) {
        moveTo(++here == matches_.end() ? matches_.begin()->first : here->first, 0);
    } else {
        here = std::prev(here == matches_.begin() ? matches_.end() : here);
        moveTo(here->first, here->second.size() - 1);
    }
    emit changed();
}

void Search::moveTo(int page, qsizetype index) {
    page_ = page;
    index_ = index;
    emit moved(page, matches_[page][index].value(0));
}

int Search::ordinal() const {
    qsizetype before = 0;
    for (const auto& [page, found] : matches_) {
        if (page == page_)
            return static_cast<int>(before + index_ + 1);
        before += found.size();
    }
    return 0;
}

QList<Search::Match> Search::matchesOn(int page) const {
    const auto found = matches_.find(page);
    return found == matches_.end() ? QList<Match>() : found->second;
}

} // namespace featherlock::gui
