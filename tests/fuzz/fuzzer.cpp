#include "targets.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    runFuzzTarget(std::getenv("FUZZ_TARGET"), {reinterpret_cast<const char*>(data), size});
    return 0;
}
