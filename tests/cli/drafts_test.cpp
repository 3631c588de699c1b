#include "odd_disk_run.h"

#ifdef ODD_DISK

#include <QDir>

#include <array>
#include <cstring>
#include <sys/inotify.h>
#include <unistd.h>

TEST_CASE_METHOD(Shell, "The next run removes a killed run's draft, and nothing else") {
    const auto hidden = [&] { return QDir(path()).entryList({".*"}, QDir::Files | QDir::Hidden); };
    const QString decrypt = "decrypt locked.pdf --password-file user -o ";
    REQUIRE(encrypt("in.pdf -o locked.pdf").status == 0);

    OddDiskRun live(*this, "named-drafts pause-write", decrypt + "live.pdf");
    REQUIRE(live.paused());
    QStringList staying = hidden();
    REQUIRE(staying.size() == 1);

    OddDiskRun(*this, "named-drafts pause-write", decrypt + "killed.pdf").kill();
    QStringList left = hidden();
    left.removeOne(staying[0]);
    REQUIRE(left.size() == 1);
    REQUIRE(readFile(path(left[0])).startsWith("%PDF"));

    QString mistyped = left[0];
    QChar& lastDigit = mistyped[mistyped.lastIndexOf(u'.') - 1];
    lastDigit = lastDigit == u'0' ? u'1' : u'0';
    for (const QString& name : QStringList{".featherlock-notes.part", left[0] + ".pdf", mistyped}) {
        put(name, "mine");
        staying << name;
    }

    REQUIRE(run(decrypt + "next.pdf").status == 0);
    QStringList found = hidden();
    found.sort();
    staying.sort();
    CHECK(found == staying);
    CHECK(live.finish() == 0);
    CHECK(readFile(path("live.pdf")) == readFile(path("next.pdf")));
}

TEST_CASE_METHOD(Shell, "A batch does not list its output folder for each file") {
    constexpr int files = 40;
    REQUIRE(QDir(path()).mkdir("from"));
    REQUIRE(QDir(path()).mkdir("to"));
    for (int i = 0; i < files; ++i)
        put(QString("from/%1.pdf").arg(i),
            readFile(sourceFile("tests/cases/wrong-stream-length.pdf")));
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    // Like events in a row are merged, so those of the new files have to part them.
    REQUIRE(inotify_add_watch(watch, qPrintable(path("to")), IN_ACCESS | IN_CREATE) >= 0);
    REQUIRE(encrypt("from --cipher aes-128 -o to").status == 0);

    std::array<char, 64 << 10> events{};
    const ssize_t size = read(watch, events.data(), events.size());
    close(watch);
    int listings = 0;
    int created = 0;
    for (ssize_t at = 0; at < size;) {
        inotify_event event{};
        std::memcpy(&event, events.data() + at, sizeof event);
        listings += event.mask == (IN_ACCESS | IN_ISDIR) ? 1 : 0;
        created += event.mask == IN_CREATE ? 1 : 0;
        at += ssize_t(sizeof event + event.len);
    }
    CHECK(created == files);
    CHECK(listings > 0);
    CHECK(listings < files / 4);
}

#endif
