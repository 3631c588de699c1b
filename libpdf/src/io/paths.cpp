#include "featherlock/paths.h"

#include "io/path_parts.h"
#include "io/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QStringDecoder>

#include <span>

namespace featherlock {
namespace {

constexpr char16_t strayByteBase = 0xDC00;

/// The byte that the character at `at` stands for, or 0 if it is text.
unsigned strayByteAt(const QString& text, qsizetype at) {
    const char16_t unit = text[at].unicode();
    const bool stray = unit >= strayByteBase + 0x80 && unit <= strayByteBase + 0xFF &&
                       (at == 0 || !text[at - 1].isHighSurrogate());
    return stray ? unit - strayByteBase : 0;
}

/// The text as UTF-8, with `escape(byte)` for each stray byte.
template <typename Escape>
QByteArray escapingStrayBytes(const QString& text, Escape escape) {
    QByteArray bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (const unsigned byte = strayByteAt(text, at)) {
            bytes += QStringView(text).sliced(start, at - start).toUtf8();
            bytes += escape(static_cast<char>(byte));
            start = at + 1;
        }
    }
    return bytes + QStringView(text).sliced(start).toUtf8();
}

/// How many bytes the first character takes, or 0 if they are not UTF-8.
qsizetype firstCharacterSize(QByteArrayView bytes) {
    for (qsizetype size = 1; size <= std::min<qsizetype>(4, bytes.size()); ++size)
        if (bytes.first(size).isValidUtf8())
            return size;
    return 0;
}

} // namespace

QString pathFromBytes(QByteArrayView bytes) {
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    if (bytes.isValidUtf8())
        return decode(bytes);
    QString path;
    while (!bytes.isEmpty()) {
        const qsizetype size = firstCharacterSize(bytes);
        if (size > 0)
            path += QString(decode(bytes.first(size)));
        else
            path += QChar(strayByteBase + static_cast<unsigned char>(bytes.front()));
        bytes = bytes.sliced(std::max<qsizetype>(size, 1));
    }
    return path;
}

QByteArray pathBytes(const QString& path) {
    return escapingStrayBytes(path, [](char byte) { return byte; });
}

#ifdef Q_OS_WIN

QString fromSystemPath(const std::filesystem::path& path) {
    // MinGW's generic_wstring() drops one of the two slashes before a server's name.
    return QDir::fromNativeSeparators(QString::fromStdWString(path.native()));
}

std::filesystem::path systemPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

QString pathOfUrl(const QUrl& url) {
    return url.toLocalFile();
}

QUrl urlOfPath(const QString& path) {
    return QUrl::fromLocalFile(absolutePath(path));
}

QStringList programArguments(int /*argc*/, char** /*argv*/) {
    return QCoreApplication::arguments();
}

/// What the pattern in `steps` matches below `start`, which is empty or ends with a slash.
static QStringList matchesOf(const QString& start, const QStringList& steps) {
    const QDir::Filters kinds = steps.size() > 1 ? QDir::Dirs : QDir::Dirs | QDir::Files;
    const QString& step = steps.first();
    // Windows gives brackets no meaning, but QDir does.
    const bool wild = (step.contains(u'*') || step.contains(u'?')) && start + step != "//?";
    const QStringList names = wild ? QDir(start).entryList({QString(step).replace(u'[', "[[]")},
                                                           kinds | QDir::NoDotAndDotDot)
                                   : QStringList(step);
    QStringList matches;
    for (const QString& name : names) {
        if (steps.size() > 1)
            matches << matchesOf(start + name + u'/', steps.mid(1));
        else if (wild || QFileInfo::exists(start + name))
            matches << QDir::toNativeSeparators(start + name);
    }
    return matches;
}

QStringList expandWildcards(const QStringList& paths) {
    QStringList expanded;
    for (const QString& path : paths) {
        const QStringList matches =
            path.contains(u'*') || path.contains(u'?')
                ? matchesOf({}, QString(path).replace(u'\\', u'/').split(u'/'))
                : QStringList();
        expanded << (matches.isEmpty() ? QStringList(path) : matches);
    }
    return expanded;
}

#else

QString fromSystemPath(const std::filesystem::path& path) {
    return pathFromBytes(QByteArrayView(path.native()));
}

std::filesystem::path systemPath(const QString& path) {
    return pathBytes(path).toStdString();
}

QString pathOfUrl(const QUrl& url) {
    if (!url.isLocalFile() || !url.host().isEmpty())
        return url.toLocalFile();
    return pathFromBytes(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()));
}

QUrl urlOfPath(const QString& path) {
    return QUrl::fromEncoded("file://" + pathBytes(absolutePath(path)).toPercentEncoding("/"));
}

QStringList programArguments(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments << pathFromBytes(argument);
    return arguments;
}

QStringList expandWildcards(const QStringList& paths) {
    return paths;
}

#endif

QString shownText(const QString& text) {
    return pathFromBytes(escapingStrayBytes(
        text, [](char byte) { return "\\x" + QByteArray(1, byte).toHex().toUpper(); }));
}

QString shownPath(const QString& path) {
    return shownText(QDir::toNativeSeparators(path));
}

QString shownName(const QString& path) {
    return shownText(QDir::fromNativeSeparators(path).section(u'/', -1));
}

QString absolutePath(const QString& path) {
    return QDir::cleanPath(fullPath(path));
}

bool pathExists(const QString& path) {
    return exists(std::filesystem::file_status(system::typeOf(path)));
}

bool isFolder(const QString& path) {
    return system::typeOf(path) == std::filesystem::file_type::directory;
}

bool isLink(const QString& path) {
#ifdef Q_OS_WIN
    return QFileInfo(path).isSymbolicLink(); // MinGW's library knows no links.
#else
    std::error_code unreadable;
    return std::filesystem::is_symlink(systemPath(path), unreadable);
#endif
}

bool sameFile(const QString& a, const QString& b) {
    return system::sameFile(a, b);
}

} // namespace featherlock
