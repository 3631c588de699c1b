#include "document/header.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/byte_search.h"

namespace featherlock {

Header readHeader(const ByteSource& source, const OperationContext& context) {
    if (source.size() == 0)
        throw Error(Code::FileEmpty);
    ByteSearch search(source, context);
    const std::uint64_t end = source.size();
    // Only what we have encrypted may be this large, and that needs no long search.
    if (end > limit::plainFileSize && (search.first(headerKeyword, 0, 1024) == 1024 ||
                                       search.last("startxref", end - 1024, end) == end))
        throw Error(Code::FileTooLarge);
    const std::uint64_t offset = search.first(headerKeyword, 0, end);
    if (offset == end || (offset > 1024 && search.last("startxref", offset, end) == end))
        throw Error(Code::NoPdfHeader);
    const std::string version = source.peek(offset + headerKeyword.size(), 3);
    return {offset, isVersion(version) ? version : ""};
}

std::string headerFor(const std::string& version) {
    return "%PDF-" + version + "\n%\xE2\xE3\xCF\xD3\n";
}

} // namespace featherlock
