#include "editing/old_copies.h"

#include "syntax/text_string.h"

#include <algorithm>
#include <array>
#include <set>

namespace featherlock::editing {
namespace {

/// A field's value, as plain text, as rich text, and as indices into its options.
constexpr std::array valueKeys{"V", "RV", "I"};

const Object* dictionaryObject(const ObjectIndex& document, const Value& reference) {
    const Object* object = document.find(reference.target().number);
    return object && object->kind == Kind::Dictionary && !object->isStream() ? object : nullptr;
}

std::vector<ObjectId> kidsOf(const ObjectIndex& document, ObjectId field) {
    std::vector<ObjectId> kids;
    for (const Value& kid : document.at(document.find(field.number)->value(), "Kids").items()) {
        if (const Object* object = dictionaryObject(document, kid))
            kids.push_back(object->id);
    }
    return kids;
}

/// Moves the values of a field's ancestors to their kids, so that other fields keep what they
/// inherited and no ancestor holds this field's value.
void pushValuesDown(Update& update, ObjectId field) {
    constexpr std::size_t deepest = 64;
    const ObjectIndex& document = update.document();
    std::vector<ObjectId> ancestors;
    for (const Object* object = document.find(field.number); ancestors.size() < deepest;) {
        object = dictionaryObject(document, Dictionary(object->value())["Parent"]);
        if (!object)
            break;
        if (update.isSigned(object->id))
            return;
        ancestors.push_back(object->id);
    }
    for (auto ancestor = ancestors.rbegin(); ancestor != ancestors.rend(); ++ancestor) {
        if (update.get(*ancestor, "V").empty())
            continue;
        for (const ObjectId kid : kidsOf(document, *ancestor)) {
            if (!update.get(kid, "V").empty())
                continue;
            for (const char* key : valueKeys)
                update.set(kid, key, update.get(*ancestor, key));
        }
        for (const char* key : valueKeys)
            update.set(*ancestor, key, {});
    }
}

bool repeatsAny(const QString& text, const QStringList& originals) {
    return std::ranges::any_of(originals, [&](const QString& original) {
        return !original.isEmpty() && text.contains(original);
    });
}

} // namespace

void eraseCopiesOfValue(Update& update, const Widget& widget, const QStringList& newValue) {
    const ObjectIndex& document = update.document();
    pushValuesDown(update, widget.field);
    std::vector<ObjectId> parts{widget.field};
    for (const ObjectId kid : kidsOf(document, widget.field)) {
        if (!update.get(kid, "T").empty() || update.isSigned(kid))
            continue;
        parts.push_back(kid);
        for (const char* key : valueKeys)
            update.set(kid, key, {});
        update.set(kid, "AP", {});
    }
    // Some programs save an entry as the default too. One of the form's own options is no secret.
    const FormField& old = widget.shown;
    for (const ObjectId part : parts) {
        const QString text =
            decodeText(document.at(document.find(part.number)->value(), "DV").bytes());
        if (old.value.contains(text) && !newValue.contains(text) && !update.isSigned(part) &&
            std::ranges::count(old.options, text, &FormField::Option::value) == 0)
            update.set(part, "DV", {});
    }
}

void eraseFromStructureTree(Update& update, const OldTexts& texts, Annotations fate) {
    const ObjectIndex& document = update.document();
    if (texts.empty() || document.at(document.catalog(), "StructTreeRoot").isNull())
        return;
    // Elements may share a kid or a list of kids, and each of those is read once.
    std::map<std::uint32_t, std::uint32_t> annotationOfKid;
    for (const Object& object : document.objects) {
        if (const std::uint32_t annotation = Dictionary(object.value())["Obj"].target().number)
            annotationOfKid[object.id.number] = annotation;
    }
    std::set<std::uint32_t> unrelatedLists;
    for (const Object& object : document.objects) {
        const Dictionary element(object.value());
        const std::uint32_t list = element["K"].target().number;
        if (object.isStream() || element["S"].isNull() || update.isSigned(object.id) ||
            unrelatedLists.contains(list))
            continue;
        QStringList oldTexts;
        std::string otherKids;
        const Value kids = document.resolve(element["K"]);
        for (const Value& kid : (kids.kind == Kind::Array ? kids : element["K"]).items()) {
            const auto found =
                texts.find(kid.kind == Kind::Reference ? annotationOfKid[kid.target().number]
                                                       : Dictionary(kid)["Obj"].target().number);
            if (found == texts.end())
                (otherKids += kid.text) += ' ';
            else
                oldTexts << found->second;
        }
        if (oldTexts.isEmpty()) {
            if (list != 0)
                unrelatedLists.insert(list);
            continue;
        }
        const bool removed = fate == Annotations::Removed;
        if (removed)
            update.set(object.id, "K", '[' + otherKids + ']');
        for (const char* key : {"Alt", "ActualText", "E", "T"}) {
            if ((removed && otherKids.empty()) ||
                repeatsAny(decodeText(document.resolve(element[key]).bytes()), oldTexts))
                update.set(object.id, key, {});
        }
    }
}

} // namespace featherlock::editing
