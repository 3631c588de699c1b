#include "extraction/page_index.h"

#include "base/faults.h"
#include "editing/content_operations.h"
#include "syntax/scanner.h"
#include "syntax/text_string.h"

#include <algorithm>

namespace featherlock::extraction {

namespace {

constexpr std::size_t longestAppearance = 1 << 20;

} // namespace

class PageIndex::Builder {
public:
    Builder(PageIndex& index, const OperationContext& context) : index_(index), context_(context) {}

    void run() {
        for (const char* key :
             {"Pages", "AcroForm", "Outlines", "StructTreeRoot", "Names", "Dests"})
            index_.parts_.insert(index_.idOf(index_.ofCatalog(key)));
        index_.parts_.insert(index_.document().catalog().text.data());
        readPages();
        readDestinations();
        readOutline();
        readFields();
        readTags();
    }

private:
    static constexpr std::size_t root = OwnershipTree::root;
    /// Of a tag that does not say which of the pages it describes. It may be any, so is never kept.
    static constexpr int unknownPage = noPage - 1;

    /// Many objects may share one long list, so each look at it counts against the limit.
    std::vector<Value> list(const Value& array) {
        context_.checkCancel();
        std::vector<Value> found = index_.items(array);
        work_.charge(index_.resolve(array).text.size() + 128 * found.size());
        return found;
    }

    /// False if it is no dictionary, or has been met before.
    bool meet(const Value& value) {
        context_.checkCancel();
        return index_.resolve(value).kind == Kind::Dictionary &&
               index_.parts_.insert(index_.idOf(value)).second;
    }

    void readPages() {
        for (int page = 0; page < index_.pageCount(); ++page) {
            const Value dictionary = index_.dictionaryOf(page);
            const Entries own = index_.entries(dictionary);
            index_.pageNumbers_[dictionary.text.data()] = page;
            index_.parts_.insert(dictionary.text.data());
            for (const Value& stream : list(own["Contents"]))
                index_.parts_.insert(index_.idOf(stream));
            for (const Value& annotation : list(own["Annots"])) {
                index_.parts_.insert(index_.idOf(annotation));
                pageOfAnnotation_.try_emplace(index_.idOf(annotation), page);
                const Entries entries = index_.entries(annotation);
                if (index_.resolve(entries["Subtype"]).isName("Widget") || entries.has("FT"))
                    widgets_.emplace_back(annotation, page);
            }
        }
        pageOfAnnotation_.erase(nullptr);
        std::erase_if(widgets_,
                      [&](const auto& found) { return index_.numberOf(found.first) != noPage; });
    }

    void readDestinations() {
        for (const auto& [name, entry] : index_.entries(index_.ofCatalog("Dests")))
            index_.destinationsByName_[name] = entry.value;
        for (const auto& [key, value] :
             index_.leaves(index_.at(index_.ofCatalog("Names"), "Dests"), "Names"))
            index_.destinationsByString_.try_emplace(key.bytes(), value);
    }

    void readOutline() {
        std::vector<std::pair<Value, std::size_t>> waiting{
            {index_.at(index_.ofCatalog("Outlines"), "First"), root}};
        while (!waiting.empty()) {
            const auto [item, parent] = waiting.back();
            waiting.pop_back();
            if (!meet(item))
                continue;
            const Entries entries = index_.entries(item);
            const std::size_t node = index_.outline_.add(item, parent);
            const bool goesTo = index_.at(entries["A"], "S").isName("GoTo");
            index_.outline_.assign(
                node,
                index_.pageOfDestination(goesTo ? index_.at(entries["A"], "D") : entries["Dest"]));
            waiting.emplace_back(entries["Next"], parent);
            waiting.emplace_back(entries["First"], node);
        }
        index_.outline_.finish();
    }

