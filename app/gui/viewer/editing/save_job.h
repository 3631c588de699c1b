#pragma once

#include <featherlock/request.h>

namespace featherlock::gui {

class TaskBar;

/// A save that asks the user about each kind of hazard that the library stops at.
struct SaveJob {
    QString progressText;
    /// Runs in the background, and again with more consent after each question that is agreed to.
    std::function<Outcome(const Consent&, const Control&)> write;
    std::function<void(const Outcome&)> done;
    /// For a save in place. It is offered when the original must not be replaced.
    std::function<void()> saveAsNewFile = {};
};

void startSave(TaskBar& tasks, const SaveJob& job, const Consent& consent = {});

} // namespace featherlock::gui
