#include "shell.h"

#include <QRegularExpression>

#include <sys/resource.h>

TEST_CASE_METHOD(Shell, "change keeps what no option names, and says how to get past a refusal") {
    REQUIRE(run("keygen -o a.key").status == 0);
    const QString key = run("keygen --show a.key").out.trimmed();
    REQUIRE(encrypt("in.pdf -o f.pdf --cipher xoodyak --envelope --owner-password-file owner "
                    "--deny print")
                .status == 0);
    const QByteArray before = readFile(path("f.pdf"));

    const QString add = "change f.pdf --add-recipient Ann=" + key;
    CHECK(run(add + " --password-file user").status == 3);
    const Ran stopped = run(add + " --password-file owner");
    CHECK(stopped.status == 2);
    CHECK(stopped.errors.contains("--drop user-password"));
    CHECK(says(run(add + " --password-file owner --show").out,
               {Code::RecipientGained, {"Ann" + anyText}}));
    CHECK(run(add + " --password-file owner --drop envelope --envelope").status == 2);
    CHECK(run(add + " --password-file owner --other-password-file user -o g.pdf").status == 0);
    CHECK(readFile(path("f.pdf")) == before);
    CHECK(run("verify g.pdf --identity a.key").status == 0);

    CHECK(run("change g.pdf --password-file owner --user-password-file wrong --deny none").status ==
          0);
    CHECK(run("verify g.pdf --password-file user").status == 3);
    CHECK(run("decrypt g.pdf --identity a.key -o plain.pdf").status == 0);
    CHECK(readFile(path("plain.pdf")) == readFile(path("in.pdf")));
    CHECK(run("change g.pdf --password-file wrong --drop owner-password --remove-recipient " + key)
              .status == 0);
    CHECK(run("verify g.pdf --identity a.key").status == 3);
    CHECK(run("info g.pdf").out.contains("Xoodyak"));
}

TEST_CASE_METHOD(Shell, "An empty owner password is not taken for an empty user password") {
    REQUIRE(script("mutool clean -E aes-256 -U 'user secret' in.pdf f.pdf").status == 0);
    CHECK(run("change f.pdf --password-file user --owner-password-file owner").status == 0);
    CHECK(run("decrypt f.pdf --password-file user").status == 0);
    CHECK(run("info f.pdf --json").out.contains(QRegularExpression("needsPassword\": ?true")));
}

#ifdef Q_OS_LINUX
TEST_CASE_METHOD(Shell, "No password is hashed for an input that is then refused") {
    put("text.pdf", "Dear reader");
    REQUIRE(encrypt("in.pdf -o f.pdf --no-envelope").status == 0);
    put("cut.pdf", readFile(path("f.pdf")).replace("/Memory 8192", "/Memory 1048576").chopped(99));
    CHECK(run("encrypt text.pdf --user-password-file user --kdf-memory 1024")
              .reports(Code::NoPdfHeader));
    CHECK(run("verify cut.pdf --password-file user").status == 4);

    rusage children{};
    REQUIRE(getrusage(RUSAGE_CHILDREN, &children) == 0);
    CHECK(children.ru_maxrss < 1'000'000); // KiB. Hashing would have touched 1,048,576.
}
#endif
