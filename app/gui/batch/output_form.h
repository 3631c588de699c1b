#pragma once

#include <featherlock/batch.h>

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace featherlock::gui {

/// Where results go, which is remembered, and whether originals are removed, which never is.
class OutputForm : public QWidget {
    Q_OBJECT

public:
    explicit OutputForm(Direction direction, QWidget* parent = nullptr);

    /// Empty for beside each original.
    QString folder() const;
    bool removeOriginals() const;
    void keepOriginals();

private:
    void offerFolder(const QString& folder);

    QComboBox* place_;
    QCheckBox* remove_;
    QString setting_;
    int placeInUse_ = 0;
};

} // namespace featherlock::gui
