/// How a field looks with its value (ISO 32000-2, 12.7.4.3). Each function adds a form XObject.
#pragma once

#include "editing/form.h"
#include "editing/lettering.h"

namespace featherlock::editing {

/// Text that would not fit is made smaller, so that none of it is cut off on paper.
ObjectId drawEntry(Update& update, Lettering& lettering, const Widget& widget,
                   const QStringList& value);

/// For a check box or radio button that brings no look of its own.
ObjectId drawTick(Update& update, const Widget& widget, bool on);

} // namespace featherlock::editing
