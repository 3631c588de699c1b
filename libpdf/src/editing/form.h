/// A document's interactive form (ISO 32000-2, 12.7).
#pragma once

#include "editing/pages.h"
#include "editing/update.h"
#include "featherlock/edits.h"

namespace featherlock::editing {

struct Widget {
    FormField shown;
    ObjectId id;
    ObjectId field; ///< The one that holds the value, which may be the widget itself.
    /// It is not on the screen, so it only follows the other widgets of its field.
    bool hidden = false;
    /// The text is spread over `maxCharacters` cells.
    bool comb = false;
    int alignment = 0;
    std::string defaultAppearance;
};

std::vector<Widget> widgetsOf(const ObjectIndex& document, const std::vector<Page>& pages,
                              const OperationContext& context);

/// Throws `Cause::Usage` for an entry that its field does not take.
Findings fillIn(Update& update, const std::vector<Widget>& widgets,
                const QMap<QString, QStringList>& entries);

/// Whether Adobe's programs would show the form's XFA data, and not its fields.
bool hasXfa(const ObjectIndex& document);

} // namespace featherlock::editing
