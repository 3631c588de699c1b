#pragma once

#include "viewer/model/content.h"

#include <QUrl>

namespace featherlock::gui {

/// What may be handed to the browser or mail program for an address: http, https or mailto, the
/// last without fields such as `attach`. Nothing for any other address.
std::optional<QUrl> openableUrl(const Address& address);

/// Where a link leads, for its tool tip.
QString describe(const Target& target);

} // namespace featherlock::gui
