#pragma once

#include "base/arena.h"
#include "plan/encryptor.h"

#include <deque>

namespace featherlock {

/// An output file as a list of pieces: literal bytes, or stream data for the handler to change.
/// Every size is known, so any range can be made on its own. As a `ByteSource`, a plan that
/// decrypts is the plain PDF, made on demand.
class Plan final : public ByteSource {
public:
    /// `handler` may be null, to copy. `owner` is kept alive for the pieces' sake.
    Plan(std::shared_ptr<const Handler> handler, std::shared_ptr<const void> owner)
        : handler_(std::move(handler)), owner_(std::move(owner)) {}

    static std::shared_ptr<Plan> copyOf(const SourcePtr& source);

    void append(std::string_view bytes);
    /// Appends bytes that the caller fills in before the plan is run.
    std::span<char> appendBlank(std::size_t size);
    /// Appends bytes that `seal` completes, after all the rest has been made.
    std::span<char> appendUnsealed(std::string_view draft);
    /// Appends what the handler makes of the data, and then room for the tags that it writes.
    void appendData(StreamData data, std::uint64_t outputLength, std::uint64_t tagsLength);
    /// Also holds the bytes behind `StreamData::memory`.
    Arena& arena() { return arena_; }

    /// Is given the whole output in order, before `seal`, with zeros for what is not sealed yet.
    std::function<void(std::uint64_t offset, std::string_view bytes)> digest;
    /// Runs beside the making of the output, which is void if it throws. It calls `pause` often.
    std::function<void(const std::function<void()>& pause)> check;
    std::function<void(Timings&)> seal;
    /// The output from `begin` to `end`, which are edges of pieces, as the document MAC sees it.
    std::vector<flc_stretch> stretches(std::uint64_t begin, std::uint64_t end) const;
    /// Makes the next byte start a piece, and returns its offset.
    std::uint64_t mark();

    std::uint64_t size() const override { return size_; }
    const Handler* handler() const { return handler_.get(); }

    /// Where a step that starts at `begin` ends: about `wanted` bytes on, where data may be cut.
    std::uint64_t stepEnd(std::uint64_t begin, std::uint64_t wanted) const;
    /// The first offset from `offset` on at which another thread may take over.
    std::uint64_t handover(std::uint64_t offset) const;

    /// Bytes that were not known when their step was made.
    struct Patch {
        std::uint64_t offset;
        std::string_view bytes;
    };
    struct Step {
        std::uint64_t offset = 0;
        std::span<char> out;
        const char* previous = nullptr; ///< See `Slice`.
        std::vector<Patch> patches;
        Timings timings;
    };
    void make(Step& step) const;

private:
    static constexpr std::int64_t always = INT64_MAX;
    static constexpr std::int64_t afterSeal = -1;

    struct Piece {
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
        const char* literal = nullptr;
        const StreamData* data = nullptr;
        /// A literal is final within any step that starts at or before this offset.
        std::int64_t finalFrom = always;

        std::uint64_t end() const { return offset + size; }
    };
    using Pieces = std::vector<Piece>;

    std::span<char> appendLiteral(std::size_t size, std::int64_t finalFrom);
    Pieces::const_iterator pieceAt(std::uint64_t offset) const;
    std::uint64_t unit() const { return handler_ ? handler_->unit() : 1; }
    std::uint64_t alignDown(std::uint64_t offset) const;
    void readWithin(std::uint64_t offset, std::span<char> out) const override;

    std::shared_ptr<const Handler> handler_;
    std::shared_ptr<const void> owner_;
    Arena arena_;
    Pieces pieces_;
    std::deque<StreamData> data_;
    std::uint64_t size_ = 0;
    std::uint64_t mark_ = 0;
};

} // namespace featherlock
