#include "viewer/reload_bar.h"

#include "widgets/hint_label.h"

#include <QPushButton>

namespace featherlock::gui {

ReloadBar::ReloadBar() : Strip(Qt::BottomEdge) {
    auto* text = new HintLabel("replacedOnDisk");
    auto* reload = new QPushButton(tr("&Reload"));
    reload->setObjectName("reloadReplaced");
    row()->addWidget(text, 1);
    row()->addWidget(reload);
    text->say(tr("The file has been replaced, moved or removed. What you see, save and print is "
                 "the document as it was opened."),
              Tone::Warning);
    hide();
    connect(reload, &QPushButton::clicked, this, &ReloadBar::reloadRequested);
}

} // namespace featherlock::gui
