#pragma once

#include <QWidget>

class QHBoxLayout;
class QPushButton;
class QStackedLayout;

namespace featherlock::gui {

class Batch;
class BatchTable;
struct BatchRow;

/// A batch's rows, or an invitation while it has none, with the buttons that act on them.
class FilePanel : public QWidget {
    Q_OBJECT

public:
    FilePanel(Batch* batch, const QString& invitation, QWidget* parent = nullptr);

    /// Adds a button beside "Add folder".
    QPushButton* addSource(const char* name, const QString& text);
    void focusResult();
    /// The outputs of the selected rows or, with no selection, of all.
    QStringList results() const;
    /// Adds a row of buttons under the panel's own.
    void addResultButtons(const QList<QPushButton*>& buttons);

signals:
    void pathsChosen(const QStringList& paths);
    void openRequested(const QString& path);
    /// Not during a run.
    void resultsChanged();

private:
    const BatchRow* result() const;
    void openResult();
    void removeSelected();
    void refresh();

    Batch* batch_;
    BatchTable* table_;
    QHBoxLayout* sources_;
    QStackedLayout* pages_;
    QPushButton* remove_;
    QPushButton* clear_;
    QPushButton* open_;
    QPushButton* showFolder_;
};

} // namespace featherlock::gui
