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

QByteArray readFile(const QString& path, qint64 maximum) {
    return guarded([&] {
        const InputFile file(path);
        if (file.size() > static_cast<std::uint64_t>(maximum))
            throw Error({Code::FileOverSize,
                         {QLocale::c().formattedDataSize(maximum, 0, QLocale::DataSizeIecFormat)}});
        QByteArray bytes(static_cast<qsizetype>(file.size()), Qt::Uninitialized);
        file.read(0, {bytes.data(), static_cast<std::size_t>(bytes.size())});
        file.checkUnchanged();
        return bytes;
    });
}

} // namespace featherlock
