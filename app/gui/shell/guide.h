#pragma once

#include <QDialog>

class QTextBrowser;

namespace featherlock::gui {

/// The manual, from inside the program. It opens no address outside it.
class Guide : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself.
    explicit Guide(QWidget* parent);

private:
    void follow(const QUrl& link);

    QTextBrowser* text_;
};

} // namespace featherlock::gui
