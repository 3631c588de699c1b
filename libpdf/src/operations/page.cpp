#include "featherlock/page.h"

#include "base/faults.h"
#include "envelope/page.h"
#include "featherlock/operations.h"
#include "featherlock/paths.h"
#include "io/output_file.h"

#include <QFileInfo>

namespace featherlock {
namespace {

void requireReadableInPage(const Inspection& inspection) {
    if (inspection.handler == Inspection::Handler::None)
        throw Error(Cause::NotEncrypted,
                    Text::tr("The file is not encrypted, so anyone could read it in the page. "
                             "Encrypt it first."));
    if (inspection.handler == Inspection::Handler::Certificates)
        throw Error(Cause::Unsupported,
                    Text::tr("The file is encrypted to certificates, which the browser reader "
                             "cannot use. Send it as it is."));
    if (inspection.handler == Inspection::Handler::Foreign)
        throw Error(Cause::Unsupported,
                    Text::tr("The file uses the security handler \"%1\", which the browser reader "
                             "does not have. Send it as it is.")
                        .arg(inspection.filter));
}

} // namespace

void savePage(const QByteArray& reader, const QString& document, const QString& path,
              bool replace) {
    guarded([&] {
        const auto file = std::make_shared<InputFile>(document);
        const QFileInfo input(shownName(document));
        if (sameFile(document, path))
            throw Error(Cause::System, Text::tr("The page would replace its own document. Choose "
                                                "another name."));
        // The document of an older page moves into this reader.
        const SourcePtr held = envelope::documentInPage(file);
        const QByteArray page =
            held ? envelope::pageWith(reader, *held, input.completeBaseName() + ".pdf")
                 : envelope::pageWith(reader, *file, input.fileName());
        requireReadableInPage(inspect(document));
        file->checkUnchanged();
        OutputFile output(path, replace, OutputFile::readableByAll, file.get());
        output.write(0, {page.constData(), static_cast<std::size_t>(page.size())});
        output.commit();
    });
}

} // namespace featherlock
