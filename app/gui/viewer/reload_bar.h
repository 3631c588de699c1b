#pragma once

#include "widgets/strip.h"

namespace featherlock::gui {

/// Says that the file on disk is no longer the one on show. Hidden at first.
class ReloadBar : public Strip {
    Q_OBJECT

public:
    ReloadBar();

signals:
    void reloadRequested();
};

} // namespace featherlock::gui
