#include "featherlock/save.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/output_file.h"

#include <QLocale>

namespace featherlock {

void saveFile(const QString& path, const QByteArray& bytes, bool replace) {
    OutputFile file(path, replace, OutputFile::readableByAll);
    file.write(0, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
}

QByteArray readFile(const QString& path, qint64 most) {
    return guarded([&] {
        const InputFile file(path);
        if (file.size() > static_cast<std::uint64_t>(most))
            throw overLimit(
                Text::tr("it is larger than %1")
                    .arg(QLocale::c().formattedDataSize(most, 0, QLocale::DataSizeIecFormat)));
        QByteArray bytes(static_cast<qsizetype>(file.size()), Qt::Uninitialized);
        file.read(0, {bytes.data(), static_cast<std::size_t>(bytes.size())});
        file.checkUnchanged();
        return bytes;
    });
}

void checkNotRead(const QString& output, const QStringList& filesRead) {
    for (const QString& path : filesRead)
        if (sameFile(output, path == "-" ? "/dev/stdin" : path))
            throw Error(Cause::System, Text::tr("The output, %1, is a file that this run reads, "
                                                "which is never replaced. Choose another name.")
                                           .arg(shownPath(output)));
}

} // namespace featherlock
