#pragma once

#include <featherlock/batch.h>

class QDialog;
class QWidget;

namespace featherlock::gui {

/// Opens the dialog for a question, and returns at once. `replied` is called once. The default
/// button is one that loses nothing.
///
/// With `changeInstead`, the question about `Hazard::ProtectionLost` also offers to change the
/// files' protection. That answer calls it, and then skips the files.
QDialog* askAbout(const Question& question, QWidget* parent,
                  const std::function<void(const Answer&)>& replied,
                  const std::function<void()>& changeInstead = {});

} // namespace featherlock::gui
