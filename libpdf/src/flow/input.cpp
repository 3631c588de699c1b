#include "flow/input.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/header.h"
#include "document/loader.h"
#include "document/qpdf.h"
#include "envelope/envelope.h"
#include "handlers/extended/reader.h"
#include "handlers/standard/entries.h"
#include "syntax/scanner.h"

namespace featherlock {
namespace {

Error markerLost() {
    return altered(Text::tr("its header has changed, or another program has saved it"));
}

void readStrictly(Input& input, const VerbCall& call) {
    Xref xref = readXref(input.source, call);
    input.encryption = readEncryptionDictionary(*input.source, xref);
    if (input.encryption.empty())
        input.document = loadDocument(input.source, xref, nullptr, call);
    else
        input.xref = std::move(xref);
}

void readLeniently(Input& input, const VerbCall& call) {
    input.encryption = encryptionDictionaryByQpdf(input.source, call);
    if (!input.encryption.empty())
        return;
    const Rewritten rewritten = rewriteByQpdf(input.source, {Secret()}, call);
    input.document = loadRewritten(rewritten.source, call);
    input.repaired = input.inspection.damaged |= rewritten.repaired;
}

/// An extended file names its handler this early, and no wrapper has room for a payload before it.
bool startsLikeExtended(const ByteSource& source) {
    return source.peek(0, 144).find("/Filter/Featherlock") != std::string::npos;
}

void readStructure(Input& input, const VerbCall& call) {
    try {
        try {
            return readStrictly(input, call);
        } catch (const NotStrict& fault) {
            input.inspection.damaged = fault.cause() == Cause::Damaged;
        }
        if (!startsLikeExtended(*input.source))
            return readLeniently(input, call);
    } catch (const Error& error) {
        if (error.cause() == Cause::System || error.cause() == Cause::Cancelled)
            throw;
        input.unreadable = error;
        return;
    }
    throw markerLost();
}

void describeEncryption(Input& input) {
    const Dictionary dictionary(Scanner(input.encryption).value());
    const std::string filter = dictionary["Filter"].name();
    if (filter == "Featherlock")
        throw markerLost();
    input.inspection.filter = printable(filter);
    input.inspection.needsPassword = true;
    input.inspection.handler = Inspection::Handler::Foreign;
    if (filter == "Standard") {
        input.inspection.handler = Inspection::Handler::Standard;
        standard::describe(dictionary, input.inspection);
    }
}

} // namespace

std::shared_ptr<const ObjectIndex> loadRewritten(const SourcePtr& source, const VerbCall& call) {
    try {
        return loadDocument(source, readXref(source, call), nullptr, call);
    } catch (const NotStrict&) {
        throw Error(Cause::Damaged, Text::tr("The file is damaged beyond repair."));
    }
}

Input examine(const SourcePtr& file, VerbCall& call) {
    const Stopwatch parsing(call.timings.parsing);
    if (file->size() > limit::fileSize)
        throw fileTooLarge();
    Input input;
    input.source = file;
    input.inspection.size = static_cast<qint64>(file->size());

    std::optional<envelope::Payload> payload;
    if (extended::hasMarker(*file)) {
        extended::checkHeader(*file);
        payload = {file};
    } else {
        payload = envelope::payloadInPlace(file);
    }
    input.inspection.pdfVersion = QString::fromStdString(readHeader(*file).version);
    if (!payload) {
        readStructure(input, call);
        if (input.document)
            payload = envelope::payloadAttachedTo(*input.document);
    }

    if (payload) {
        input.source = payload->source;
        input.wrapperChanged = payload->wrapperChanged;
        input.document = nullptr;
        input.repaired = false;
        extended::readParameters(*input.source).describe(input.inspection);
    } else if (!input.encryption.empty()) {
        describeEncryption(input);
    } else if (input.document) {
        input.inspection.hasSignature = input.document->hasSignature;
    }
    return input;
}

} // namespace featherlock
