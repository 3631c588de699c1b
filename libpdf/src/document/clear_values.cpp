#include "document/clear_values.h"

#include "document/header.h"
#include "syntax/scanner.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace featherlock {
namespace {

/// Names of the standard. One that is written with an escape is not among them.
class NameSet {
public:
    explicit NameSet(std::string_view names) {
        for (Scanner scanner(names); !scanner.atEnd();)
            names_.insert(scanner.token());
    }

    bool has(const Value& name) const { return names_.contains(name.text); }

private:
    std::unordered_set<std::string_view> names_;
};

/// The keys that are standard in a stream which has the key `marker`. In any other they are
/// private.
struct StreamKind {
    std::string_view marker;
    NameSet keys;
};

bool isStandardStreamKey(const Dictionary& stream, const Value& key) {
    static const NameSet inAny("/Length/Filter/DecodeParms/Type/Subtype/Length1/Length2/Length3");
    static const std::array<StreamKind, 6> kinds{{
        {"Width", NameSet("/Width/Height/BitsPerComponent/ColorSpace/Decode/ImageMask/Mask/Matte"
                          "/Interpolate/Intent/SMaskInData")},
        {"BBox", NameSet("/BBox/Matrix/FormType/Group/Resources")},
        {"PatternType", NameSet("/PatternType/PaintType/TilingType/XStep/YStep")},
        {"ShadingType", NameSet("/ShadingType/ColorSpace/Background/AntiAlias/Decode/BitsPerFlag"
                                "/BitsPerCoordinate/BitsPerComponent/VerticesPerRow")},
        {"FunctionType",
         NameSet("/FunctionType/Domain/Range/Size/BitsPerSample/Order/Encode/Decode")},
        {"N", NameSet("/N/Alternate/Range")}, // An ICC profile.
    }};
    return inAny.has(key) || std::ranges::any_of(kinds, [&](const StreamKind& kind) {
               return kind.keys.has(key) && !stream[kind.marker].isNull();
           });
}

/// Whether every name in the value of a standard key, at any depth, is standard too.
bool hasOnlyStandardNames(const Value& value) {
    static const NameSet names(
        // Types and subtypes.
        "/XObject/Image/Form/Pattern/Metadata/XML/EmbeddedFile/CMap/Type1C/CIDFontType0C/OpenType"
        // Filters and their parameters.
        "/FlateDecode/LZWDecode/ASCIIHexDecode/ASCII85Decode/RunLengthDecode/CCITTFaxDecode"
        "/JBIG2Decode/DCTDecode/JPXDecode/BrotliDecode/Fl/LZW/AHx/A85/RL/CCF/DCT"
        "/Predictor/Colors/BitsPerComponent/Columns/EarlyChange/K/EndOfLine/EncodedByteAlign/Rows"
        "/EndOfBlock/BlackIs1/DamagedRowsBeforeError/JBIG2Globals/ColorTransform"
        // Colour.
        "/DeviceGray/DeviceRGB/DeviceCMYK/CalGray/CalRGB/Lab/ICCBased/Indexed/WhitePoint"
        "/BlackPoint/Gamma/Matrix/Range/Perceptual/Saturation/RelativeColorimetric"
        "/AbsoluteColorimetric"
        // Transparency groups.
        "/Type/Group/S/Transparency/CS/I");
    if (value.text.find('/') == std::string::npos)
        return !value.isNull(); // That would be a token that is no value.
    for (Scanner scanner(value.text); !scanner.atEnd();) {
        const std::string_view token = scanner.token();
        if (token.front() == '/' && !names.has({Kind::Name, token}))
            return false;
    }
    return true;
}

/// References tell nothing, and the cipher covers a string. AES would leave out a /Contents that
/// looks like a signature's.
bool isSafeUnderAnyKey(const Dictionary::Entry& entry) {
    if (entry.value.kind == Kind::String)
        return !entry.key.isName("Contents");
    if (entry.value.isNull())
        return entry.value.text == "null";
    return entry.value.kind == Kind::Reference ||
           (entry.value.kind == Kind::Array &&
            std::ranges::all_of(entry.value.items(),
                                [](const Value& item) { return item.kind == Kind::Reference; }));
}

template <typename MayStay>
std::vector<Value> valuesThatMayNotStay(const Dictionary& dictionary, MayStay mayStay) {
    std::vector<Value> values;
    for (const Dictionary::Entry& entry : dictionary.entries()) {
        if (entry.key.kind != Kind::Name) { // In a damaged file, a value may have no key.
            if (!isSafeUnderAnyKey({{}, entry.key}))
                values.push_back(entry.key);
        } else if (!isSafeUnderAnyKey(entry) && !mayStay(entry.key, entry.value)) {
            values.push_back(entry.value);
        }
    }
    return values;
}

void appendValues(std::vector<Value>& values, const std::vector<Value>& more) {
    values.insert(values.end(), more.begin(), more.end());
}

void sortByPlace(std::vector<Value>& values) {
    std::ranges::sort(values, {}, [](const Value& value) { return value.text.data(); });
}

} // namespace

