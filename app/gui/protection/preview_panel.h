#pragma once

#include "widgets/finding_list.h"

#include <featherlock/change.h>

#include <QBoxLayout>

namespace featherlock::gui {

class HintLabel;
class PartRow;

/// What a change would do to one file, or to many. It needs no window.
struct PreviewGroups {
    FindingGroups failures; ///< Why files cannot be changed at all.
    FindingGroups differences;
    FindingGroups obstacles;

    void add(const ChangePreview& preview, const QString& file = {});
};

/// Shows what will differ, and lets the user give or drop each part that cannot be carried over.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    /// `direction` is that from the differences to the parts.
    explicit PreviewPanel(QBoxLayout::Direction direction);

    /// The parts in `optional` are offered for dropping although nothing is in their way.
    void setPreview(const PreviewGroups& preview, Parts optional = {});
    /// Those that the user has ticked, except a password that `change` sets anew.
    Parts dropped(const Change& change) const;
    void reset();

signals:
    void changed();
    /// The receiver checks it, and calls `PartRow::answer`.
    void passwordGiven(featherlock::gui::PartRow* row, const featherlock::Password& password);

private:
    void addRow(QVBoxLayout* column, Part part, const QByteArray& name, const QString& dropText);

    HintLabel* nothing_;
    FindingList* differences_;
    QWidget* parts_;
    std::vector<PartRow*> rows_;
};

} // namespace featherlock::gui
