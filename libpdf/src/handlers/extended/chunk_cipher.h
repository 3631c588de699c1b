#pragma once

#include "handlers/extended/parameters.h"
#include "security/handler.h"

#include <flcrypt/mac.h>

namespace featherlock::extended {

/// How much of `stored` bytes is ciphertext.
std::uint64_t plainLength(std::uint64_t stored, std::uint32_t chunkSize);

/// The extended handler's work on strings and streams, in either direction.
class ChunkCipher {
public:
    enum class Way { Encrypt, Decrypt };

    ChunkCipher(const Parameters& parameters, Secret fileKey, flc_backend backend, Way way)
        : cipher_(*parameters.cipher), chunkSize_(parameters.chunkSize),
          fileKey_(std::move(fileKey)), backend_(backend), way_(way) {}

    void run(std::span<const Slice> slices, Timings& timings) const;
    std::string rewrite(ObjectId id, std::string_view text) const;
    std::uint64_t tagsLength(std::uint64_t length) const;
    /// As the digits of /MAC. `file` has the real digits at `digits`, inside one of its stretches.
    std::string mac(const std::vector<flc_stretch>& file, std::string_view digits) const;

    std::uint32_t chunkSize() const { return chunkSize_; }

private:
    void apply(std::span<const Slice> slices, std::uint32_t part) const;

    const CipherRow& cipher_;
    std::uint32_t chunkSize_;
    Secret fileKey_;
    flc_backend backend_;
    Way way_;
};

} // namespace featherlock::extended
