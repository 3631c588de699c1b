/// A draft's name says who writes it. So one that a kill or a power cut has left behind, perhaps
/// with plain text in it, can be told from a live one and from a user's file, on any disk.
#pragma once

#include <QString>

#include <cstdint>

namespace featherlock {

struct DraftWriter {
    std::uint32_t computer = 0; ///< Stands for `system::processSpace`.
    std::uint32_t process = 0;
    std::uint32_t minute = 0; ///< When it began the draft, since 1970.

    static DraftWriter current();
};

/// A hidden name, and a new one each time.
QString draftName(const DraftWriter& writer);

/// Removes the drafts whose writer is gone. Since we cannot see the processes of another computer,
/// its drafts get a day. A folder is listed at most once a minute, however often this is called.
void removeAbandonedDrafts(const QString& folder);

} // namespace featherlock
