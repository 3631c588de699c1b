#pragma once

#include "keys/remembered_passwords.h"

#include <QDialog>

class QTreeWidget;

namespace featherlock::gui {

class HintLabel;

/// Lists the passwords that the system's store keeps, by file, and forgets them.
class RememberedDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself.
    explicit RememberedDialog(QWidget* parent);

private:
    void list();
    void forget(const QList<remembered::Entry>& unwanted);

    QList<remembered::Entry> entries_;
    QTreeWidget* table_;
    HintLabel* status_;
    QPushButton *forget_, *forgetAll_;
};

} // namespace featherlock::gui
