/// The layout of a self-contained page (docs/format.md).
#pragma once

#include "io/byte_source.h"

#include <QByteArray>
#include <QString>

namespace featherlock::envelope {

/// The reader's HTML with `document` in it, under the file name `name`.
QByteArray pageWith(const QByteArray& reader, const ByteSource& document, const QString& name);

/// The document that a page holds, or null if `file` is no such page. Throws for a reader that
/// holds none, and for a page that is cut short or garbled.
SourcePtr documentInPage(const SourcePtr& file);

} // namespace featherlock::envelope
