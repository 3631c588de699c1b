#include <mach-o/dyld.h>

#include <array>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

namespace {

// AES-128 passwords and the benchmark need OpenSSL's legacy provider. The bundle carries it, and
// only the environment can tell OpenSSL where.
[[gnu::constructor]] void useBundledOpensslModules() {
    std::array<char, PATH_MAX> program{};
    std::uint32_t size = program.size();
    if (_NSGetExecutablePath(program.data(), &size) != 0) {
        return;
    }
    std::error_code error;
    const auto folder =
        std::filesystem::canonical(program.data(), error).parent_path() / "../Frameworks";
    if (!error && std::filesystem::exists(folder / "legacy.dylib", error)) {
        setenv("OPENSSL_MODULES", folder.c_str(), 1);
    }
}

} // namespace
