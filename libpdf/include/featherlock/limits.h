#pragma once

namespace featherlock {

/// The largest document that a self-contained page holds, in MiB. The page is a third larger, plus
/// the reader.
constexpr int maxPageDocumentMib = 100;

} // namespace featherlock
