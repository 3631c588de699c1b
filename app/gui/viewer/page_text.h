#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <optional>

namespace featherlock::gui {

/// A page's text in reading order, with the place of each character. Places on a page are given in
/// fractions of its width and height, before the view's rotation.
class PageText {
public:
    struct Range {
        qsizetype begin = 0;
        qsizetype end = 0;
    };

    /// `boxes` has one box for each code point. `after` is a space, a line feed or nothing.
    void addWord(const QString& word, const QList<QRectF>& boxes, const QString& after);

    const QString& text() const { return text_; }
    /// The character under a point.
    std::optional<qsizetype> characterAt(QPointF point) const;
    /// The gap between characters that is nearest to a point.
    qsizetype caretAt(QPointF point) const;
    Range wordAround(qsizetype character) const;
    /// Without its line feed.
    Range lineAround(qsizetype character) const;
    /// One box for each line that the range touches.
    QList<QRectF> boxes(Range range) const;
    /// Ignores accents, ligatures, line breaks and hyphens at them, and case unless `matchCase`.
    QList<Range> find(const QString& needle, bool matchCase) const;

private:
    QString text_;
    QList<QRectF> boxes_; ///< One for each UTF-16 unit; null for a line feed.
};

} // namespace featherlock::gui
