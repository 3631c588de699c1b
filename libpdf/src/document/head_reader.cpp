#include "document/head_reader.h"

#include "base/faults.h"

namespace featherlock {
namespace {

constexpr std::size_t objectsInGroup = 2048;
/// A group is read in one piece. A larger one is mostly stream data, which is not needed here.
constexpr std::uint64_t maxGroupBytes = 2 << 20;
/// More would only wait for the one thread that takes the heads.
constexpr int maxGroupsAhead = 4;

} // namespace

HeadReader::HeadReader(Window& window, std::span<const std::uint64_t> starts, int threads)
    : window_(window), starts_(starts),
      groupsAhead_(threads > 1 ? static_cast<std::size_t>(std::min(threads, maxGroupsAhead)) : 0) {}

ObjectHead HeadReader::next(ScanTally& tally) {
    const std::size_t member = next_ % objectsInGroup;
    if (member == 0)
        enterGroup(tally);
    const std::size_t current = next_++;
    if (group_.heads.empty())
        return readObjectHead(window_, starts_[current], starts_[current + 1], &tally);
    const auto references = group_.references.begin();
    tally.references->insert(tally.references->end(), references + group_.referenceStarts[member],
                             references + group_.referenceStarts[member + 1]);
    return group_.heads[member];
}

void HeadReader::enterGroup(ScanTally& tally) {
    group_ = {};
    if (!ahead_.empty()) {
        if (ahead_.front().valid())
            group_ = ahead_.front().get();
        ahead_.pop_front();
    }
    tally.strays |= group_.strays;
    tally.signatures += group_.signatures;

    while (ahead_.size() < groupsAhead_) {
        const std::size_t first = next_ + (ahead_.size() + 1) * objectsInGroup;
        if (first + objectsInGroup >= starts_.size())
            return;
        const std::span<const std::uint64_t> starts = starts_.subspan(first, objectsInGroup + 1);
        std::future<Parsed>& parsed = ahead_.emplace_back();
        if (starts.back() - starts.front() <= maxGroupBytes)
            parsed = std::async(std::launch::async, parse, std::cref(window_.source()), starts);
    }
}

HeadReader::Parsed HeadReader::parse(const ByteSource& source,
                                     std::span<const std::uint64_t> starts) {
    Parsed parsed;
    parsed.window = std::make_unique<Window>(source);
    parsed.heads.reserve(objectsInGroup);
    ScanTally tally;
    tally.references = &parsed.references;
    try {
        // With all of the group in view, the window does not move again.
        parsed.window->at(starts.front(), starts.back() - starts.front());
        for (std::size_t i = 0; i < objectsInGroup; ++i) {
            parsed.heads.push_back(
                readObjectHead(*parsed.window, starts[i], starts[i + 1], &tally));
            parsed.referenceStarts.push_back(std::ssize(parsed.references));
        }
    } catch (const Error&) {
        return {};
    }
    parsed.strays = tally.strays;
    parsed.signatures = tally.signatures;
    return parsed;
}

} // namespace featherlock
