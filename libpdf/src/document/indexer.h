#pragma once

#include "document/object_scan.h"
#include "document/xref.h"

namespace featherlock {

/// Where a file may hold objects that its cross-references do not list.
struct Unlisted {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> gaps; ///< Between the listed objects.
    std::vector<std::uint32_t> members;  ///< Objects in object streams that no row leads to.
    std::vector<FoundObject> containers; ///< Listed object streams that no row leads into.
};

/// Fills the index with the objects that the rows lead to. They are read strictly, throwing
/// `ParseError`, unless a scan has found them already.
Unlisted indexObjects(ObjectIndex& document, const Xref& xref, const ObjectScan* scan,
                      const OperationContext& context);

} // namespace featherlock
