#include "syntax/ascii_filters.h"

#include "base/faults.h"
#include "base/limit.h"
#include "syntax/podofo_api.h"

namespace featherlock {

std::optional<std::string> decodeAscii(std::string_view filter, std::string_view text) {
    if (filter == "ASCIIHexDecode" || filter == "AHx")
        return QByteArray::fromHex(
                   QByteArray::fromStdString(std::string(text.substr(0, text.find('>')))))
            .toStdString();
    if (filter != "ASCII85Decode" && filter != "A85")
        return {};
    std::string bytes;
    try {
        // PoDoFo 1.x reads in blocks, and goes on after an end mark in any but the last.
        podofo::decodeAscii85(text.substr(0, text.find('~')), [&](std::string_view decoded) {
            if (bytes.size() <= limit::objectSize)
                bytes += decoded;
        });
    } catch (const PoDoFo::PdfError&) {
        throw Malformed(Code::StreamUndecodable);
    }
    if (bytes.size() > limit::objectSize)
        throw Error(Code::ObjectTooLarge);
    return bytes;
}

} // namespace featherlock
