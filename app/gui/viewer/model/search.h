#pragma once

#include "viewer/model/document_model.h"

#include <map>

namespace featherlock::gui {

/// Looks through a document in the background, from one page round to the one before it.
class Search : public QObject {
    Q_OBJECT

public:
    /// One box for each line of the match.
    using Match = QList<QRectF>;
    static constexpr int maxMatches = 100'000;

    explicit Search(DocumentModel& document, QObject* parent = nullptr)
        : QObject(parent), document_(document) {}

    /// An empty text ends the search.
    void start(const QString& text, Qt::CaseSensitivity sensitivity, int firstPage);
    /// Moves to the next match in a direction, 1 or -1, round the ends.
    void step(int direction);

    bool running() const { return task_.running(); }
    int count() const { return count_; }
    /// The current match's number from 1, or 0 if there is none.
    int ordinal() const;
    QList<Match> matchesOn(int page) const;
    bool isCurrent(int page, qsizetype index) const { return page == page_ && index == index_; }

signals:
    void changed();
    void moved(int page, const QRectF& area);

private:
    using Matches = std::map<int, QList<Match>>;

    void searchOn(const QString& text, Qt::CaseSensitivity sensitivity, int firstPage,
                  int pagesDone);
    void moveTo(int page, qsizetype index);

    DocumentModel& document_;
    Matches matches_;
    int count_ = 0;
    int page_ = -1;
    qsizetype index_ = 0;
    Task task_;
};

} // namespace featherlock::gui