    /// A field's own /Parent counts before the one that lists it, as values are inherited that way.
    std::size_t fieldNode(const Value& field, std::size_t listedBy, int depth = 0) {
        constexpr int deepest = 64;
        const ValueId id = index_.idOf(field);
        if (const auto known = fieldNodes_.find(id); known != fieldNodes_.end())
            return known->second;
        const Value above = index_.at(field, "Parent");
        fieldNodes_[id] = root; // Ends a loop of parents.
        const bool hasParent = above.kind == Kind::Dictionary && index_.numberOf(above) == noPage &&
                               above.text.data() != index_.idOf(index_.ofCatalog("AcroForm"));
        const std::size_t parent =
            hasParent && depth < deepest ? fieldNode(above, root, depth + 1) : listedBy;
        if (depth == deepest || fieldDepths_[parent] == deepest)
            throw Error({Code::NestsTooDeep, deepest});
        fieldDepths_.push_back(fieldDepths_[parent] + 1);
        index_.parts_.insert(id);
        return fieldNodes_[id] = index_.fields_.add(field, parent);
    }

    void readFields() {
        OwnershipTree& tree = index_.fields_;
        std::vector<std::pair<Value, std::size_t>> waiting;
        const auto await = [&](const Value& kids, std::size_t parent) {
            const std::vector<Value> found = list(kids);
            for (auto kid = found.rbegin(); kid != found.rend(); ++kid)
                waiting.emplace_back(*kid, parent);
        };
        await(index_.at(index_.ofCatalog("AcroForm"), "Fields"), root);
        for (std::unordered_set<ValueId> seen; !waiting.empty();) {
            const auto [field, parent] = waiting.back();
            waiting.pop_back();
            if (index_.resolve(field).kind != Kind::Dictionary ||
                index_.numberOf(field) != noPage || !seen.insert(index_.idOf(field)).second)
                continue;
            const std::size_t node = fieldNode(field, parent);
            std::size_t top = node;
            while (tree[top].parent != root)
                top = tree[top].parent;
            index_.listed_.insert(top);
            const Entries entries = index_.entries(field);
            if (!pageOfAnnotation_.contains(index_.idOf(field)) && !entries.has("Kids"))
                tree.assign(node, index_.numberOf(entries["P"]));
            await(entries["Kids"], node);
        }
        for (const auto& [widget, page] : widgets_)
            tree.assign(fieldNode(widget, root), page);
        tree.finish();
        findDisputedValues();
    }

    void findDisputedValues() {
        const OwnershipTree& tree = index_.fields_;
        std::unordered_map<std::size_t, std::string> firstTexts;
        std::unordered_set<ValueId> seen;
        for (const auto& [widget, page] : widgets_) {
            context_.checkCancel();
            std::size_t field = fieldNodes_[index_.idOf(widget)];
            while (field != root && index_.at(tree[field].value, "V").isNull())
                field = tree[field].parent;
            if (field == root || tree[field].claims < 2 || !seen.insert(index_.idOf(widget)).second)
                continue;
            const std::string text = index_.textShownBy(widget);
            work_.charge(text.size() + index_.at(tree[field].value, "V").text.size());
            if (text.empty() || firstTexts.try_emplace(field, text).first->second != text)
                index_.disputed_.insert(field);
            if (index_.showsText(widget, index_.at(tree[field].value, "V")))
                index_.shown_.insert(field);
        }
    }

    void readTags() {
        struct Waiting {
            Value kid;
            std::size_t parent;
            int page;
        };
        std::vector<Waiting> waiting;
        const auto await = [&](const Value& kids, std::size_t parent, int page) {
            const std::vector<Value> found = list(kids);
            for (auto kid = found.rbegin(); kid != found.rend(); ++kid)
                waiting.push_back({*kid, parent, page});
            return !found.empty();
        };
        await(index_.entries(index_.ofCatalog("StructTreeRoot"))["K"], root, noPage);
        while (!waiting.empty()) {
            const Waiting next = waiting.back();
            waiting.pop_back();
            const Entries entries = index_.entries(next.kid);
            const bool element = isStructureElement(entries);
            if (element && !meet(next.kid))
                continue;
            const std::size_t node = index_.tags_.add(next.kid, next.parent);
            const int page = entries.has("Pg") ? index_.numberOf(entries["Pg"]) : next.page;
            const auto annotated = pageOfAnnotation_.find(index_.idOf(entries["Obj"]));
            const bool hasOwnContent = element
                                           ? !await(entries["K"], node, page) && entries.has("Pg")
                                           : !index_.resolve(next.kid).isNull();
            if (!element && annotated != pageOfAnnotation_.end())
                index_.tags_.assign(node, annotated->second);
            else if (hasOwnContent)
                index_.tags_.assign(node, page == noPage ? unknownPage : page);
        }
        index_.tags_.finish();
    }

