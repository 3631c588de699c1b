#include "editing/excerpt.h"

#include "base/limit.h"
#include "document/header.h"
#include "plan/file_writer.h"

#include <algorithm>
#include <unordered_map>

namespace featherlock::editing {
namespace {

/// Copies objects under new, small numbers.
class ExcerptWriter {
public:
    static constexpr ObjectId catalog{1, 0}, tree{2, 0};

    explicit ExcerptWriter(const ObjectIndex& document) : document_(document) {
        plan_.append(headerFor("1.7"));
    }

    std::uint64_t size() const { return plan_.size(); }

    std::string addPage(const Page& page) {
        const Dictionary entries(document_.find(page.id.number)->value());
        std::string text = "<</Type/Page/Parent " + tree.reference();
        for (const auto& [key, value] : {std::pair{"/Resources ", page.resources},
                                         {"/MediaBox ", page.mediaBox},
                                         {"/CropBox ", page.cropBox},
                                         {"/Rotate ", page.rotate},
                                         {"/Contents ", entries["Contents"]},
                                         {"/Annots ", entries["Annots"]}})
            text += key + respell(value);
        const ObjectId id{++lastNumber_, 0};
        writer_.value(id, text + ">>");
        copyWaiting();
        return id.reference() + ' ';
    }

    QByteArray finish(const std::string& kids, int count) {
        const Dictionary root(document_.catalog());
        writer_.value(catalog, "<</Type/Catalog/Pages " + tree.reference() + "/OCProperties " +
                                   respell(root["OCProperties"]) + ">>");
        writer_.value(tree,
                      "<</Type/Pages/Count " + std::to_string(count) + "/Kids[" + kids + "]>>");
        copyWaiting();
        writer_.finishWithTable("/Root " + catalog.reference());
        return QByteArray::fromStdString(plan_.peek(0, plan_.size()));
    }

private:
    std::string respell(const Value& value) {
        std::string text;
        if (value.kind == Kind::Reference)
            return renumber(value);
        if (value.kind == Kind::Dictionary)
            return "<<" + respellEntries(Dictionary(value), false) + ">>";
        if (value.kind != Kind::Array)
            return value.isNull() ? "null" : std::string(value.text);
        for (const Value& item : value.items())
            text += respell(item) + ' ';
        return '[' + text + ']';
    }

    std::string respellEntries(const Dictionary& dictionary, bool ofStream) {
        // These lead from an annotation to the rest of the document.
        constexpr std::array outward{"P", "Parent", "Dest", "A", "AA", "FS", "V", "IRT", "Popup"};
        const bool annotation = !dictionary["Rect"].isNull();
        std::string text;
        for (const auto& [key, value] : dictionary.entries()) {
            if (key.kind == Kind::Name && !(ofStream && key.isName("Length")) &&
                !(annotation && std::ranges::count(outward, key.name()) != 0))
                (text += key.text) += ' ' + respell(value);
        }
        return text;
    }

    std::string renumber(const Value& reference) {
        const Value target = document_.resolve(reference);
        if (target.isNull())
            return "null";
        const auto [known, added] =
            numbers_.try_emplace(reference.target().number, lastNumber_ + 1);
        if (added) {
            ++lastNumber_;
            waiting_.push_back(known->first);
        }
        return ObjectId{known->second, 0}.reference();
    }

    void copyWaiting() {
        while (!waiting_.empty()) {
            const Object& object = *document_.find(waiting_.back());
            waiting_.pop_back();
            const ObjectId id{numbers_[object.id.number], 0};
            const Dictionary entries(object.value());
            if (entries["Subtype"].isName("Image") || entries["Type"].isName("Page"))
                writer_.value(id, "null");
            else if (object.isStream())
                writer_.stream(id, respellEntries(entries, true),
                               document_.streams[object.stream].data);
            else
                writer_.value(id, respell(object.value()));
        }
    }

    const ObjectIndex& document_;
    Plan plan_{nullptr, nullptr};
    FileWriter writer_{plan_, nullptr};
    std::unordered_map<std::uint32_t, std::uint32_t> numbers_;
    std::vector<std::uint32_t> waiting_;
    std::uint32_t lastNumber_ = tree.number;
};

} // namespace

Excerpt cutExcerpt(const ObjectIndex& document, std::span<const Page> pages) {
    constexpr std::uint64_t enough = 16 * limit::mib;
    ExcerptWriter writer(document);
    std::string kids;
    int count = 0;
    for (; count < std::ssize(pages) && writer.size() < enough; ++count)
        kids += writer.addPage(pages[static_cast<std::size_t>(count)]);
    if (writer.size() > 4 * enough)
        return {};
    return {writer.finish(kids, count), count};
}

} // namespace featherlock::editing
