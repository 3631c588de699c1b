#include "by_qpdf.h"

#include <QCryptographicHash>

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <functional>

namespace {

void openInto(QPDF& document, const QByteArray& pdf, const QByteArray& password) {
    document.setSuppressWarnings(true);
    document.processMemoryFile("test", pdf.constData(), std::size_t(pdf.size()),
                               password.constData());
}

/// An encrypted file declares its MAC in the catalog, which is no part of the document.
void dropMacDeclaration(QPDFObjectHandle catalog) {
    QPDFObjectHandle extensions = catalog.getKey("/Extensions");
    if (!extensions.isDictionary() || extensions.getKeys() != std::set<std::string>{"/ISO_"})
        return;
    QPDFObjectHandle list = extensions.getKey("/ISO_");
    if (list.isArray() && list.getArrayNItems() == 1 &&
        list.getArrayItem(0).getKey("/ExtensionLevel").getIntValue() == 32004)
        catalog.removeKey("/Extensions");
}

class Listing {
public:
    explicit Listing(bool inPlace = false) : inPlace_(inPlace) {}

    std::string of(QPDF& document) {
        if (document.isEncrypted())
            dropMacDeclaration(document.getRoot());
        add(document.getTrailer().getKey("/Root"));
        add(document.getTrailer().getKey("/Info"));
        for (std::size_t i = 0; i < met_.size(); ++i) {
            text_ += '\n';
            spell(met_[i]);
        }
        return text_;
    }

private:
    void add(QPDFObjectHandle value) {
        if (!value.isIndirect() || value.isNull())
            return spell(value);
        const auto [place, isNew] =
            places_.emplace(value.getObjGen(), inPlace_ ? text_.size() : met_.size());
        if (isNew && inPlace_)
            return spell(value);
        if (isNew)
            met_.push_back(value);
        text_ += " @" + std::to_string(place->second);
    }

    void spell(QPDFObjectHandle value) {
        if (value.isStream()) {
            const auto data = value.getRawStreamData();
            const QByteArrayView bytes(data->getBuffer(), qsizetype(data->getSize()));
            text_ += QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex().toStdString();
            QPDFObjectHandle dictionary = value.getDict().shallowCopy();
            dictionary.removeKey("/Length");
            spell(dictionary);
        } else if (value.isDictionary()) {
            text_ += "<<";
            for (const std::string& key : value.getKeys()) {
                text_ += key;
                add(value.getKey(key));
            }
            text_ += ">>";
        } else if (value.isArray()) {
            text_ += '[';
            for (const QPDFObjectHandle& item : value.getArrayAsVector())
                add(item);
            text_ += ']';
        } else {
            text_ += ' ' + (value.isName() ? value.getName() : value.unparseResolved());
        }
    }

    bool inPlace_;
    std::map<QPDFObjGen, std::size_t> places_;
    std::vector<QPDFObjectHandle> met_;
    std::string text_;
};

QByteArray savedByQpdf(const QByteArray& pdf, const std::function<void(QPDFWriter&)>& setUp) {
    QPDF document;
    openInto(document, pdf, {});
    std::string bytes;
    Pl_String output("output", nullptr, bytes);
    QPDFWriter writer(document);
    writer.setOutputPipeline(&output);
    writer.setStreamDataMode(qpdf_s_preserve);
    setUp(writer);
    writer.write();
    return QByteArray::fromStdString(bytes);
}

} // namespace

QByteArray contentsByQpdf(const QByteArray& pdf, const QByteArray& password) {
    QPDF document;
    openInto(document, pdf, password);
    return QByteArray::fromStdString(Listing().of(document));
}

QByteArray valuesByQpdf(const QByteArray& pdf, const QByteArray& password) {
    QPDF document;
    openInto(document, pdf, password);
    return QByteArray::fromStdString(Listing(true).of(document));
}

bool isWellFormed(const QByteArray& pdf, const QByteArray& password) {
    QPDF document;
    openInto(document, pdf, password);
    Listing().of(document);
    return !document.anyWarnings();
}

QByteArray packedByQpdf(const QByteArray& pdf, bool compressAll) {
    return savedByQpdf(pdf, [&](QPDFWriter& writer) {
        if (compressAll)
            writer.setStreamDataMode(qpdf_s_compress);
        writer.setObjectStreamMode(qpdf_o_generate);
    });
}

QByteArray encryptedByQpdf(const QByteArray& pdf, int revision, bool aes, bool hidesMetadata,
                           const char* user) {
    return savedByQpdf(pdf, [&](QPDFWriter& writer) {
        const auto print = qpdf_r3p_none;
        const bool y = true;
        if (revision == 2)
            writer.setR2EncryptionParametersInsecure(user, "owner", false, y, y, y);
        else if (revision == 3)
            writer.setR3EncryptionParametersInsecure(user, "owner", y, y, y, y, y, y, print);
        else if (revision == 4)
            writer.setR4EncryptionParametersInsecure(user, "owner", y, y, y, y, y, y, print,
                                                     hidesMetadata, aes);
        else if (revision == 5)
            writer.setR5EncryptionParameters(user, "owner", y, y, y, y, y, y, print, y);
        else
            writer.setR6EncryptionParameters(user, "owner", y, y, y, y, y, y, print, hidesMetadata);
    });
}

QByteArray decodedByQpdf(const QByteArray& pdf, int number) {
    QPDF document;
    openInto(document, pdf, {});
    const auto data = document.getObjectByID(number, 0).getStreamData(qpdf_dl_specialized);
    return {reinterpret_cast<const char*>(data->getBuffer()), qsizetype(data->getSize())};
}
