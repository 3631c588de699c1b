#pragma once

#include "batch/batch_tab.h"

namespace featherlock::gui {

class HintLabel;
class UnlockForm;

/// A tab whose files are encrypted. It asks for their current password or key, and also tries
/// those that have opened other files.
class UnlockTab : public BatchTab {
    Q_OBJECT

public:
    /// A key file among them goes into the form.
    void addFiles(const QStringList& paths) override;

protected:
    UnlockTab(Verb verb, const QString& invitation, QWidget* parent);

    /// The form and its hints in a column, for `setForm`. More can be added to its layout.
    QWidget* unlockPart() const { return part_; }
    UnlockForm* unlockForm() const { return form_; }
    void recallSecretsFor(const QString& path);
    void fillIn(BatchOptions& options) override;
    void refresh() override;
    /// `unlockObstacle` asks for a password or key, and is empty if there is one to try.
    virtual void showObstacle(const QString& unlockObstacle);

private:
    void retry();

    QWidget* part_;
    UnlockForm* form_;
    HintLabel* hint_;
};

} // namespace featherlock::gui
