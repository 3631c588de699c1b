#include "batch/perform.h"

#include "base/call.h"
#include "base/faults.h"
#include "batch/naming.h"
#include "featherlock/paths.h"
#include "featherlock/save.h"

namespace featherlock {
namespace {

Outcome convertToFile(Verb verb, const Files& files, const VerbTerms& terms,
                      const Control& control) {
    if (verb == Verb::Encrypt)
        return encrypt(files, terms.protection, terms.credentials, control);
    return verb == Verb::Decrypt ? decrypt(files, terms.credentials, control)
                                 : change(files, terms.change, terms.credentials, control);
}

Outcome convertInMemory(Verb verb, const QByteArray& input, QByteArray& output,
                        const VerbTerms& terms, const Control& control) {
    if (verb == Verb::Encrypt)
        return encryptBytes(input, output, terms.protection, terms.credentials, control);
    return verb == Verb::Decrypt
               ? decryptBytes(input, output, terms.credentials, control)
               : changeBytes(input, output, terms.change, terms.credentials, control);
}

Outcome convertStream(Verb verb, const BatchItem& item, const BatchOrder& order,
                      const VerbTerms& terms, const Control& control) {
    QByteArray output;
    Outcome outcome = convertInMemory(
        verb, item.bytes ? *item.bytes : readFile(item.input, mostStreamedBytes(verb)), output,
        terms, control);
    VerbCall(control).checkCancel();
    if (order.sink) {
        order.sink(output);
    } else if (verb == Verb::Decrypt) {
        PrivateFile file(item.files.output, item.files.replace);
        file.write(output);
        file.commit();
    } else {
        saveFile(item.files.output, output, item.files.replace);
    }
    return outcome;
}

} // namespace

ItemResult performVerb(Verb verb, const BatchItem& item, const BatchOrder& order,
                       const VerbTerms& terms, const Control& control) {
    if (verb == Verb::Inspect)
        return {{}, item.bytes ? inspectBytes(*item.bytes, control) : inspect(item.input, control)};
    if (verb == Verb::Verify)
        return {item.bytes ? verifyBytes(*item.bytes, terms.credentials, control)
                           : verify(item.input, terms.credentials, control)};
    if (item.bytes || order.sink)
        return {convertStream(verb, item, order, terms, control)};
    if (!item.folder.isEmpty() && !order.outputFolder.isEmpty())
        makeFolder(folderOf(item.files.output));
    return {convertToFile(verb, item.files, terms, control)};
}

} // namespace featherlock
