#pragma once

#include "job.h"

class QDialog;
class QWidget;

namespace featherlock::gui {

/// What the user says about files that cannot go on without them.
struct Reply {
    enum class Kind { Skip, Replace, KeepBoth, UseEnvelope, BreakSignatures, Unlock };

    Kind kind = Kind::Skip;
    std::shared_ptr<const Credentials> credentials = {};
};

/// Whether `askAbout` has a question for this error.
bool isQuestion(const Error& error);

/// Opens one dialog for jobs whose errors share a cause, and returns at once.
QDialog* askAbout(const std::vector<const Job*>& jobs, QWidget* parent,
                  const std::function<void(const Reply&)>& replied);

} // namespace featherlock::gui
