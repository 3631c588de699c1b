#include "plan/plan.h"

#include "base/context.h"

#include <algorithm>

namespace featherlock {

std::shared_ptr<Plan> Plan::copyOf(const SourcePtr& source) {
    auto plan = std::make_shared<Plan>(nullptr, source);
    plan->appendData({{}, source->size(), source.get()}, source->size(), 0);
    return plan;
}

std::span<char> Plan::appendLiteral(std::size_t size, std::int64_t finalFrom) {
    const std::span<char> room = arena_.allocate(size);
    Piece* last = size_ == mark_ ? nullptr : &pieces_.back();
    if (last && last->literal && last->literal + last->size == room.data() &&
        last->finalFrom == always && finalFrom == always)
        last->size += size;
    else
        pieces_.push_back({size_, size, room.data(), nullptr, finalFrom});
    size_ += size;
    return room;
}

std::span<char> Plan::appendBlank(std::size_t size) {
    return appendLiteral(size, always);
}

void Plan::append(std::string_view bytes) {
    bytes.copy(appendBlank(bytes.size()).data(), bytes.size());
}

std::span<char> Plan::appendUnsealed(std::string_view draft) {
    const std::span<char> room = appendLiteral(draft.size(), afterSeal);
    draft.copy(room.data(), draft.size());
    return room;
}

void Plan::appendData(StreamData data, std::uint64_t outputLength, std::uint64_t tagsLength) {
    StreamData& kept = data_.emplace_back(data);
    const auto start = static_cast<std::int64_t>(size_);
    pieces_.push_back({size_, outputLength, nullptr, &kept});
    size_ += outputLength;
    if (tagsLength != 0)
        kept.tags = appendLiteral(tagsLength, outputLength == 0 ? always : start).data();
    if (outputLength == 0 && handler_) {
        // No step will cover it, yet it has a tag to write or check.
        Timings unused;
        char none = 0;
        const Slice empty{&kept, 0, {&none, 0}};
        handler_->run({&empty, 1}, unused);
    }
}

std::uint64_t Plan::mark() {
    return mark_ = size_;
}

std::vector<flc_stretch> Plan::stretches(std::uint64_t begin, std::uint64_t end) const {
    std::vector<flc_stretch> list;
    for (auto piece = pieceAt(begin); piece != pieces_.end() && piece->offset < end; ++piece)
        list.push_back({piece->literal, piece->size});
    return list;
}

Plan::Pieces::const_iterator Plan::pieceAt(std::uint64_t offset) const {
    return std::partition_point(pieces_.begin(), pieces_.end(),
                                [&](const Piece& piece) { return piece.end() <= offset; });
}

std::uint64_t Plan::alignDown(std::uint64_t offset) const {
    const auto piece = pieceAt(offset);
    if (piece == pieces_.end())
        return size_;
    return piece->data ? offset - (offset - piece->offset) % unit() : offset;
}

std::uint64_t Plan::stepEnd(std::uint64_t begin, std::uint64_t wanted) const {
    const std::uint64_t target = begin + std::max(wanted, unit());
    // Where a stream starts inside the step, count from its start: whole batches fill the lanes.
    const auto piece = pieceAt(target);
    if (piece != pieces_.end() && piece->data && piece->offset > begin && piece->size > wanted)
        return piece->offset;
    return alignDown(target);
}

std::uint64_t Plan::handover(std::uint64_t offset) const {
    const auto piece = pieceAt(offset);
    const bool chained = handler_ && handler_->serial() && piece != pieces_.end() && piece->data &&
                         piece->offset < offset;
    return chained ? piece->end() : offset;
}

void Plan::make(Step& step) const {
    const std::uint64_t stop = step.offset + step.out.size();
    const auto forEachPiece = [&](const auto& visit) {
        for (auto at = pieceAt(step.offset); at != pieces_.end() && at->offset < stop; ++at) {
            const std::uint64_t begin = std::max(at->offset, step.offset);
            const std::uint64_t size = std::min(at->end(), stop) - begin;
            if (size != 0)
                visit(*at, begin - at->offset, step.out.subspan(begin - step.offset, size));
        }
    };

    std::vector<Slice> slices;
    forEachPiece([&](const Piece& piece, std::uint64_t from, std::span<char> out) {
        if (piece.data)
            slices.push_back({piece.data, from, out, step.previous});
    });
    if (handler_) {
        handler_->run(slices, step.timings);
    } else {
        const Stopwatch reading(step.timings.reading);
        for (const Slice& slice : slices)
            slice.data->read(slice.from, slice.out);
    }

    // Literals come second, since the handler has just written tags into some of them.
    forEachPiece([&](const Piece& piece, std::uint64_t from, std::span<char> out) {
        if (piece.data)
            return;
        if (static_cast<std::int64_t>(step.offset) <= piece.finalFrom) {
            std::copy_n(piece.literal + from, out.size(), out.begin());
        } else {
            std::fill(out.begin(), out.end(), '\0');
            step.patches.push_back({piece.offset + from, {piece.literal + from, out.size()}});
        }
    });
}

void Plan::readWithin(std::uint64_t offset, std::span<char> out) const {
    const std::uint64_t begin = alignDown(offset);
    std::uint64_t end = offset + out.size();
    if (const std::uint64_t below = alignDown(end); below != end)
        end = std::min(below + unit(), pieceAt(end)->end());

    std::string whole(end - begin, '\0');
    Step step;
    step.offset = begin;
    step.out = whole;
    make(step);
    whole.copy(out.data(), out.size(), offset - begin);
}

} // namespace featherlock
