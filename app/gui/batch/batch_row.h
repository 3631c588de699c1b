#pragma once

#include <featherlock/batch.h>

#include <algorithm>

namespace featherlock::gui {

/// One file of a batch, as its table shows it.
struct BatchRow : BatchItem {
    int id = 0;
    int percent = 0;

    bool encrypted() const {
        return inspection && inspection->handler != Inspection::Handler::None;
    }
    /// Whether it was done in spite of a hazard.
    bool hadHazard() const {
        const bool originalGone = destination.isInPlace() || outcome.originalRemoved;
        return state == State::Done &&
               std::ranges::any_of(outcome.findings, [&](const Finding& one) {
                   return one.traits().hazard != Hazard::None &&
                          (originalGone || !one.traits().onlyIfOriginalGoes);
               });
    }
    void update(const BatchItem& item) {
        static_cast<BatchItem&>(*this) = item;
        percent = 0;
    }
};

} // namespace featherlock::gui
