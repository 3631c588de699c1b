#pragma once

#include "featherlock/secret.h"
#include "io/byte_source.h"

namespace featherlock {

/// A list's file as UTF-8.
struct ListSource {
    Secret utf8;
    /// False if the file does not fit the encoding. It has then been read as UTF-8, with U+FFFD for
    /// bytes that are not.
    bool decoded = true;
};

/// Throws if the file cannot be read, is too large, or is a workbook.
ListSource readListSource(const QString& path, const QString& encoding);
/// The same for an open file.
ListSource readListSource(const ByteSource& file);

} // namespace featherlock
