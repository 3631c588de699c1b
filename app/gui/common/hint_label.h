#pragma once

#include "tone.h"

#include <QLabel>

namespace featherlock::gui {

/// A wrapped line of plain text in a tone. It takes no room while it has nothing to say.
class HintLabel : public QLabel {
    Q_OBJECT

public:
    explicit HintLabel(const char* name, QWidget* parent = nullptr);

    void say(const QString& text, Tone tone = Tone::Quiet);
    Tone tone() const { return tone_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Quiet;
};

} // namespace featherlock::gui
