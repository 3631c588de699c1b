/// The extended handler's marker and encryption dictionary (docs/format.md).
#pragma once

#include "featherlock/operations.h"
#include "io/byte_source.h"
#include "syntax/value.h"

#include <flcrypt/aead.h>
#include <flcrypt/slot.h>

namespace featherlock::extended {

constexpr int formatVersion = 1;
constexpr std::string_view fileHeader = "%PDF-1.7\n%Featherlock-1 \xE2\xE3\xCF\xD3\n";
constexpr std::uint32_t defaultChunkSize = 16 << 10;
constexpr std::uint32_t defaultKdfPasses = 3;

struct Suite {
    Cipher cipher;
    flc_cipher aead;
    const char* pdfName;
};

const Suite& suiteFor(Cipher cipher);

struct KeySlots {
    std::vector<flc_password_slot> passwords;
    std::vector<flc_recipient_slot> recipients;
    std::vector<std::string> unknownTypes;
};

struct Parameters {
    const Suite* suite = nullptr;
    std::uint32_t chunkSize = defaultChunkSize;
    bool wholeFile = false;
    std::int32_t permissions = 0;
    KeySlots keySlots;

    /// Checks every limit, so that no hashing is done for a file that breaks one.
    static Parameters parse(const Dictionary& dictionary);
    /// With zeros for the MAC's digits.
    std::string text() const;
    void describe(Inspection& inspection) const;
};

/// Where the 64 digits of /MAC are, within the dictionary's text.
std::string_view macDigits(const Dictionary& dictionary);

/// Whether the file has the marker of any version.
bool hasMarker(const ByteSource& source);
/// Throws unless it starts as this version's files do.
void checkHeader(const ByteSource& source);

/// Throws unless a reader would accept this Argon2id cost.
void checkCost(std::int64_t memoryKib, std::int64_t passes);

} // namespace featherlock::extended