    PageIndex& index_;
    const OperationContext& context_;
    Arena work_;
    std::unordered_map<ValueId, int> pageOfAnnotation_;
    std::vector<std::pair<Value, int>> widgets_;
    std::unordered_map<ValueId, std::size_t> fieldNodes_;
    std::vector<int> fieldDepths_{0}; ///< By node.
};

PageIndex::PageIndex(std::shared_ptr<const ObjectIndex> objects, const OperationContext& context)
    : ObjectLookup(std::move(objects)), pages_(editing::pagesOf(document(), context)) {
    if (pages_.empty())
        throw Error(Code::PageOrderUnclear);
    Builder(*this, context).run();
}

Value PageIndex::dictionaryOf(int number) const {
    return document().find(page(number).id.number)->value();
}

int PageIndex::numberOf(const Value& pageReference) const {
    const auto found = pageNumbers_.find(idOf(pageReference));
    return found == pageNumbers_.end() ? noPage : found->second;
}

std::vector<Value> PageIndex::annotationsOn(int number) const {
    std::vector<Value> found = items(entries(dictionaryOf(number))["Annots"]);
    std::erase_if(found, [&](const Value& item) {
        return resolve(item).kind != Kind::Dictionary || numberOf(item) != noPage;
    });
    return found;
}

const ReferenceList& PageIndex::referenceList(const Value& array) const {
    const std::lock_guard lock(listsMutex_);
    return lists_.try_emplace(idOf(array), *this, array).first->second;
}

std::vector<Value> PageIndex::explicitDestination(const Value& destination) const {
    Value target = resolve(destination);
    if (target.kind == Kind::Name || target.kind == Kind::String) {
        const bool byName = target.kind == Kind::Name;
        const std::string name = byName ? target.name() : target.bytes();
        target = {};
        // Readers look in the other place too.
        for (const auto* table : {byName ? &destinationsByString_ : &destinationsByName_,
                                  byName ? &destinationsByName_ : &destinationsByString_}) {
            if (const auto found = table->find(name); found != table->end())
                target = resolve(found->second);
        }
    }
    if (target.kind == Kind::Dictionary)
        target = at(target, "D");
    constexpr std::size_t longestText = 1024; // It has at most six items.
    return target.kind == Kind::Array && target.text.size() <= longestText ? target.items()
                                                                           : std::vector<Value>();
}

int PageIndex::pageOfDestination(const Value& destination) const {
    const std::vector<Value> parts = explicitDestination(destination);
    if (parts.empty())
        return noPage;
    if (const std::optional<std::int64_t> number = parts.front().integer())
        return *number >= 0 && *number < pageCount() ? static_cast<int>(*number) : noPage;
    return numberOf(parts.front());
}

std::string PageIndex::textShownBy(const Value& widget) const {
    std::string content;
    try {
        content = decoded(entries(at(widget, "AP"))["N"]);
    } catch (const ParseError&) {
        return {};
    }
    if (content.size() > longestAppearance)
        return {};
    std::string text;
    for (const editing::ContentOperation& operation : editing::operationsIn(content)) {
        for (const std::string_view operand : operation.operands) {
            if (operand.front() == '(' || (operand.front() == '<' && operand != "<<"))
                text += Value{Kind::String, operand}.bytes();
        }
    }
    std::erase_if(text, isBlank);
    return text;
}

bool PageIndex::showsText(const Value& widget, const Value& string) const {
    if (string.text.size() > longestAppearance)
        return false;
    std::string text = decodeText(string.bytes()).toLatin1().toStdString();
    std::erase_if(text, isBlank);
    return !text.empty() && text == textShownBy(widget);
}

bool isStructureElement(const Entries& node) {
    return node.has("S") && !node.has("MCID") && !node.has("Obj");
}

} // namespace featherlock::extraction
