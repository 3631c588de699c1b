#pragma once

#include "widgets/task.h"

#include <QDialog>

class QPushButton;

namespace featherlock::gui {

class HintLabel;
class RecipientTextButton;

/// Offers the self-contained page, with its limit and its risks, and makes one for each document.
class PageDialog : public QDialog {
    Q_OBJECT

public:
    /// `documents` are encrypted files, at least one.
    PageDialog(QStringList documents, QWidget* parent);

private:
    void choosePlace();
    void save(const std::vector<Files>& pages);

    QStringList documents_;
    QPushButton* save_;
    RecipientTextButton* recipientText_;
    HintLabel* status_;
    Task saving_;
};

} // namespace featherlock::gui
