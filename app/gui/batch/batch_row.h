#pragma once

#include <featherlock/batch.h>

namespace featherlock::gui {

/// One file of a batch, as its table shows it.
struct BatchRow : BatchItem {
    int id = 0;
    int percent = 0;

    void update(const BatchItem& item) {
        static_cast<BatchItem&>(*this) = item;
        percent = 0;
    }
};

} // namespace featherlock::gui
