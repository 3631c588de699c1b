#pragma once

#include "batch_tab.h"

namespace featherlock::gui {

class HintLabel;
class UnlockForm;

class DecryptTab : public BatchTab {
    Q_OBJECT

public:
    explicit DecryptTab(QWidget* parent = nullptr);

    /// A key file among them goes into the form.
    void addFiles(const QStringList& paths) override;

protected:
    void complete(BatchOrder& order) override;
    void refresh() override;

private:
    void retry();
    void offerWhatIsLeft();

    UnlockForm* form_;
    HintLabel* hint_;
    bool acceptChanges_ = false; ///< For the one run that follows the question.
};

} // namespace featherlock::gui
