#include "document/qpdf.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/qpdf_guards.h"

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFExc.hh>
#include <qpdf/QPDFWriter.hh>

#include <utility>

namespace featherlock {
namespace {

std::string escapeHashes(const std::string& name) {
    return QByteArray::fromStdString(name).replace('#', "#23").toStdString();
}

/// libqpdf 11.3 writes the name /#23AB as /#AB, which is another name.
QPDFObjectHandle withEscapedNames(QPDFObjectHandle value) {
    if (value.isName() && value.getName().find('#') != std::string::npos)
        return QPDFObjectHandle::newName(escapeHashes(value.getName()));
    const auto escaped = [](const QPDFObjectHandle& item) {
        return item.isIndirect() ? item : withEscapedNames(item);
    };
    if (value.isArray()) {
        std::vector<QPDFObjectHandle> items = value.getArrayAsVector();
        std::transform(items.begin(), items.end(), items.begin(), escaped);
        value.setArrayFromVector(items);
    } else if (value.isDictionary() || value.isStream()) {
        QPDFObjectHandle dictionary = value.isStream() ? value.getDict() : value;
        const auto entries = dictionary.getDictAsMap();
        for (const auto& entry : entries)
            dictionary.removeKey(entry.first);
        for (const auto& entry : entries)
            dictionary.replaceKey(escapeHashes(entry.first), escaped(entry.second));
    }
    return value;
}

/// libqpdf's writer takes /Crypt out of a list of filters, and fails unless /DecodeParms is a list
/// too.
void listCryptParameters(QPDFObjectHandle dictionary) {
    QPDFObjectHandle filters = dictionary.getKey("/Filter");
    QPDFObjectHandle given = dictionary.getKey("/DecodeParms");
    if (!filters.isArray() || !filters.isOrHasName("/Crypt") ||
        (given.isArray() && given.getArrayNItems() > 0))
        return;
    const bool meantForCrypt = given.isDictionary() && given.hasKey("/Name");
    QPDFObjectHandle list = QPDFObjectHandle::newArray();
    for (QPDFObjectHandle& filter : filters.getArrayAsVector()) {
        const bool fits = given.isDictionary() && filter.isNameAndEquals("/Crypt") == meantForCrypt;
        list.appendItem(fits ? std::exchange(given, QPDFObjectHandle::newNull())
                             : QPDFObjectHandle::newNull());
    }
    dictionary.replaceKey("/DecodeParms", list);
}

void prepareObjects(QPDF& pdf) {
    if (pdf.getXRefTable().size() > limit::repairObjects)
        throw overLimit(Text::tr("it needs repair or has old encryption, which Featherlock "
                                 "handles up to a million objects"));
    const bool dropsEscapes = QPDFObjectHandle::newName("/#").unparse() == "/#";
    for (QPDFObjectHandle& object : pdf.getAllObjects()) {
        if (object.isStream()) {
            object.setFilterOnWrite(false);
            listCryptParameters(object.getDict());
        }
        if (dropsEscapes && object.isName())
            pdf.replaceObject(object.getObjGen(),
                              QPDFObjectHandle::newName(escapeHashes(object.getName())));
        else if (dropsEscapes)
            withEscapedNames(object);
    }
    if (dropsEscapes)
        withEscapedNames(pdf.getTrailer());
}

std::string writePlain(QPDF& pdf) {
    prepareObjects(pdf);
    QPDFObjectHandle catalog = pdf.getTrailer().getKey("/Root");
    if (!catalog.isDictionary() || !catalog.getKey("/Pages").isDictionary())
        throw std::runtime_error("it has no pages");
    if (!catalog.isIndirect())
        pdf.getTrailer().replaceKey("/Root", pdf.makeIndirectObject(catalog));

    std::string bytes;
    Pl_String output("output", nullptr, bytes);
    QPDFWriter writer(pdf);
    writer.setOutputPipeline(&output);
    writer.setPreserveEncryption(false);
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.setNewlineBeforeEndstream(true); // As PDF/A asks.
    writer.write();
    return bytes;
}

/// Runs work on libqpdf, and turns each way in which that can fail into an `Error`.
template <typename Work>
auto withQpdf(const ByteSource& source, Work work) {
    if (source.size() > limit::repairFileSize)
        throw overLimit(Text::tr("it needs repair or has old encryption, which Featherlock "
                                 "handles up to 512 MiB"));
    const QpdfWatch watch;
    std::string reason;
    try {
        try {
            auto result = work();
            watch.check();
            return result;
        } catch (const std::exception&) {
            watch.check();
            throw;
        }
    } catch (const Error& error) {
        if (error.cause() != Cause::Damaged)
            throw;
        reason = error.what();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const QPDFExc& error) {
        reason = error.getMessageDetail();
    } catch (const std::exception& error) {
        reason = error.what();
    }
    throw Error(Cause::Damaged,
                Text::tr("The file is damaged beyond repair (%1).").arg(printable(reason)));
}

void openWith(QPDF& pdf, const ByteSource& source, const Secret& password, const VerbCall& call) {
    Secret terminated(password.size() + 1);
    std::copy_n(password.data(), password.size(), terminated.data());
    pdf.setSuppressWarnings(true);
    pdf.processInputSource(std::make_shared<QpdfInput>(source, call), terminated.view().data());
}

} // namespace

std::string encryptionDictionaryByQpdf(const SourcePtr& source, const VerbCall& call) {
    return withQpdf(*source, [&] {
        QPDF pdf;
        try {
            openWith(pdf, *source, {}, call);
        } catch (const QPDFExc& error) {
            // These two come after the trailer has been read.
            if (error.getErrorCode() != qpdf_e_password &&
                error.getErrorCode() != qpdf_e_unsupported && !pdf.isEncrypted())
                throw;
        }
        QPDFObjectHandle dictionary = pdf.getTrailer().getKey("/Encrypt");
        if (!dictionary.isDictionary())
            return std::string();
        QPDFObjectHandle copy = dictionary.shallowCopy();
        copy.makeDirect();
        return copy.unparse();
    });
}

Rewritten rewriteByQpdf(const SourcePtr& source, const std::vector<Secret>& passwords,
                        const VerbCall& call) {
    return withQpdf(*source, [&]() -> Rewritten {
        for (const Secret& password : passwords) {
            QPDF pdf;
            try {
                openWith(pdf, *source, password, call);
            } catch (const QPDFExc& error) {
                if (error.getErrorCode() == qpdf_e_password)
                    continue;
                throw;
            }
            const bool owner = !pdf.isEncrypted() || pdf.ownerPasswordMatched();
            SourcePtr plain = memorySource(writePlain(pdf));
            return {std::move(plain), pdf.anyWarnings(), owner ? Role::Owner : Role::User};
        }
        throw wrongPassword();
    });
}

} // namespace featherlock
