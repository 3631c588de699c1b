#include "verbs.h"

#include <featherlock/open_document.h>
#include <featherlock/save.h>

#if defined(Q_OS_LINUX) || defined(Q_OS_MACOS)
#include <sys/xattr.h>
#endif

namespace {

#ifdef Q_OS_WIN
constexpr const char* tagAttribute = "tags";
constexpr const char* downloadAttribute = "Zone.Identifier";

bool setFileAttribute(const QString& path, const char* name, const QByteArray& value) {
    QFile stream(path + ':' + name);
    if (!stream.open(QIODevice::WriteOnly) || stream.write(value) != value.size())
        return false;
    stream.close();
    // Wine has no streams, and makes a file of that name, which does not move along.
    const QString moved = path + ".moved";
    REQUIRE(QFile::rename(path, moved));
    const bool isStream = QFile::exists(moved + ':' + name);
    REQUIRE(QFile::rename(moved, path));
    return isStream;
}

QByteArray fileAttribute(const QString& path, const char* name) {
    QFile stream(path + ':' + name);
    return stream.open(QIODevice::ReadOnly) ? stream.readAll() : QByteArray();
}
#else
constexpr const char* tagAttribute = "user.xdg.tags";
#ifdef Q_OS_MACOS
constexpr const char* downloadAttribute = "com.apple.quarantine";
#else
constexpr const char* downloadAttribute = "user.xdg.origin.url";
#endif

bool setFileAttribute(const QString& path, const char* name, const QByteArray& value) {
#ifdef Q_OS_MACOS
    return setxattr(qPrintable(path), name, value.data(), size_t(value.size()), 0, 0) == 0;
#else
    return setxattr(qPrintable(path), name, value.data(), size_t(value.size()), 0) == 0;
#endif
}

QByteArray fileAttribute(const QString& path, const char* name) {
    QByteArray value(1000, '\0');
#ifdef Q_OS_MACOS
    const ssize_t size = getxattr(qPrintable(path), name, value.data(), size_t(value.size()), 0, 0);
#else
    const ssize_t size = getxattr(qPrintable(path), name, value.data(), size_t(value.size()));
#endif
    return value.first(std::max<ssize_t>(size, 0));
}
#endif

struct Downloaded : Scratch {
    /// False where the disk has no attributes.
    bool store(const QByteArray& bytes) const {
        put("in.pdf", bytes);
        const bool marked = setFileAttribute(input, tagAttribute, tags) &&
                            setFileAttribute(input, downloadAttribute, mark);
        if (!marked)
            WARN("The folder for temporary files has no extended attributes.");
        return marked;
    }

    const QString input = path("in.pdf");
    const QString output = path("out.pdf");
    const QByteArray tags = QByteArray("red\0contracts", 13);
    const QByteArray mark = "0083;65000000;Browser;";
};

} // namespace

TEST_CASE_METHOD(Downloaded, "A file that is replaced keeps its attributes") {
    if (!store(Draft::holding("text")))
        return;
    run({input}, Encrypt{inEnvelope()}, Destination::inPlace());
    CHECK(opened(readFile(input)) == Draft::holding("text"));
    CHECK(fileAttribute(input, tagAttribute) == tags);
    CHECK(fileAttribute(input, downloadAttribute) == mark);
}

TEST_CASE_METHOD(Downloaded, "What comes out of a downloaded file is marked as downloaded") {
    if (!store(sealed(Draft::holding("text"), inEnvelope())))
        return;
    SECTION("decrypted") {
        decrypt({input, output}, knowing("user"));
    }
    SECTION("saved from an open document") {
        run({OpenDocument::open(input, knowing("user"))}, Decrypt(), Destination::file(output));
    }
    SECTION("exported, though the download has been moved") {
        const OpenDocument document = OpenDocument::open(input, knowing("user"));
        REQUIRE(QFile::rename(input, path("moved.pdf")));
        PrivateFile file(output, false, document);
        file.write("attachment");
        file.commit();
    }
    CHECK(fileAttribute(output, downloadAttribute) == mark);
    CHECK(fileAttribute(output, tagAttribute).isEmpty());
    CHECK(isPrivate(output));
}

TEST_CASE_METHOD(Downloaded, "A newly encrypted copy does not say where its original came from") {
    if (!store(Draft::holding("text")))
        return;
    run({input}, Encrypt{inEnvelope()}, Destination::file(output));
    CHECK(fileAttribute(output, downloadAttribute).isEmpty());
}
