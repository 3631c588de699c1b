/// The one interface behind which the standard and the extended handler sit.
#pragma once

#include "featherlock/operations.h"
#include "io/source.h"
#include "syntax/value.h"

#include <flcrypt/mac.h>

namespace featherlock {

struct Document;

/// Where the bytes of one stream are, before a handler changes them.
struct StreamData {
    ObjectId id;
    std::uint64_t length = 0;
    const Source* source = nullptr;
    std::uint64_t offset = 0;
    /// Takes the place of `source`, for a stream that we made.
    const char* memory = nullptr;
    /// The extended handler's: read when decrypting, and written when encrypting.
    char* tags = nullptr;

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

/// Encrypts, or decrypts, strings and streams. Safe to use from several threads.
class Handler {
public:
    virtual ~Handler() = default;

    /// Not counting tags.
    virtual std::uint64_t outputLength(const StreamData& data) const = 0;
    virtual std::size_t unit() const = 0;
    /// Whether the slices of one stream have to be run in order.
    virtual bool serial() const { return false; }
    /// Many slices at once keep the vector lanes full.
    virtual void run(std::span<const Slice> slices, Timings& timings) const = 0;

    /// An object's text, less its comments, with its strings encrypted or decrypted.
    virtual std::string rewrite(ObjectId id, std::string_view text) const = 0;
};

class Encryptor : public Handler {
public:
    struct Opening {
        std::string header;
        std::string dictionary; ///< `seal` may change its bytes, but not its length.
        std::string fileId;     ///< The trailer's /ID.
        bool packsCatalog = true;
    };

    /// Call once, first. `document` is null for the payload of an envelope.
    virtual Opening begin(const Document* document) = 0;
    virtual std::uint64_t tagsLength(std::uint64_t /*length*/) const { return 0; }
    /// Completes the encryption dictionary once every stream has been run. `file` is the whole
    /// output, in which `dictionary` is a stretch of its own and ciphertext is skipped.
    virtual void seal(std::span<char> /*dictionary*/, const std::vector<flc_stretch>& /*file*/,
                      Timings& /*timings*/) {}
};

/// An input's handler, once a password or key has opened it.
struct Access {
    std::shared_ptr<const Handler> decryptor;
    Role role = Role::User;
    Permissions denied;
};

/// The /P entry, and back.
std::int32_t permissionBits(Permissions denied);
Permissions deniedBy(std::int64_t bits);

} // namespace featherlock
