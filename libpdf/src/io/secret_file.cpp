#include "io/secret_file.h"

#include "base/byte_order_mark.h"
#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/system.h"

#include <QStringDecoder>

namespace featherlock {
namespace {

QStringConverter::Encoding encodingOfText(std::string_view bytes) {
    return encodingFromByteOrderMark(bytes).value_or(QStringConverter::Utf8);
}

} // namespace

Secret readSecretFile(const QString& path, std::size_t maximum, Extent extent) {
    QFile file;
    const auto fail = [&](const QString& reason) {
        return Error({Code::FileUnreadable, {shownPath(path), reason}});
    };
    if (path != "-") {
        if (const QString failure = system::openForReading(file, path); !failure.isEmpty())
            throw fail(failure);
    } else if (!file.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw fail(file.errorString());
    }

    // QFile waits until it has all that was asked for, so a pipe is read a byte at a time.
    const bool stepwise = file.isSequential() && extent == Extent::FirstLine;
    Secret room(file.isSequential() ? maximum
                                    : std::min(maximum, static_cast<std::size_t>(file.size()) + 1));
    char* bytes = reinterpret_cast<char*>(room.data());
    std::size_t size = 0;
    for (bool more = true; more && size < room.size();) {
        const qint64 count =
            file.read(bytes + size, stepwise ? 1 : static_cast<qint64>(room.size() - size));
        if (count < 0)
            throw fail(file.errorString());
        size += static_cast<std::size_t>(count);
        // In UTF-16, a byte 0A can be half of another character.
        const bool wide = encodingOfText({bytes, size}) != QStringConverter::Utf8;
        more = count > 0 && !(stepwise && !wide && bytes[size - 1] == '\n');
    }
    return Secret(std::string_view(bytes, size));
}

SecretText::SecretText(std::string_view bytes) {
    const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QStringDecoder decoder(encodingOfText(bytes), QStringConverter::Flag::Stateless);
    room_ =
        Secret(static_cast<std::size_t>(decoder.requiredSpace(data.size()) + 1) * sizeof(QChar));
    auto* start = reinterpret_cast<QChar*>(room_.data());
    text_ = QStringView(start, decoder.appendToBuffer(start, data));
}

} // namespace featherlock
