#pragma once

#include "document/object_reader.h"

#include <deque>
#include <future>

namespace featherlock {

/// Gives what `readObjectHead` gives for each object of a file in turn. Where many small objects
/// lie together, other threads have parsed them by then.
class HeadReader {
public:
    /// `starts` has each object's offset in rising order, and then the size of the file. An object
    /// has to end before the next one starts.
    HeadReader(Window& window, std::span<const std::uint64_t> starts, int threads);

    /// Its views last until the next call, or until the window moves. `tally` must take references.
    ObjectHead next(ScanTally& tally);

private:
    /// A group of objects. It is empty if one of them cannot be read: `next` then reads them
    /// itself, so that faults are met in the order of the file.
    struct Parsed {
        std::unique_ptr<Window> window;
        std::vector<ObjectHead> heads;
        std::vector<std::uint32_t> references;
        /// Where each head's references start, and where the last one's end.
        std::vector<std::ptrdiff_t> referenceStarts{0};
        bool strays = false;
        std::size_t signatures = 0;
    };

    static Parsed parse(const ByteSource& source, std::span<const std::uint64_t> starts);
    void enterGroup(ScanTally& tally);

    Window& window_;
    std::span<const std::uint64_t> starts_;
    std::size_t groupsAhead_;
    std::size_t next_ = 0;
    Parsed group_;
    /// For the groups after this one. Those that are not worth a thread have no state.
    std::deque<std::future<Parsed>> ahead_;
};

} // namespace featherlock
