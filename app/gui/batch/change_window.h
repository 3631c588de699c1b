#pragma once

#include "batch/protection_reader.h"
#include "batch/unlock_tab.h"

#include <QTimer>

namespace featherlock::gui {

class PartRow;
class PreviewPanel;
class RemovalList;

/// Changes the protection of many files, and shows first what will differ. Each file keeps all
/// that the form does not name. Closing the window only hides it.
class ChangeWindow : public UnlockTab {
    Q_OBJECT

public:
    explicit ChangeWindow(QWidget* parent = nullptr);

    /// Takes files from the Encrypt tab's list.
    void addItems(const std::vector<BatchItem>& items);

protected:
    /// Asks first during a run.
    void closeEvent(QCloseEvent* event) override;
    bool willRun(const BatchRow& row) const override;
    void fillIn(BatchOptions& options) override;
    void refresh() override;
    void showObstacle(const QString& unlockObstacle) override;

private:
    Change wanted() const;
    Consent consent() const;
    bool reading() const { return typingPause_.isActive() || reader_.busy(); }
    void readAgain();
    void judgeOtherPassword();
    void updatePreview();
    void updateObstacle();
    void conclude(const RunResult& result);

    ProtectionForm* form_;
    RemovalList* removals_;
    PreviewPanel* preview_;
    ProtectionReader reader_;
    /// Each try of a password hashes it for every file, so the files are read once typing stops.
    QTimer typingPause_;
    Task previewing_;
    int changeable_ = 0; ///< The files in which the last preview found something to do.
    QString unlockObstacle_;
    /// A present password besides the one that opens the files, which is given to keep it.
    std::optional<Password> otherPassword_;
    PartRow* askingRow_ = nullptr; ///< It waits to hear whether `otherPassword_` fits.
    int doneBeforeRun_ = 0;
};

} // namespace featherlock::gui
