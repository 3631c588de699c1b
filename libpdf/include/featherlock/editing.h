/// Filling in forms, highlighting and adding notes, with no plain text on disk.
#pragma once

#include "featherlock/request.h"

#include <QMap>
#include <QRectF>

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
    int mostCharacters = 0;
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
    QMap<QString, QStringList> entries = {}; ///< An empty list clears the field.
    std::vector<Comment> added = {};
    std::vector<Comment> removed = {}; ///< From `Editor::comments`.

    bool operator==(const Edits&) const = default;
};

/// Applies edits as an incremental update, so that all else keeps its bytes. No script in the
/// document runs. Copies are cheap, and every method may be called from any thread.
class FEATHERLOCK_API Editor {
public:
    static constexpr int longestText = 10'000;

    /// Blocks while the document's structure is read.
    explicit Editor(const OpenDocument& document, const Control& control = {});

    /// Page by page, in the document's own order. Password fields and buttons are left out.
    const std::vector<FormField>& fields() const;
    std::vector<Comment> comments(int page) const;
    /// Empty if it is allowed and could be saved.
    QString whyNotFillIn() const;
    QString whyNotComment() const;

    /// The document with the edits, in memory. Throws what `save` would throw about them.
    OpenDocument preview(const Edits& edits) const;

    /// Writes the document with the edits, under all of the protection that it has, as `run` would.
    /// Passwords and keys that were not given go on opening it.
    Outcome save(const Edits& edits, const Destination& destination, const Consent& consent = {},
                 const Control& control = {}) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

} // namespace featherlock
