#pragma once

#include "base/arena.h"
#include "featherlock/findings.h"
#include "security/handler.h"

#include <optional>

namespace featherlock {

struct Object {
    static constexpr std::uint32_t noStream = 0xFFFF'FFFF;

    ObjectId id;
    /// As it is written in the file, with strings decrypted. For a stream, its dictionary.
    std::string_view text;
    std::uint32_t container = 0;     ///< The number of the object stream that holds it, if any.
    std::uint32_t index = 0;         ///< Its place there.
    std::uint32_t stream = noStream; ///< Into `ObjectIndex::streams`.
    Kind kind = Kind::Null;

    Value value() const { return {kind, text}; }
    bool isStream() const { return stream != noStream; }
};

struct Stream {
    enum class Use : std::uint8_t {
        Content,
        Container,      ///< An object stream, all of whose objects are current.
        StaleContainer, ///< One that also holds superseded objects.
        Pack,           ///< One that Featherlock made when it encrypted.
    };

    StreamData data;
    Use use = Use::Content;
    /// A cross-reference stream that the document also refers to. No handler encrypts one.
    bool storedInClear = false;
};

/// A trailer's entries, less those that describe its own cross-reference section.
std::string withoutSectionEntries(const Dictionary& trailer);

/// The index of a PDF's current objects. Stream data stays in the source.
struct ObjectIndex {
    SourcePtr source;
    /// For stream data, if that is encrypted.
    std::shared_ptr<const Handler> decryptor;
    Arena arena;
    std::uint64_t inflated = 0;       ///< Bytes that came out of /FlateDecode.
    std::uint64_t containerBytes = 0; ///< Of the arena, those that are object streams.

    std::string version;
    std::vector<Object> objects; ///< In order of number.
    std::vector<Stream> streams;
    ObjectId root;
    ObjectId info;            ///< Object 0 if there is none.
    std::string trailerExtra; ///< /ID and any private entries.
    /// The catalog's /Extensions before the PDF MAC was declared there, if the origin has that.
    std::string originalExtensions;

    /// No new object may take a number up to this one, or one of `danglingNumbers`: a reference
    /// that means null today would come to mean that object.
    std::uint32_t highestNumber = 0;
    std::vector<std::uint32_t> danglingNumbers; ///< Sorted.
    /// The objects that the input lists and refers to, sorted. They are taken from its own rows,
    /// and not from `objects`, so that a result can be checked for what the index has missed.
    std::vector<std::uint32_t> requiredNumbers;
    bool hasSignature = false;

    /// The damage for which this index had to be recovered, if any.
    std::optional<Finding> damage;
    /// What the recovery could not save, or had to guess, if anything.
    std::optional<Finding> loss;

    const Object* find(std::uint32_t number) const;
    /// Follows a reference. One to a missing object gives null.
    Value resolve(const Value& value) const;
    /// An entry of a dictionary, following a reference to either.
    Value at(const Value& dictionary, std::string_view key) const;
    Value catalog() const { return find(root.number)->value(); }
    /// Makes a value an object of its own. This moves `objects`.
    ObjectId add(const Value& value);
    /// The first number above `number` that a new object may take.
    std::uint32_t freeNumberAfter(std::uint32_t number) const;
    /// The whole of a stream's data, decrypted.
    std::string readData(const StreamData& data) const;

    /// Takes `root`, `info` and `trailerExtra` from the file's trailer and, for a file that
    /// Featherlock encrypted, from its origin.
    void adoptTrailer(const Dictionary& trailer);
    /// The origin (docs/format.md), which lets `adoptTrailer` restore what encrypting changes.
    std::string origin(bool withExtensions) const;
};

} // namespace featherlock
