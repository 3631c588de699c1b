#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <string>
#include <vector>

namespace featherlock {

/// Takes the blocks of a file from several threads, and gives them to a consumer in order, on a
/// thread of its own. A thread that gets too far ahead is made to wait, so memory is bounded.
class OrderedFeed {
public:
    using Consumer = std::function<void(std::uint64_t offset, std::string_view bytes)>;

    OrderedFeed(std::uint64_t total, Consumer consume);
    OrderedFeed(const OrderedFeed&) = delete;
    OrderedFeed& operator=(const OrderedFeed&) = delete;
    ~OrderedFeed() { abandon(); }

    /// Takes the first `size` bytes of `buffer`, and leaves another buffer in its place. Each
    /// thread puts its blocks in rising order.
    void put(std::uint64_t offset, std::string& buffer, std::size_t size);
    /// Waits until all has been consumed. Throws what the consumer threw.
    void finish() { consumer_.get(); }
    /// Lets every waiting thread go. Later blocks are dropped.
    void abandon();

private:
    struct Block {
        std::string buffer;
        std::size_t size = 0;
    };

    void consumeAll(std::uint64_t total, const Consumer& consume);

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::condition_variable taken_;
    std::map<std::uint64_t, Block> waiting_;
    std::vector<std::string> spare_;
    std::uint64_t next_ = 0;
    bool abandoned_ = false;
    std::future<void> consumer_; ///< Last, so that it is waited for before the rest goes.
};

} // namespace featherlock
