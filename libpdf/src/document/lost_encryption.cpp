#include "document/lost_encryption.h"

#include "base/limit.h"
#include "document/ciphertext_signs.h"

#include <algorithm>

namespace featherlock {
namespace {

/// Also the first part of one. A signature names a /Filter too, but has /Contents or /ByteRange.
bool isEncryptionDictionary(const Value& value) {
    const Dictionary dictionary(value);
    return dictionary["Contents"].isNull() && dictionary["ByteRange"].isNull() &&
           (dictionary["Filter"].isName("Standard") || dictionary["CF"].kind == Kind::Dictionary ||
            (!dictionary["Filter"].isNull() && !dictionary["Recipients"].isNull()));
}

/// An encryption dictionary, and how a trailer would name it.
struct Candidate {
    Value value;
    std::string entry;
    bool garbled = false;
};

Candidate candidateFor(const FoundObject& object) {
    return {object.value, object.id.reference(), object.garbled};
}

/// The one that /Encrypt leads to, if it is still there.
std::optional<Candidate> namedDictionary(const ObjectScan& scan, const Value& entry) {
    if (entry.kind == Kind::Dictionary)
        return Candidate{entry, std::string(entry.text), scan.trailers.back().garbled};
    const auto found =
        std::find_if(scan.objects.rbegin(), scan.objects.rend(), [&](const FoundObject& object) {
            return object.id.number == entry.target().number;
        });
    if (found == scan.objects.rend() || found->value.isNull())
        return {};
    return candidateFor(*found);
}

/// One in the trailer under a garbled key, or else the last in the file.
std::optional<Candidate> unnamedDictionary(const ObjectScan& scan, const Dictionary& trailer) {
    for (const Dictionary::Entry& entry : trailer.entries()) {
        if (isEncryptionDictionary(entry.value))
            return namedDictionary(scan, entry.value);
    }
    const auto found =
        std::find_if(scan.objects.rbegin(), scan.objects.rend(), [](const FoundObject& object) {
            return !object.isStream && isEncryptionDictionary(object.value);
        });
    return found == scan.objects.rend() ? std::nullopt : std::optional(candidateFor(*found));
}

/// Its pages are in clear, and only its attachments are encrypted.
bool leavesStreamsInClear(const Dictionary& encryption) {
    return !encryption["EFF"].isNull() &&
           (encryption["StmF"].isNull() || encryption["StmF"].isName("Identity"));
}

/// Programs that decrypt a file may leave its encryption dictionary behind, so the data decides.
/// The more the file says of encryption, the less the data has to show.
bool showEncryption(const CiphertextSigns& signs, bool mentionsEncryption, bool cutShort) {
    if (mentionsEncryption)
        return signs.noise > signs.plain || (cutShort && signs.plain == 0);
    return signs.plain == 0 && (signs.vitalNoise || (cutShort && signs.noise != 0));
}

/// Up to revision 4, the standard handler's key is made from the first string of /ID.
bool needsFileId(const Dictionary& encryption) {
    return encryption["Filter"].isName("Standard") && encryption["R"].integer().value_or(0) < 5;
}

/// The trailer with /Encrypt, and without any other entry for the same dictionary.
std::string trailerNaming(const Candidate& candidate, const Dictionary& trailer) {
    std::string text = "<<";
    for (const auto& [key, value] : trailer.entries()) {
        if (!key.isName("Encrypt") && value.text != candidate.entry)
            (text += key.text) += ' ' + std::string(value.text);
    }
    return text + "/Encrypt " + candidate.entry + ">>";
}

/// As much as can be read from `from` up to `to`.
ObjectScan partialScan(const ByteSource& file, std::uint64_t from, std::uint64_t to,
                       const OperationContext& context) {
    ObjectScan scan;
    ByteSearch search(file, context);
    try {
        scanRange(search, from, to, scan);
    } catch (const Error& error) {
        if (isInterruption(error))
            throw;
    }
    return scan;
}

} // namespace

EncryptionLost::EncryptionLost(bool cutShort)
    : ParseError(cutShort ? Code::EncryptedAndCutShort : Code::EncryptedAndDamaged) {}

void restoreEncryption(Layout& layout, const OperationContext& context) {
    const ObjectScan& scan = *layout.scan;
    const std::string trailerText = layout.xref.trailer;
    const Dictionary trailer(trailerText);
    const bool cutShort = scan.lacksLastTrailer() || scan.trailers.back().garbled;
    std::optional<Candidate> found = namedDictionary(scan, trailer["Encrypt"]);
    if (found && !cutShort)
        return;
    if (!found) {
        found = unnamedDictionary(scan, trailer);
        const bool mentioned = found || !trailer["Encrypt"].isNull();
        if (!(cutShort && found && leavesStreamsInClear(Dictionary(found->value))) &&
            !showEncryption(signsIn(*layout.source, scan, context), mentioned, cutShort))
            return;
    }
    if (!found || found->garbled ||
        (cutShort && needsFileId(Dictionary(found->value)) && trailer["ID"].items().empty()))
        throw EncryptionLost(cutShort);
    layout.xref.trailer = trailerNaming(*found, trailer);
    layout.loss = cutShort ? Code::CutShort : Code::EncryptEntryMissing;
}

bool seemsEncrypted(const SourcePtr& file, const OperationContext& context) {
    const std::uint64_t size = file->size();
    const std::uint64_t part = std::min(size, limit::mib);
    ObjectScan start = partialScan(*file, 0, part, context);
    // Of two files joined, the first is what the file is taken for.
    if (start.headers.size() > 1)
        start = partialScan(*file, 0, start.headers[1], context);
    const ObjectScan end = partialScan(*file, size - part, size, context);
    const bool named =
        !end.trailers.empty() && !Dictionary(end.trailers.back().value)["Encrypt"].isNull();
    const CiphertextSigns signs = signsIn(*file, start, context);
    return (named && signs.plain == 0) ||
           showEncryption(signs, named || unnamedDictionary(start, Dictionary(Value())), false);
}

} // namespace featherlock
