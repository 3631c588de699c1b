#include "document/object_index.h"

#include "base/faults.h"
#include "document/header.h"

#include <algorithm>

namespace featherlock {
namespace {

void restoreOrigin(ObjectIndex& document, const Value& reference) {
    const Object* object = document.find(reference.target().number);
    const Object* container = object ? document.find(object->container) : nullptr;
    if (!container || document.streams[container->stream].use != Stream::Use::Pack)
        return;
    const Dictionary origin(object->value());
    if (!isVersion(origin["Version"].name()))
        throw Malformed(Code::OriginRecordWrong);
    document.version = origin["Version"].name();
    document.trailerExtra = Dictionary(origin["Trailer"]).entriesWithout({});
    document.originalExtensions = origin["Extensions"].text;
    std::erase(document.requiredNumbers, object->id.number);
    document.objects.erase(document.objects.begin() + (object - document.objects.data()));
}

} // namespace

std::string withoutSectionEntries(const Dictionary& trailer) {
    return trailer.entriesWithout({"Size", "Prev", "XRefStm", "Type", "W", "Index", "Length",
                                   "Filter", "DecodeParms", "F", "FFilter", "FDecodeParms", "DL"});
}

const Object* ObjectIndex::find(std::uint32_t number) const {
    const auto found = std::partition_point(objects.begin(), objects.end(),
                                            [&](const Object& o) { return o.id.number < number; });
    return found != objects.end() && found->id.number == number ? &*found : nullptr;
}

Value ObjectIndex::resolve(const Value& value) const {
    if (value.kind != Kind::Reference)
        return value;
    const ObjectId id = value.target();
    const Object* object = find(id.number);
    return object && object->id == id ? object->value() : Value();
}

Value ObjectIndex::at(const Value& dictionary, std::string_view key) const {
    return resolve(Dictionary(resolve(dictionary))[key]);
}

ObjectId ObjectIndex::add(const Value& value) {
    highestNumber = freeNumberAfter(0);
    objects.push_back(
        {.id = {highestNumber, 0}, .text = arena.keep(value.text), .kind = value.kind});
    return objects.back().id;
}

std::uint32_t ObjectIndex::freeNumberAfter(std::uint32_t number) const {
    number = std::max(number, highestNumber) + 1;
    while (std::binary_search(danglingNumbers.begin(), danglingNumbers.end(), number))
        ++number;
    if (number > ObjectId::highestNumber)
        throw Error(Code::ObjectNumbersTooHigh);
    return number;
}

std::string ObjectIndex::readData(const StreamData& data) const {
    std::string bytes(decryptor ? decryptor->outputLength(data) : data.length, '\0');
    if (decryptor) {
        Timings unused;
        const Slice whole{&data, 0, bytes};
        decryptor->run({&whole, 1}, unused);
    } else {
        data.read(0, bytes);
    }
    return bytes;
}

void ObjectIndex::adoptTrailer(const Dictionary& trailer) {
    if (resolve(trailer["Root"]).kind != Kind::Dictionary)
        throw Malformed(Code::NoCatalog);
    // A trailer is never encrypted, so a value that is written in it has to become an object.
    const auto asObject = [&](const Value& value) {
        return value.isNull() || value.kind == Kind::Reference ? value.target() : add(value);
    };
    root = asObject(trailer["Root"]);
    info = asObject(trailer["Info"]);
    trailerExtra = Dictionary("<<" + withoutSectionEntries(trailer) + ">>")
                       .entriesWithout({"Root", "Info", "Encrypt"});
    if (!decryptor)
        return;
    trailerExtra = Dictionary("<<" + trailerExtra + ">>").entriesWithout({"AuthCode"});
    restoreOrigin(*this, trailer["Featherlock"]);
}

std::string ObjectIndex::origin(bool withExtensions) const {
    const std::string extensions(withExtensions ? Dictionary(catalog())["Extensions"].text : "");
    return "<</Version/" + version + "/Trailer<<" + trailerExtra + ">>" +
           (extensions.empty() ? "" : "/Extensions " + extensions) + ">>";
}

} // namespace featherlock
