#include "document/completeness.h"

#include "base/faults.h"
#include "document/structure_stream.h"

namespace featherlock {
namespace {

class CompletenessCheck {
public:
    CompletenessCheck(ObjectIndex& document, const Xref& xref) : document_(document), xref_(xref) {}

    void requireNotMissed(std::uint32_t number) const {
        const std::vector<std::uint32_t>& dangling = document_.danglingNumbers;
        if (std::binary_search(dangling.begin(), dangling.end(), number) && !xref_.deleted(number))
            throw Malformed(Code::XrefIncomplete);
    }

    void check(const FoundObject& found) {
        const bool listed = xref_.lists(found.id.number, found.offset);
        if (!listed && !found.looksLikeXrefStream())
            checkUnlisted(found.id.number, found.offset);
        if (!found.looksLikeObjectStream() || (listed && document_.danglingNumbers.empty()))
            return;
        for (const std::uint32_t number :
             memberNumbers(document_, found).value_or(std::vector<std::uint32_t>())) {
            if (listed)
                requireNotMissed(number);
            else
                checkUnlisted(number, found.offset);
        }
    }

    Versions versions = Versions::Agree;

private:
    void checkUnlisted(std::uint32_t number, std::uint64_t offset) {
        requireNotMissed(number);
        const XrefRow* row = xref_.find(number);
        if (row && row->type == XrefRow::InContainer)
            row = xref_.find(static_cast<std::uint32_t>(row->place));
        if ((row && row->place < offset && document_.find(number)) ||
            offset > xref_.lastSection.value_or(offset))
            versions = Versions::LaterOneUnlisted;
    }

    ObjectIndex& document_;
    const Xref& xref_;
};

} // namespace

bool pageTreeResolves(const ObjectIndex& document) {
    std::vector<bool> seen(document.objects.size());
    const auto firstVisit = [&](const Value& value) {
        const Object* object = document.find(value.target().number);
        if (!object)
            return true;
        const auto index = static_cast<std::size_t>(object - document.objects.data());
        const bool first = !seen[index];
        seen[index] = true;
        return first;
    };
    std::vector<Value> nodes{Dictionary(document.catalog())["Pages"]};
    while (!nodes.empty()) {
        const Value given = nodes.back();
        nodes.pop_back();
        const Value node = document.resolve(given);
        if (node.kind != Kind::Dictionary)
            return false;
        if (!firstVisit(given) || node.text.find("/Kids") == std::string::npos)
            continue;
        const Value kids = Dictionary(node)["Kids"];
        if (kids.kind == Kind::Reference && document.resolve(kids).isNull())
            return false;
        if (firstVisit(kids)) {
            const std::vector<Value> items = document.resolve(kids).items();
            nodes.insert(nodes.end(), items.begin(), items.end());
        }
    }
    return true;
}

Versions requireComplete(ObjectIndex& document, const Xref& xref, const Unlisted& unlisted,
                         const OperationContext& context) {
    ByteSearch search(*document.source, context);
    ObjectScan scan;
    for (const auto& [from, to] : unlisted.gaps)
        scanObjects(search, from, to, scan);

    CompletenessCheck audit(document, xref);
    for (const std::uint32_t number : unlisted.members)
        audit.requireNotMissed(number);
    for (const FoundObject& found : scan.objects)
        audit.check(found);
    for (const FoundObject& found : unlisted.containers)
        audit.check(found);
    if (!pageTreeResolves(document))
        throw Malformed(Code::PagesMissing);
    return audit.versions;
}

} // namespace featherlock
