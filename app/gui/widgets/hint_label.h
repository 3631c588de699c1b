#pragma once

#include "widgets/tone.h"

#include <QLabel>

namespace featherlock::gui {

/// A wrapped line of plain text in a tone. It takes no room while it has nothing to say.
class HintLabel : public QLabel {
    Q_OBJECT

public:
    explicit HintLabel(const char* name, QWidget* parent = nullptr);

    void say(const QString& text, Tone tone = Tone::Quiet);
    /// It then takes that much room even with nothing to say, so that nothing around it moves.
    void reserveLines(int count);
    Tone tone() const { return tone_; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Quiet;
    int reserved_ = 0;
};

} // namespace featherlock::gui
