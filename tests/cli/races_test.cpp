#include "odd_disk_run.h"

#ifdef ODD_DISK

#include <QDir>

#include <array>
#include <sys/file.h>

namespace {

struct Racing : Shell {
    /// Runs `second` while `first` stands between its last look and its first change of a name.
    void firstWins(const QString& first, const QString& second, int losingStatus = 1) const {
        OddDiskRun winner(*this, disk + " pause-name", first);
        REQUIRE(winner.paused());
        OddDiskRun loser(*this, disk + " pause-busy", second);
        CHECK(winner.finish() == 0);
        CHECK(loser.finish() == losingStatus);
    }

    static QString encrypting(const QString& password, const QString& how) {
        return "encrypt in.pdf --kdf-memory 8 --user-password-file " + password + ' ' + how;
    }

    bool opens(const QString& name, const QString& how) const {
        return run("verify " + name + ' ' + how).status == 0;
    }

    /// Makes NAME.key, and returns its public key.
    QString newKey(const QString& name) const {
        REQUIRE(run("keygen -o " + name + ".key").status == 0);
        return run("keygen --show " + name + ".key").out.trimmed();
    }

    QString disk;
};

} // namespace

TEST_CASE_METHOD(Racing, "Of two runs that replace or remove one original, one wins") {
    disk = GENERATE("", "nfs-locks", "no-locks");
    const QString first = GENERATE("--in-place", "--remove-originals -o out.pdf --force");
    const QString second = GENERATE("--in-place", "--remove-originals -o out.pdf --force",
                                    "--remove-originals -o other.pdf");
    CAPTURE(disk, first, second);
    firstWins(encrypting("user", first), encrypting("owner", second));
    const QString result = first == "--in-place" ? "in.pdf" : "out.pdf";
    CHECK(documents() == result);
    CHECK(opens(result, "--password-file user"));
}

TEST_CASE_METHOD(Racing, "A removed recipient is not brought back by a change beside it") {
    const QString ann = newKey("ann");
    const QString bob = newKey("bob");
    REQUIRE(encrypt("in.pdf --in-place --recipient " + bob).status == 0);
    const QString change = "change in.pdf --password-file user ";
    firstWins(change + "--remove-recipient " + bob, change + "--add-recipient " + ann);
    CHECK(opens("in.pdf", "--password-file user"));
    CHECK_FALSE(opens("in.pdf", "--identity bob.key"));
    CHECK_FALSE(opens("in.pdf", "--identity ann.key"));
}

TEST_CASE_METHOD(Racing, "An output that is forced over a file waits for its replacement") {
    put("new.pdf", readFile(path("in.pdf")));
    firstWins(encrypting("user", "--in-place"),
              "encrypt new.pdf -o in.pdf --force --kdf-memory 8 --user-password-file owner", 0);
    CHECK(opens("in.pdf", "--password-file owner"));
}

TEST_CASE_METHOD(Racing, "A reader's lock stops no run, and lets only one win") {
    QFile reader(path("in.pdf"));
    REQUIRE(reader.open(QIODevice::ReadOnly));
    REQUIRE(flock(reader.handle(), LOCK_SH) == 0);
    OddDiskRun winner(*this, "pause-name", encrypting("user", "--in-place"));
    REQUIRE(winner.paused());
    reader.close();
    OddDiskRun loser(*this, "pause-busy", encrypting("owner", "--in-place"));
    CHECK(winner.finish() == 0);
    CHECK(loser.finish() == 1);
    CHECK(opens("in.pdf", "--password-file user"));
}

TEST_CASE_METHOD(Racing, "A run gives up on a lock that another program keeps") {
    const QByteArray before = readFile(path("in.pdf"));
    QFile writer(path("in.pdf"));
    REQUIRE(writer.open(QIODevice::ReadOnly));
    REQUIRE(flock(writer.handle(), LOCK_EX) == 0);
    CHECK(run(encrypting("user", "--in-place")).status == 1);
    CHECK(documents() == "in.pdf");
    CHECK(readFile(path("in.pdf")) == before);
}

TEST_CASE_METHOD(Racing, "Of two keys that want one name, one gets it") {
    disk = GENERATE("", "no-locks");
    const QString ann = newKey("ann");
    REQUIRE(OddDiskRun(*this, disk, "keys add Old " + newKey("old")).finish() == 0);
    const QStringList lines = {"keys new Me", "keys add Me " + ann, "keys import ann.key Me",
                               "keys rename Old Me"};
    const auto [first, second] =
        GENERATE(table<int, int>({{0, 0}, {1, 0}, {2, 3}, {3, 1}, {0, 2}}));
    CAPTURE(disk, first, second);
    firstWins(lines[first], lines[second], 2);
    const QDir keys(path("keys"));
    int calledMe = 0;
    for (const QString& name : keys.entryList({"*.public"}))
        calledMe += readFile(keys.filePath(name)).contains("\nMe\n") ? 1 : 0;
    CHECK(calledMe == 1);
    CHECK(keys.entryList(QDir::Files | QDir::Hidden).size() ==
          std::array{3, 2, 3, 1}.at(size_t(first)));
}

TEST_CASE_METHOD(Racing, "A key that is being removed is not brought back by a new name") {
    REQUIRE(OddDiskRun(*this, disk, "keys new Me").finish() == 0);
    firstWins("keys remove Me --force", "keys rename Me You");
    CHECK(QDir(path("keys")).isEmpty());
}

#endif
