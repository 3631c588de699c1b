#include "document/extensions.h"

#include "syntax/scanner.h"

#include <algorithm>

namespace featherlock {
namespace {

/// The catalog with another value for /Extensions or, if that is empty, with no such entry. No
/// other byte differs, so that putting the first value back gives the first text.
std::string catalogWithExtensions(const ObjectIndex& document, std::string_view value) {
    const std::string_view catalog = document.catalog().text;
    const Dictionary dictionary(catalog);
    const auto& entries = dictionary.entries();
    const auto entry = std::find_if(entries.rbegin(), entries.rend(),
                                    [](const auto& e) { return e.key.isName("Extensions"); });
    std::string text(catalog);
    if (entry == entries.rend())
        return value.empty() ? text
                             : text.insert(text.size() - 2, "/Extensions" + std::string(value));
    const char* begin = value.empty() ? entry->key.text.data() : entry->value.text.data();
    const char* end = entry->value.text.data() + entry->value.text.size();
    return text.replace(static_cast<std::size_t>(begin - catalog.data()),
                        static_cast<std::size_t>(end - begin), value);
}

/// A catalog's /Extensions, apart from those of encryption.
struct OtherExtensions {
    explicit OtherExtensions(const ObjectIndex& document) {
        const Value all = document.at(document.catalog(), "Extensions");
        const Dictionary dictionary(all);
        notIso = dictionary.entriesWithout({"ISO_"});
        empty = dictionary.entriesWithout({"ISO_", "Type"}).empty();
        const Value list = document.resolve(dictionary["ISO_"]);
        // A lone declaration that is an object of its own stays one, and so stays encrypted.
        const bool single = list.kind != Kind::Array && !list.isNull();
        for (const Value& item : (single ? dictionary["ISO_"] : list).items()) {
            // Many items can refer to one long object, and a declaration is short.
            const bool isShort = document.resolve(item).text.size() < 1024;
            const std::int64_t level =
                isShort ? document.at(item, "ExtensionLevel").integer().value_or(0) : 0;
            if (level == 32003 || level == 32004)
                leftSomeOut = true;
            else
                (iso += item.text) += ' ';
        }
        empty = empty && iso.empty();
    }

    std::string text() const {
        return "<<" + notIso + (iso.empty() ? "" : "/ISO_[" + iso + ']') + ">>";
    }

    std::string notIso;
    std::string iso;
    bool empty = true;
    bool leftSomeOut = false;
};

} // namespace

std::string catalogDeclaringMac(const ObjectIndex& document) {
    OtherExtensions extensions(document);
    extensions.iso += "<</Type/DeveloperExtensions/BaseVersion/2.0/ExtensionLevel 32004"
                      "/ExtensionRevision(:2024)/URL(https://www.iso.org/standard/45877.html)>>";
    std::string text = catalogWithExtensions(document, extensions.text());
    Scanner(text).value(); // What was an object of its own now nests deeper.
    return text;
}

void dropEncryptionExtensions(ObjectIndex& document, bool asWritten) {
    const OtherExtensions others(document);
    if (!others.leftSomeOut)
        return;
    std::string value = others.empty ? "" : others.text();
    if (asWritten && !document.originalExtensions.empty())
        value = document.originalExtensions;
    const Object* catalog = document.find(document.root.number);
    document.objects[static_cast<std::size_t>(catalog - document.objects.data())].text =
        document.arena.keep(catalogWithExtensions(document, value));
    if (catalog->container == 0)
        return;
    Stream::Use& use = document.streams[document.find(catalog->container)->stream].use;
    if (use == Stream::Use::Container)
        use = Stream::Use::StaleContainer;
}

} // namespace featherlock
