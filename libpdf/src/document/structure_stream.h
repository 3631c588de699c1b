/// Object streams and cross-reference streams: the only streams whose contents we look at.
#pragma once

#include "document/document.h"
#include "syntax/scanner.h"

namespace featherlock {

/// Whether the stream's only filter is /FlateDecode. Throws `Unusual` for any other filter.
bool isDeflated(const Dictionary& dictionary);

/// Reads, decrypts and inflates a stream, within the document's limits.
std::string decodeStructure(Document& document, const Dictionary& dictionary,
                            const StreamData& data);

/// Every object in an object stream, current or not. Their text goes into the document's arena.
std::vector<Object> readObjectStream(Document& document, const Dictionary& dictionary,
                                     const StreamData& data, Findings& findings);

/// `Pack` or `Container`.
Stream::Use containerUse(const Dictionary& dictionary);

} // namespace featherlock
