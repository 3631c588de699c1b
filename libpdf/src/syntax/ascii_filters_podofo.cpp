#include "syntax/ascii_filters.h"

#include "base/faults.h"
#include "base/limit.h"

#include <podofo/podofo-base.h>

namespace featherlock {
namespace {

class BoundedOutput final : public PoDoFo::PdfOutputStream {
public:
    PoDoFo::pdf_long Write(const char* buffer, PoDoFo::pdf_long length) override {
        if (bytes.size() <= limit::objectSize)
            bytes.append(buffer, static_cast<std::size_t>(length));
        return length;
    }
    void Close() override {}

    std::string bytes;
};

} // namespace

std::optional<std::string> decodeAscii(std::string_view filter, std::string_view text) {
    if (filter == "ASCIIHexDecode" || filter == "AHx")
        return QByteArray::fromHex(
                   QByteArray::fromStdString(std::string(text.substr(0, text.find('>')))))
            .toStdString();
    if (filter != "ASCII85Decode" && filter != "A85")
        return {};
    BoundedOutput output;
    const std::unique_ptr<PoDoFo::PdfFilter> decoder(
        PoDoFo::PdfFilterFactory::Create(PoDoFo::ePdfFilter_ASCII85Decode));
    try {
        decoder->BeginDecode(&output);
        decoder->DecodeBlock(text.data(), static_cast<PoDoFo::pdf_long>(text.size()));
        decoder->EndDecode();
    } catch (const PoDoFo::PdfError&) {
        throw Malformed(Code::StreamUndecodable);
    }
    if (output.bytes.size() > limit::objectSize)
        throw Error(Code::ObjectTooLarge);
    return std::move(output.bytes);
}

} // namespace featherlock
