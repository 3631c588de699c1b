/// The extended handler's marker and encryption dictionary (docs/format.md).
#pragma once

#include "base/cipher_table.h"
#include "handlers/extended/key_slots.h"
#include "io/byte_source.h"

namespace featherlock::extended {

constexpr int formatVersion = 1;
constexpr std::string_view fileHeader = "%PDF-1.7\n%Featherlock-1 \xE2\xE3\xCF\xD3\n";
constexpr std::uint32_t defaultChunkSize = 16 << 10;

struct Parameters {
    const CipherRow* cipher = nullptr;
    std::uint32_t chunkSize = defaultChunkSize;
    bool wholeFile = false;
    std::int32_t permissions = 0;
    KeySlots keySlots;
    std::string sealedRecipients;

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

} // namespace featherlock::extended
