/// Tells from a file's data whether it is encrypted, for when its trailer no longer says so.
#pragma once

#include "document/object_scan.h"
#include "document/xref.h"

namespace featherlock {

/// Counts the streams and dates whose first bytes can be foreseen in a plain file.
struct CiphertextSigns {
    std::size_t plain = 0; ///< They start as they should.
    std::size_t noise = 0;
    /// Some of the noise is a page's contents or an object stream, so no reader can show the file.
    bool vitalNoise = false;
};

CiphertextSigns signsIn(const ByteSource& file, const ObjectScan& scan,
                        const OperationContext& context);

/// Whether a sample of the listed objects has noise where a reader needs data, and nothing plain.
/// In a plain file it stops at the first sign, so it costs next to nothing.
bool mayBeCiphertext(const ByteSource& file, const Xref& xref, const OperationContext& context);

} // namespace featherlock
