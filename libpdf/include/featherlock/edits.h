/// A form's fields, comments, and the changes to them.
#pragma once

#include "featherlock/export.h"

#include <QMap>
#include <QRectF>
#include <QStringList>

#include <vector>

namespace featherlock {

/// One box of a form. Boxes with the same name share a value, as radio buttons do. Pages count
/// from 0. Places are fractions of the page as it is shown, from its top left corner.
struct FormField {
    enum class Kind { Text, CheckBox, RadioButton, DropDown, List };
    struct Option {
        QString value;
        QString title;
    };

    Kind kind = Kind::Text;
    QString name;  ///< Its key in `Edits::entries`.
    QString title; ///< For people.
    int page = 0;
    QRectF area;
    /// The text, the values of the chosen options, or the `onValue` of the box that is ticked.
    QStringList value;
    QString onValue;
    std::vector<Option> options;
    int maxCharacters = 0;
    bool readOnly = false;
    bool multiple = false;     ///< It takes several lines, or several options.
    bool takesAnyText = false; ///< A drop-down list that can be typed into.
};

struct Comment {
    enum class Kind { Highlight, Note };

    Kind kind = Kind::Note;
    int page = 0;
    /// One for each highlighted line, or a note's `noteArea`.
    QList<QRectF> areas;
    QString text = {};

    bool operator==(const Comment&) const = default;
};

/// Where a note goes that is put at a point of a page, whose size is in points.
FEATHERLOCK_API QRectF noteArea(QPointF point, QSizeF pageSize);

/// All that is to differ from the document as it was opened.
struct Edits {
    static constexpr int maxTextLength = 10'000;

    QMap<QString, QStringList> entries = {}; ///< An empty list clears the field.
    std::vector<Comment> added = {};
    std::vector<Comment> removed = {}; ///< From `Editor::comments`.

    bool operator==(const Edits&) const = default;
};

} // namespace featherlock
