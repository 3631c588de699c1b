#pragma once

#include "bench/report.h"

#include <QWidget>

class QLabel;

namespace featherlock::gui {

/// The font of the tab's headline, and of the question that comes before it.
QFont headlineFont(QFont font);

/// A study's headline, over its points side by side.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    explicit AnswerView(QWidget* parent = nullptr);

    void setAnswer(const bench::Answer& answer);

private:
    QLabel* headline_;
    QWidget* points_ = nullptr;
};

} // namespace featherlock::gui
