#include "handlers/standard/rc4_reader.h"

#include "base/context.h"
#include "handlers/standard/objects.h"
#include "handlers/standard/plaintext_heuristics.h"

namespace featherlock::standard {

void Rc4Reader::learnFrom(const StreamData& data) const {
    // Less could look like text by chance.
    if (settled_ || data.length < 12)
        return;
    const auto makesSense = [&](const Secret& key) {
        std::string sample = sampleOf(data);
        rc4For(key, data.id).apply(sample);
        return seemsPlain(sample);
    };
    const bool filled = makesSense(filledKey_);
    if (filled != makesSense(fileKey_)) {
        filled_ = filled;
        settled_ = true;
    }
}

void Rc4Reader::run(const Slice& slice, Timings& timings) const {
    if (!settled_)
        usedUnsettled_ = true;
    {
        const Stopwatch reading(timings.reading);
        slice.data->read(slice.from, slice.out);
    }
    const Stopwatch cipher(timings.cipher);
    keyStreamAt(slice.data->id, slice.from).apply(slice.out);
}

Rc4 Rc4Reader::keyStreamAt(ObjectId id, std::uint64_t offset) const {
    constexpr std::uint64_t stride = 256 << 10;
    Rc4 state = rc4For(filled_ ? filledKey_ : fileKey_, id);
    if (const std::uint64_t whole = offset / stride; whole != 0) {
        const std::lock_guard lock(mutex_);
        std::vector<Rc4>& kept = strides_[id.number];
        while (kept.size() < whole) {
            Rc4 next = (kept.empty() ? state : kept.back()).copy();
            next.skip(stride);
            kept.push_back(std::move(next));
        }
        state = kept[whole - 1].copy();
    }
    state.skip(offset % stride);
    return state;
}

} // namespace featherlock::standard
