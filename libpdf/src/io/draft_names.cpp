#include "io/draft_names.h"

#include "featherlock/paths.h"
#include "io/system.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QSet>
#include <QtEndian>

#include <chrono>
#include <mutex>
#include <optional>

namespace featherlock {
namespace {

constexpr QLatin1String draftPrefix(".featherlock-");
constexpr int draftFieldDigits = 8;

std::uint32_t shortDigest(const QByteArray& bytes) {
    return qFromBigEndian<quint32>(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData());
}

/// The last field is a checksum, which no name that a person has chosen passes.
QString serializeDraftName(const DraftWriter& writer, std::uint32_t random) {
    const auto field = [](std::uint32_t value) {
        return QString::number(value, 16).rightJustified(draftFieldDigits, u'0');
    };
    const QString start = draftPrefix + field(writer.computer) + field(writer.process) +
                          field(writer.minute) + field(random);
    return start + field(shortDigest(start.toLatin1())) + ".part";
}

std::optional<DraftWriter> writerOfDraft(const QString& name) {
    const auto field = [&](qsizetype index) {
        return name.mid(draftPrefix.size() + index * draftFieldDigits, draftFieldDigits)
            .toUInt(nullptr, 16);
    };
    const DraftWriter writer{field(0), field(1), field(2)};
    return name == serializeDraftName(writer, field(3)) ? std::optional(writer) : std::nullopt;
}

bool writerIsGone(const DraftWriter& writer) {
    constexpr std::int64_t minutesPerDay = std::int64_t{24} * 60;
    const DraftWriter self = DraftWriter::current();
    if (writer.computer == self.computer)
        return !system::processExists(writer.process);
    return std::int64_t{self.minute} - writer.minute > minutesPerDay;
}

/// A batch writes thousands of files in a folder, and a window stays open for days.
bool isDueForCleaning(const QString& folder) {
    using Clock = std::chrono::steady_clock;
    static std::mutex mutex;
    static QSet<QString> cleaned;
    static Clock::time_point since = Clock::now();
    const std::lock_guard lock(mutex);
    if (Clock::now() - since > std::chrono::minutes(1)) {
        cleaned.clear();
        since = Clock::now();
    }
    if (cleaned.contains(folder))
        return false;
    cleaned.insert(folder);
    return true;
}

} // namespace

DraftWriter DraftWriter::current() {
    static const std::uint32_t here = shortDigest(system::processSpace());
    return {here, static_cast<std::uint32_t>(QCoreApplication::applicationPid()),
            static_cast<std::uint32_t>(QDateTime::currentSecsSinceEpoch() / 60)};
}

QString draftName(const DraftWriter& writer) {
    return serializeDraftName(writer, QRandomGenerator::system()->generate());
}

void removeAbandonedDrafts(const QString& folder) {
    if (!isDueForCleaning(absolutePath(folder)))
        return;
    for (const QString& name : system::namesStartingWith(folder, draftPrefix)) {
        if (const auto writer = writerOfDraft(name); writer && writerIsGone(*writer))
            system::removeFile(fromSystemPath(systemPath(folder) / systemPath(name)));
    }
}

} // namespace featherlock
