#include "security/handler.h"

#include <algorithm>

namespace featherlock {

void StreamData::read(std::uint64_t from, std::span<char> out) const {
    if (memory)
        std::copy_n(memory + from, out.size(), out.begin());
    else
        source->read(offset + from, out);
}

} // namespace featherlock
