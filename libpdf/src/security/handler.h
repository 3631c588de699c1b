/// The one interface behind which the standard and the extended handler sit.
#pragma once

#include "featherlock/control.h"
#include "featherlock/inspection.h"
#include "io/byte_source.h"
#include "syntax/value.h"

namespace featherlock {

/// Where the bytes of one stream are, before a handler changes them.
struct StreamData {
    ObjectId id;
    std::uint64_t length = 0;
    const ByteSource* source = nullptr;
    std::uint64_t offset = 0;
    /// Takes the place of `source`, for a stream that we made.
    const char* memory = nullptr;
    /// The extended handler's: read when decrypting, and written when encrypting.
    char* tags = nullptr;
    /// What `Handler::methodFor` said, where a file encrypts its streams in several ways.
    std::uint8_t method = 0;

    void read(std::uint64_t from, std::span<char> out) const;
};

/// A range of one stream's output. It starts at a multiple of the handler's unit, and ends at one
/// or at the end of the stream.
struct Slice {
    const StreamData* data = nullptr;
    std::uint64_t from = 0;
    std::span<char> out;
    /// For a serial handler, the unit of output just before `from`.
    const char* previous = nullptr;
};

/// What decides which of a file's crypt filters a stream is under.
struct StreamTraits {
    std::optional<std::string> cryptFilter; ///< The one that the stream itself names.
    bool metadata = false;
    bool embeddedFile = false;
};

/// Encrypts, or decrypts, strings and streams. Safe to use from several threads.
class Handler {
public:
    virtual ~Handler() = default;

    virtual std::uint8_t methodFor(const StreamTraits& /*stream*/) const { return 0; }
    /// Not counting tags.
    virtual std::uint64_t outputLength(const StreamData& data) const = 0;
    virtual std::size_t unit() const = 0;
    /// Whether the slices of one stream have to be run in order.
    virtual bool serial() const { return false; }
    /// Many slices at once keep the vector lanes full.
    virtual void run(std::span<const Slice> slices, Timings& timings) const = 0;

    /// An object's text, less its comments, with its strings encrypted or decrypted.
    virtual std::string rewrite(ObjectId id, std::string_view text) const = 0;
    /// What the user should know of the strings and stream lengths that it has been asked about.
    virtual Findings findings() const { return {}; }
};

} // namespace featherlock
