#include "plan/ordered_feed.h"

namespace featherlock {

OrderedFeed::OrderedFeed(std::uint64_t total, Consumer consume)
    : consumer_(std::async(std::launch::async, [this, total, consumer = std::move(consume)] {
          try {
              consumeAll(total, consumer);
          } catch (...) {
              abandon();
              throw;
          }
      })) {}

void OrderedFeed::put(std::uint64_t offset, std::string& buffer, std::size_t size) {
    constexpr std::size_t maxWaiting = 32;
    std::unique_lock lock(mutex_);
    // The block that the consumer needs is always let in, so nobody waits for ever.
    taken_.wait(lock,
                [&] { return abandoned_ || offset == next_ || waiting_.size() < maxWaiting; });
    if (abandoned_)
        return;
    Block& block = waiting_[offset];
    block.size = size;
    block.buffer.swap(buffer);
    if (!spare_.empty()) {
        buffer.swap(spare_.back());
        spare_.pop_back();
    }
    if (offset == next_)
        arrived_.notify_one();
}

void OrderedFeed::abandon() {
    const std::lock_guard lock(mutex_);
    abandoned_ = true;
    arrived_.notify_all();
    taken_.notify_all();
}

void OrderedFeed::consumeAll(std::uint64_t total, const Consumer& consume) {
    std::unique_lock lock(mutex_);
    while (next_ < total) {
        arrived_.wait(lock, [&] { return abandoned_ || waiting_.contains(next_); });
        if (abandoned_)
            return;
        const std::uint64_t offset = next_;
        Block block = std::move(waiting_.extract(offset).mapped());
        next_ += block.size;
        lock.unlock();
        taken_.notify_all();
        consume(offset, {block.buffer.data(), block.size});
        lock.lock();
        spare_.push_back(std::move(block.buffer));
    }
}

} // namespace featherlock
