#pragma once

#include "widgets/tone.h"

#include <QIcon>
#include <QObject>

namespace featherlock::gui {
Q_NAMESPACE

/// Each is an SVG file in resources/icons/glyphs, with this name in lower case. NAME-large.svg, if
/// there is one, has thinner lines for use as an illustration.
enum class Glyph {
    Attachment,
    Attention,
    Close,
    Copy,
    Document,
    Done,
    Down,
    Failed,
    Find,
    Hide,
    Info,
    Key,
    Locked,
    Marker,
    Minus,
    Moon,
    Note,
    Plus,
    Print,
    Rotate,
    Save,
    Shield,
    Show,
    Sidebar,
    Signature,
    Skipped,
    TwoPages,
    Undo,
    Unlocked,
    Up,
    Verified,
    Waiting
};
Q_ENUM_NS(Glyph)

/// A line icon that follows the screen's density and the application's palette.
QIcon glyphIcon(Glyph glyph, Tone tone = Tone::Quiet);

} // namespace featherlock::gui
