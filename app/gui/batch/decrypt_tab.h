#pragma once

#include "batch_tab.h"

namespace featherlock::gui {

class HintLabel;
class UnlockForm;

class DecryptTab : public BatchTab {
    Q_OBJECT

public:
    explicit DecryptTab(QWidget* parent = nullptr);

protected:
    void complete(BatchOrder& order) override;
    void refresh() override;

private:
    UnlockForm* form_;
    HintLabel* hint_;
};

} // namespace featherlock::gui
