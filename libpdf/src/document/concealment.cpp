#include "document/concealment.h"

#include "syntax/scanner.h"

#include <algorithm>
#include <map>
#include <utility>

namespace featherlock {
namespace {

void replaceText(ObjectIndex& document, Object& object, const std::string& text) {
    object.text = document.arena.keep(text);
    if (const Object* container = document.find(object.container))
        document.streams[container->stream].use = Stream::Use::StaleContainer;
}

/// 7.5.7 admits only generation 0 to an object stream. A reference to that generation, which meant
/// null, takes the object's old one and so still does.
void resetGenerations(ObjectIndex& document) {
    std::map<std::uint32_t, std::uint16_t> generations;
    for (Object& object : document.objects) {
        if (object.id.generation != 0 && !object.isStream())
            generations[object.id.number] = std::exchange(object.id.generation, 0);
    }
    if (generations.empty())
        return;

    const auto renamed = [&](ObjectId id) {
        const auto found = generations.find(id.number);
        if (found != generations.end() && (id.generation == 0 || id.generation == found->second))
            id.generation ^= found->second;
        return id;
    };
    const ReferenceRewriter respell = [&](const Value& reference) {
        const ObjectId id = reference.target();
        return renamed(id) == id ? std::string(reference.text) : renamed(id).reference();
    };
    for (Object& object : document.objects) {
        if (const std::string text = rewriteReferences(object.text, respell); text != object.text)
            replaceText(document, object, text);
    }
    document.trailerExtra = rewriteReferences(document.trailerExtra, respell);
    document.root = renamed(document.root);
    document.info = renamed(document.info);
}

bool holdsNames(const Value& value) {
    return (value.kind == Kind::Array || value.kind == Kind::Dictionary) &&
           value.text.find('/') != std::string::npos;
}

/// 7.12.1 wants /Extensions direct.
bool privateInCatalog(const Value& /*type*/, const Dictionary::Entry& entry) {
    return holdsNames(entry.value) && !entry.key.isName("Extensions");
}

/// Only entries that writers commonly make indirect, so that every reader is used to it.
bool privateInStream(const Value& type, const Dictionary::Entry& entry) {
    if (entry.value.kind == Kind::Name)
        return entry.key.isName("Name") ||
               (entry.key.isName("Subtype") && type.isName("EmbeddedFile"));
    const auto mentions = [&](const char* name) {
        return entry.value.text.find(name) != std::string::npos;
    };
    if (entry.key.isName("ColorSpace") || entry.key.isName("Group"))
        return mentions("/Separation") || mentions("/DeviceN");
    const auto keys = {"Resources", "PieceInfo", "OC"};
    return holdsNames(entry.value) &&
           std::any_of(keys.begin(), keys.end(), [&](auto key) { return entry.key.isName(key); });
}

/// By position, since adding objects moves them.
void liftEntries(ObjectIndex& document, std::size_t position,
                 bool (*isPrivate)(const Value& type, const Dictionary::Entry&)) {
    const std::string_view old = document.objects[position].text;
    const Dictionary dictionary(old);
    const Value type = dictionary["Type"];
    std::string text;
    const char* copied = old.data();
    for (const Dictionary::Entry& entry : dictionary.entries()) {
        if (!isPrivate(type, entry))
            continue;
        text.append(copied, entry.value.text.data());
        text += ' ' + document.add(entry.value).reference();
        copied = entry.value.text.data() + entry.value.text.size();
    }
    if (!text.empty())
        replaceText(document, document.objects[position],
                    text.append(copied, old.data() + old.size()));
}

} // namespace

void concealNames(ObjectIndex& document, bool catalogInClear) {
    resetGenerations(document);
    const std::size_t count = document.objects.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Object& object = document.objects[i];
        if (object.isStream() && document.streams[object.stream].use == Stream::Use::Content)
            liftEntries(document, i, privateInStream);
        else if (catalogInClear && object.id == document.root)
            liftEntries(document, i, privateInCatalog);
    }
}

} // namespace featherlock
