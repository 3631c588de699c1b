#include "envelope/additions.h"

#include "base/faults.h"
#include "document/loader.h"
#include "envelope/page.h"

namespace featherlock::envelope {
namespace {

/// Our cover is one page with one content stream, which draws only text and lines.
bool holdsMoreThanCover(const ObjectIndex& wrapper) {
    const auto count = [&](const Value& parent, const char* key) {
        const Value list = wrapper.at(parent, key);
        return list.isNull() ? 0 : list.items().size();
    };
    const Value pages = wrapper.at(wrapper.catalog(), "Pages");
    if (wrapper.hasSignature || count(pages, "Kids") != 1)
        return true;

    const Value page = wrapper.at(pages, "Kids").items().front();
    const Value attachments = wrapper.at(wrapper.at(wrapper.catalog(), "Names"), "EmbeddedFiles");
    return count(page, "Kids") != 0 || count(page, "Annots") != 0 || count(page, "Contents") != 1 ||
           !Dictionary(wrapper.at(wrapper.at(page, "Resources"), "XObject")).entries().empty() ||
           count(attachments, "Names") > 2;
}

} // namespace

bool coverHasAdditions(const SourcePtr& file, const OperationContext& context) {
    try {
        const SourcePtr document = documentInPage(file);
        Layout layout = readLayout(document ? document : file, context);
        const auto wrapper = loadDocument(layout, nullptr, context);
        return !wrapper || wrapper->loss || holdsMoreThanCover(*wrapper);
    } catch (const Error& error) {
        if (isInterruption(error))
            throw;
        return true;
    }
}

} // namespace featherlock::envelope
