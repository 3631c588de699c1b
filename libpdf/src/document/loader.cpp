#include "document/loader.h"

#include "base/faults.h"
#include "document/completeness.h"
#include "document/indexer.h"
#include "document/recovery.h"

namespace featherlock {
namespace {

std::shared_ptr<ObjectIndex> emptyIndex(const Layout& layout,
                                        const std::shared_ptr<const Handler>& decryptor) {
    auto document = std::make_shared<ObjectIndex>();
    document->source = layout.source;
    document->decryptor = decryptor;
    document->version = layout.version;
    document->damage = layout.damage;
    return document;
}

} // namespace

std::shared_ptr<ObjectIndex> loadDocument(Layout& layout,
                                          const std::shared_ptr<const Handler>& decryptor,
                                          const OperationContext& context) {
    const auto locked = [&] { return !decryptor && !layout.encryption.empty(); };
    if (!layout.scan && !locked()) {
        try {
            auto document = emptyIndex(layout, decryptor);
            const Unlisted unlisted = indexObjects(*document, layout.xref, nullptr, context);
            if (requireComplete(*document, layout.xref, unlisted, context) == Versions::Agree)
                return document;
            // Readers show what is listed, and the later version would be gone for good.
            document->damage = document->loss = Code::LaterVersionUnlisted;
            scanLayout(layout, *document->damage, context); // Throws if it is two files joined.
            return document;
        } catch (const Malformed& fault) {
            layout = scanLayout(layout, fault.finding(), context);
        }
    }
    if (locked())
        return nullptr;
    auto document = emptyIndex(layout, decryptor);
    recoverObjects(*document, layout, context);
    if (layout.loss)
        document->loss = layout.loss;
    return document;
}

} // namespace featherlock
