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
                                          const VerbCall& call) {
    const auto locked = [&] { return !decryptor && !layout.encryption.empty(); };
    if (!layout.survey && !locked()) {
        try {
            auto document = emptyIndex(layout, decryptor);
            const Unlisted unlisted = indexObjects(*document, layout.xref, nullptr, call);
            if (requireComplete(*document, layout.xref, unlisted, call) == Versions::Agree)
                return document;
            // Readers show what is listed, and the later version would be gone for good.
            document->damage = document->loss =
                Text::tr("it holds a later version of some part than the one that it lists");
            surveyLayout(layout, document->damage, call); // Two files joined are refused as that.
            return document;
        } catch (const Malformed& fault) {
            layout = surveyLayout(layout, fault.detail(), call);
        }
    }
    if (locked())
        return nullptr;
    auto document = emptyIndex(layout, decryptor);
    recoverObjects(*document, layout, call);
    if (!layout.loss.isEmpty())
        document->loss = layout.loss;
    return document;
}

} // namespace featherlock
