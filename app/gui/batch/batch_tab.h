#pragma once

#include "batch.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace featherlock::gui {

class FilePanel;
class OutputForm;
class RunBar;

/// What the Encrypt and Decrypt tabs share: files on one side, a form on the other, and a button.
class BatchTab : public QWidget {
    Q_OBJECT

public:
    /// Takes files and folders. A single list or workbook is imported as a list.
    virtual void addFiles(const QStringList& paths);
    bool busy() const { return batch_->busy(); }
    void cancel() { batch_->cancel(); }

signals:
    void openRequested(const QString& path);

protected:
    BatchTab(Direction direction, const QString& invitation, QWidget* parent);

    void setForm(QWidget* form);
    /// Puts more of the form beside the list, and returns what holds it, which is hidden.
    QWidget* addSections(QWidget* sections);
    /// The button has been pressed.
    virtual void start();
    bool willRun(const BatchRow& row) const;
    /// Adds what the form holds. May throw `Error`.
    virtual void complete(BatchOrder& order) = 0;
    /// The files have changed.
    virtual void refresh() = 0;

    Batch* batch() const { return batch_; }
    FilePanel* files() const { return files_; }
    RunBar* runBar() const { return runBar_; }

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void importList(const QString& path);

    Batch* batch_;
    FilePanel* files_;
    QPushButton* import_;
    QScrollArea* side_;
    OutputForm* output_;
    RunBar* runBar_;
    QWidget* form_ = nullptr;
    QSet<int> chosenRows_; ///< Those to try again, or none for a run of all that are pending.
};

} // namespace featherlock::gui
