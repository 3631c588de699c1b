#include "document/claims.h"

#include "base/faults.h"
#include "document/structure_stream.h"

namespace featherlock {

bool hasOnlyUsageRights(const ObjectIndex& document) {
    const Value permissions = document.at(document.catalog(), "Perms");
    if (!document.hasSignature || permissions.isNull())
        return false;
    ScanTally rights;
    for (const char* key : {"UR", "UR3"}) {
        if (const Value signature = document.at(permissions, key); !signature.isNull())
            Scanner(signature.text, &rights).value();
    }
    ScanTally all;
    for (const Object& object : document.objects)
        Scanner(object.text, &all).value();
    return rights.signatures != 0 && all.signatures <= rights.signatures;
}

bool claimsToBeArchival(ObjectIndex& document) {
    const Object* metadata =
        document.find(Dictionary(document.catalog())["Metadata"].target().number);
    if (!metadata || !metadata->isStream())
        return false;
    std::string xmp;
    try {
        xmp = decodeStructure(document, Dictionary(metadata->text),
                              document.streams[metadata->stream].data);
    } catch (const Error& error) {
        if (isInterruption(error))
            throw;
        return false; // What we cannot read is copied all the same.
    }
    std::erase(xmp, '\0'); // It may be UTF-16.
    return xmp.find("http://www.aiim.org/pdfa/ns/id/") != std::string::npos &&
           xmp.find(":part") != std::string::npos;
}

} // namespace featherlock
