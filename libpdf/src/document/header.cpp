#include "document/header.h"

#include "base/faults.h"

namespace featherlock {

bool isVersion(std::string_view text) {
    const auto digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    return text.size() == 3 && digit(text[0]) && text[1] == '.' && digit(text[2]);
}

Header readHeader(const ByteSource& source) {
    if (source.size() == 0)
        throw Error(Cause::NotPdf, Text::tr("The file is empty. Choose a PDF."));
    constexpr std::string_view keyword = "%PDF-";
    const std::string start = source.peek(0, 1024 + keyword.size() + 3);
    const std::size_t offset = start.find(keyword);
    if (offset > 1024)
        throw Error(Cause::NotPdf,
                    Text::tr("This is not a PDF: it has no %PDF header. Choose a PDF."));
    const std::string version = start.substr(offset + keyword.size(), 3);
    return {offset, isVersion(version) ? version : ""};
}

std::string headerFor(const std::string& version) {
    return "%PDF-" + version + "\n%\xE2\xE3\xCF\xD3\n";
}

} // namespace featherlock
