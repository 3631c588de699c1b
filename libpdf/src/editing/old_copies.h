/// The other places where a document repeats an entry or a comment that is being taken out.
#pragma once

#include "editing/form.h"

#include <map>

namespace featherlock::editing {

/// Clears the value from the fields above a widget's field, from the widgets below it, and from its
/// default. Those widgets lose their appearances, so call it before drawing the new ones.
void eraseCopiesOfValue(Update& update, const Widget& widget, const QStringList& newValue);

/// What annotations said before an edit, by their object numbers.
using OldTexts = std::map<std::uint32_t, QStringList>;
enum class Annotations { Kept, Removed };

/// Clears those texts from the annotations' structure elements (ISO 32000-2, 14.7.5.3), which
/// describe them to screen readers.
void eraseFromStructureTree(Update& update, const OldTexts& texts, Annotations fate);

} // namespace featherlock::editing
