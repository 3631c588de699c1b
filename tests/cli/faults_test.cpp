#include "shell.h"
#include "support/draft.h"

#include <QDir>
#include <QThread>

#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <linux/securebits.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#endif

TEST_CASE_METHOD(Shell, "A disk that fills up leaves the earlier output, and nothing else") {
    put("in.pdf", Draft::holding(noise(2 << 20)));
    REQUIRE(encrypt("in.pdf -o locked.pdf").status == 0);
    put("out.pdf", "earlier");
    prepare = [] {
        const rlimit room{1 << 20, 1 << 20};
        setrlimit(RLIMIT_FSIZE, &room);
    };
    for (const Ran& ran : {encrypt("in.pdf -o out.pdf --force"),
                           run("decrypt locked.pdf -o out.pdf --force --password-file user")}) {
        CHECK(ran.status == 1);
        CHECK(ran.reports({Code::OutputUnwritable, {"out.pdf"}}));
    }
    CHECK(readFile(path("out.pdf")) == "earlier");
    CHECK(documents() == "in.pdf locked.pdf out.pdf");
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Shell, "A read-only folder and an unreadable file are named") {
    // So that permissions bind root too.
    prepare = [] { prctl(PR_SET_SECUREBITS, SECBIT_NOROOT); };
    QDir(path()).mkdir("shut", QFile::ReadOwner | QFile::ExeOwner);
    const Ran unwritable = encrypt("in.pdf -o shut/out.pdf");
    CHECK(unwritable.status == 1);
    CHECK(unwritable.reports({Code::OutputUnwritable, {"shut/out.pdf", qt_error_string(EACCES)}}));
    QFile::setPermissions(path("in.pdf"), {});
    const Ran unreadable = encrypt("in.pdf");
    CHECK(unreadable.status == 1);
    CHECK(unreadable.errors.contains(
        "in.pdf: " + Finding(Code::InputNotOpened, {qt_error_string(EACCES)}).text()));
}

TEST_CASE_METHOD(Shell, "A read-only original is neither replaced nor removed") {
    prepare = [] { prctl(PR_SET_SECUREBITS, SECBIT_NOROOT); };
    const bool decrypting = GENERATE(false, true);
    if (decrypting)
        REQUIRE(encrypt("in.pdf --in-place").status == 0);
    const auto convert = [&](const QString& line) {
        return decrypting ? run("decrypt --password-file user " + line) : encrypt(line);
    };
    const QByteArray original = readFile(path("in.pdf"));
    QFile::setPermissions(path("in.pdf"), QFile::ReadOwner);
    const Ran replacing = convert("in.pdf --in-place");
    CHECK(replacing.status == 1);
    CHECK(replacing.reports(Code::OutputReadOnly));
    const Ran removing = convert("in.pdf --remove-originals --json");
    CHECK(removing.status == 0);
    CHECK(removing.codes() == QStringList{"original-not-removed"});
    CHECK(readFile(path("in.pdf")) == original);
}

TEST_CASE_METHOD(Shell, "A full disk on standard output exits 1") {
    REQUIRE(run("keygen -o my.key").status == 0);
    for (const QString line : {"keygen --show my.key", "info --json in.pdf", "--help",
                               "encrypt in.pdf -o - --cipher aes-128 --user-password-file user"}) {
        CAPTURE(line);
        const Ran ran = script("$F " + line + " >/dev/full");
        CHECK(ran.status == 1);
        CHECK(ran.errors.count("Standard output cannot be written") == 1);
    }
}

TEST_CASE_METHOD(Shell, "A name that is not UTF-8 keeps its bytes") {
    const QString start = R"sh(n=top/$(printf 'caf\351'); )sh";
    script(start + "mkdir top; cp in.pdf $n.pdf");
    const QString input = GENERATE("$n.pdf", "top");
    const Ran ran =
        script(start + "$F encrypt --envelope --kdf-memory 8 --user-password-file user " + input);
    CHECK(ran.out == "top/caf\\xE9.pdf -> top/caf\\xE9.encrypted.pdf\n");
    CHECK(script(start +
                 "$F decrypt $n.encrypted.pdf --password-file user && cmp $n.decrypted.pdf in.pdf")
              .status == 0);
    CHECK(script(start + "$F info --json $n.pdf")
              .out.contains(QByteArray("top/caf\xE9.pdf").toBase64()));
    script("rm -r top");
}