std::vector<Value> privateValuesInStream(const Dictionary& stream) {
    // A lookup goes through all the keys, so very many of them must not each get one.
    constexpr std::size_t maxLookups = 256;
    std::size_t lookups = 0;
    return valuesThatMayNotStay(stream, [&](const Value& key, const Value& value) {
        return key.isName("Length") ||
               (++lookups <= maxLookups && isStandardStreamKey(stream, key) &&
                hasOnlyStandardNames(value));
    });
}

std::vector<Value> privateValuesInCatalog(const Dictionary& catalog) {
    static const NameSet keys("/Type/PageLayout/PageMode");
    static const NameSet names("/Catalog/SinglePage/OneColumn/TwoColumnLeft/TwoColumnRight"
                               "/TwoPageLeft/TwoPageRight/UseNone/UseOutlines/UseThumbs/FullScreen"
                               "/UseOC/UseAttachments");
    std::vector<Value> nested;
    std::vector<Value> values =
        valuesThatMayNotStay(catalog, [&](const Value& key, const Value& value) {
            if (key.isName("Extensions") && value.kind == Kind::Dictionary) {
                appendValues(nested, privateValuesInExtensions(
                                         value)); // ISO 32000-2, 7.12.1 requires a direct object.
                return true;
            }
            return (keys.has(key) && names.has(value)) ||
                   (key.isName("Version") && isVersion(value.name())) ||
                   (key.isName("NeedsRendering") && value.kind == Kind::Boolean);
        });
    appendValues(values, nested);
    sortByPlace(values);
    return values;
}

std::vector<Value> privateValuesInExtensions(const Value& extensions) {
    std::vector<Value> nested;
    std::vector<Value> values =
        valuesThatMayNotStay(Dictionary(extensions), [&](const Value& key, const Value& value) {
            if (value.kind != Kind::Dictionary && value.kind != Kind::Array)
                return key.isName("Type") && value.isName("Extensions");
            appendValues(nested, privateValuesInDeclarations(value));
            return true;
        });
    appendValues(values, nested);
    sortByPlace(values);
    return values;
}

std::vector<Value> privateValuesInDeclarations(const Value& declarations) {
    const auto mayStay = [](const Value& key, const Value& value) {
        return (key.isName("Type") && value.isName("DeveloperExtensions")) ||
               (key.isName("BaseVersion") && isVersion(value.name())) ||
               (key.isName("ExtensionLevel") && value.integer());
    };
    std::vector<Value> values;
    for (const Value& item : declarations.items()) {
        if (item.kind == Kind::Dictionary)
            appendValues(values, valuesThatMayNotStay(Dictionary(item), mayStay));
        else if (!isSafeUnderAnyKey({{}, item}))
            values.push_back(item);
    }
    return values;
}

bool isBareObjectStream(const Dictionary& container) {
    static const NameSet keys("/Length/Filter/DecodeParms/N/First/Extends");
    return std::ranges::all_of(container.entries(), [](const Dictionary::Entry& entry) {
        return (entry.key.isName("Type") && entry.value.isName("ObjStm")) ||
               (keys.has(entry.key) && hasOnlyStandardNames(entry.value));
    });
}

} // namespace featherlock
