#include "document/concealment.h"

#include "document/clear_values.h"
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

/// Makes each of these values, which are views into an object's text, an object of its own. The
/// object is given by position, since adding objects moves them.
void liftValues(ObjectIndex& document, std::size_t position, const std::vector<Value>& values) {
    if (values.empty())
        return;
    const std::string_view old = document.objects[position].text;
    std::string text;
    const char* copied = old.data();
    for (const Value& value : values) {
        text.append(copied, value.text.data());
        text += ' ' + document.add(value).reference() + ' ';
        copied = value.text.data() + value.text.size();
    }
    replaceText(document, document.objects[position], text.append(copied, old.data() + old.size()));
}

std::size_t positionOf(const ObjectIndex& document, const Object& object) {
    return static_cast<std::size_t>(&object - document.objects.data());
}

/// Other readers do not decrypt a stream of /Type /XRef (7.5.8.2), even if the name is indirect.
void dropFalseType(ObjectIndex& document, Object& stream) {
    const Dictionary dictionary(stream.text);
    if (document.resolve(dictionary["Type"]).isName("XRef"))
        replaceText(document, stream, "<<" + dictionary.entriesWithout({"Type"}) + ">>");
}

/// Declaring the PDF MAC copies these into the catalog, even where they are objects of their own.
void concealIndirectExtensions(ObjectIndex& document) {
    const auto conceal = [&](const Value& reference, auto privateValues) {
        if (const Object* object = document.find(reference.target().number))
            liftValues(document, positionOf(document, *object), privateValues(object->value()));
    };
    const Value extensions = Dictionary(document.catalog())["Extensions"];
    if (document.resolve(extensions).kind != Kind::Dictionary)
        return;
    conceal(extensions, privateValuesInExtensions);
    if (const Value iso = Dictionary(document.resolve(extensions))["ISO_"];
        document.resolve(iso).kind == Kind::Array)
        conceal(iso, privateValuesInDeclarations);
}

} // namespace

void concealNames(ObjectIndex& document, bool forOtherReaders) {
    resetGenerations(document);
    const std::size_t count = document.objects.size();
    for (std::size_t i = 0; i < count; ++i) {
        Object& object = document.objects[i];
        if (!object.isStream()) {
            if (forOtherReaders && object.id == document.root)
                liftValues(document, i, privateValuesInCatalog(Dictionary(object.text)));
        } else if (Stream::Use& use = document.streams[object.stream].use;
                   use == Stream::Use::Content) {
            if (forOtherReaders)
                dropFalseType(document, object);
            liftValues(document, i, privateValuesInStream(Dictionary(object.text)));
        } else if (use == Stream::Use::Container && !isBareObjectStream(Dictionary(object.text))) {
            use = Stream::Use::StaleContainer; // Then it is written anew.
        }
    }
    if (forOtherReaders)
        concealIndirectExtensions(document);
}

} // namespace featherlock