TEST_CASE_METHOD(Shell, "Ctrl-C or a kill halfway leaves no plain text") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGKILL);
    CAPTURE(signal);
    put("in.pdf", Draft::holding(QByteArray(64 << 20, 'x')));
    REQUIRE(encrypt("in.pdf -o locked.pdf --cipher xoodyak").status == 0);
    put("out.pdf", "earlier");

    prepare = [] { std::signal(SIGINT, SIG_DFL); };
    // A folder also reports writes to a file in it that has no name yet.
    const int writes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    REQUIRE(inotify_add_watch(writes, qPrintable(path({})), IN_MODIFY) >= 0);
    QProcess process;
    start(process, FEATHERLOCK_PROGRAM,
          QProcess::splitCommand(u"decrypt locked.pdf -o out.pdf --force --password-file user "
                                 "--threads 1"));
    // The program runs in short bursts, so that it cannot finish between two looks.
    const auto id = pid_t(process.processId());
    for (bool written = false; !written;) {
        kill(id, SIGCONT);
        QThread::usleep(200);
        kill(id, SIGSTOP);
        REQUIRE(readFile(path("out.pdf")) == "earlier");
        char events[4096];
        written = read(writes, events, sizeof events) > 0;
        REQUIRE_FALSE(process.waitForFinished(0));
    }
    close(writes);
    kill(id, signal);
    kill(id, SIGCONT);
    REQUIRE(process.waitForFinished(-1));
    CHECK(process.exitStatus() == QProcess::CrashExit);
    CHECK(readFile(path("out.pdf")) == "earlier");
    CHECK(documents() == "in.pdf locked.pdf out.pdf");
}
#endif

TEST_CASE_METHOD(Shell, "The umask is obeyed") {
    const auto [mask, mode] =
        GENERATE(std::pair{"077", "-rw-------"}, std::pair{"022", "-rw-r--r--"});
    const Ran ran = script(QString("chmod 644 in.pdf; umask ") + mask +
                           "; $F encrypt in.pdf -q -o out.pdf --cipher aes-128 "
                           "--user-password-file user; ls -l out.pdf");
    CHECK(ran.out.startsWith(mode));
    if (script(QString("umask ") + mask + "; $F reader -o r.html").status == 0)
        CHECK(script("ls -l r.html").out.startsWith(mode));
}

TEST_CASE_METHOD(Shell, "No output replaces a key or password file of the same run") {
    put("team", run("keygen -o my.key").out.toUtf8());
    REQUIRE(encrypt("in.pdf -o out.pdf --recipients-file team").status == 0);
    script("ln -s my.key link; cat my.key user team >before");
    for (const QString line : {"decrypt out.pdf --identity my.key -o my.key",
                               "decrypt out.pdf --identity my.key -o link",
                               "decrypt out.pdf --password-file - -o user <user",
                               "change out.pdf --password-file user -o user",
                               "encrypt in.pdf --user-password-file user -o user",
                               "encrypt - --recipients-file team -o team <in.pdf"}) {
        CAPTURE(line);
        const Ran ran = script("$F " + line + " --force");
        CHECK(ran.status == 1);
        CHECK(ran.reports(Code::OutputIsRead));
    }
    CHECK(script("cat my.key user team | cmp - before").status == 0);
}

TEST_CASE_METHOD(Shell, "An altered file exits 4, and leaves nothing") {
    put("in.pdf", Draft::holding(noise(1 << 20))); // So that its middle is not in a cover page.
    REQUIRE(encrypt(GENERATE("in.pdf -o out.pdf", "in.pdf -o out.pdf --no-envelope")).status == 0);
    QByteArray file = readFile(path("out.pdf"));
    file[file.size() / 2] = char(~file[file.size() / 2]);
    put("out.pdf", file);
    CHECK(run("verify out.pdf --password-file user").status == 4);
    CHECK(run("decrypt out.pdf --password-file user").status == 4);
    CHECK(documents() == "in.pdf out.pdf");
}
