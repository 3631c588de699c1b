#include "editing/signatures.h"

#include "syntax/text_string.h"

#include <algorithm>

namespace featherlock::editing {

FieldLocks::FieldLocks(const ObjectIndex& document) {
    if (!document.hasSignature)
        return;
    for (const Object& object : document.objects) {
        if (object.kind != Kind::Dictionary || object.text.find("/V") == std::string_view::npos)
            continue;
        const Value signature = document.at(object.value(), "V");
        if (document.at(signature, "ByteRange").isNull())
            continue;
        read(document, document.at(object.value(), "Lock"), 3);
        for (const Value& reference : document.at(signature, "Reference").items()) {
            const Value method = document.at(reference, "TransformMethod");
            if (method.isName("DocMDP") || method.isName("FieldMDP"))
                read(document, document.at(reference, "TransformParams"),
                     method.isName("DocMDP") ? 2 : 3);
        }
    }
}

void FieldLocks::read(const ObjectIndex& document, const Value& terms, std::int64_t usualLeeway) {
    const std::int64_t allowed = document.at(terms, "P").integer().value_or(usualLeeway);
    leeway_ = std::min(leeway_, static_cast<AllowedEdits>(std::clamp<std::int64_t>(allowed, 1, 3)));
    const Value action = document.at(terms, "Action");
    if (action.isNull())
        return;
    Lock& lock = locks_.emplace_back();
    lock.allBut = !action.isName("Include");
    if (!action.isName("All")) {
        for (const Value& name : document.at(terms, "Fields").items())
            lock.fields << decodeText(document.resolve(name).bytes());
    }
}

bool FieldLocks::covers(const QString& field) const {
    return std::ranges::any_of(locks_, [&](const Lock& lock) {
        return lock.allBut != std::ranges::any_of(lock.fields, [&](const QString& name) {
                   return field == name || field.startsWith(name + u'.');
               });
    });
}

} // namespace featherlock::editing
