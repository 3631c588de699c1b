#include "document/header.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/byte_search.h"

namespace featherlock {

bool isVersion(std::string_view text) {
    const auto digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    return text.size() == 3 && digit(text[0]) && text[1] == '.' && digit(text[2]);
}

Header readHeader(const ByteSource& source, const VerbCall& call) {
    if (source.size() == 0)
        throw Error(Cause::NotPdf, Text::tr("The file is empty. Choose a PDF."));
    ByteSearch search(source, call);
    const std::uint64_t end = source.size();
    // Only what we have encrypted may be this large, and that needs no long search.
    if (end > limit::plainFileSize && (search.first(headerKeyword, 0, 1024) == 1024 ||
                                       search.last("startxref", end - 1024, end) == end))
        throw fileTooLarge();
    const std::uint64_t offset = search.first(headerKeyword, 0, end);
    if (offset == end || (offset > 1024 && search.last("startxref", offset, end) == end))
        throw Error(Cause::NotPdf,
                    Text::tr("This is not a PDF: it has no %PDF header. Choose a PDF."));
    const std::string version = source.peek(offset + headerKeyword.size(), 3);
    return {offset, isVersion(version) ? version : ""};
}

std::string headerFor(const std::string& version) {
    return "%PDF-" + version + "\n%\xE2\xE3\xCF\xD3\n";
}

} // namespace featherlock
