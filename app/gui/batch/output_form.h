#pragma once

#include <featherlock/batch.h>

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace featherlock::gui {

class HintLabel;

/// Where results go and what time they get, which is remembered, and whether originals are removed
/// or replaced, which never is.
class OutputForm : public QWidget {
    Q_OBJECT

public:
    explicit OutputForm(Direction direction, QWidget* parent = nullptr);

    /// An order with nothing but these choices.
    BatchOrder order() const;
    void keepOriginals();

private:
    bool inPlace() const;
    void choosePlace(int index);
    void offerFolder(const QString& folder);
    void refresh();

    QComboBox* place_;
    QCheckBox* remove_;
    HintLabel* warning_;
    QCheckBox* keepTimes_;
    QString group_; ///< Of the settings.
    int placeForCopies_ = 0;
};

} // namespace featherlock::gui
