#pragma once

#include "common/tone.h"

#include <QIcon>

namespace featherlock::gui {

enum class Icon {
    Sidebar,
    Up,
    Down,
    Minus,
    Plus,
    Rotate,
    TwoPages,
    Moon,
    Find,
    Print,
    Save,
    Undo,
    Marker,
    Note,
    Key,
    Info,
    Close,
    Open,
    Locked,
    Unlocked,
    Shield,
    Verified,
    Signature,
    Attachment,
};

/// The viewer's line icons, which need no icon theme.
QIcon viewerIcon(Icon icon, Tone tone = Tone::Plain);

} // namespace featherlock::gui
