#pragma once

#include <featherlock/batch.h>

class QDialog;
class QWidget;

namespace featherlock::gui {

/// Opens the dialog for a batch's question, and returns at once. `replied` is called once.
QDialog* askAbout(const Question& question, QWidget* parent,
                  const std::function<void(const Answer&)>& replied);

} // namespace featherlock::gui
