#pragma once

#include "batch/unlock_tab.h"

namespace featherlock::gui {

class DecryptTab : public UnlockTab {
    Q_OBJECT

public:
    explicit DecryptTab(QWidget* parent = nullptr);

protected:
    void fillIn(BatchOptions& options) override;
};

} // namespace featherlock::gui
