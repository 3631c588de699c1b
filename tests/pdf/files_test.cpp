// What happens on disk when things go wrong. tests/cli has the faults that need a process.
#include "verbs.h"

#include <featherlock/batch.h>
#include <featherlock/paths.h>

#include <QDir>

#include <filesystem>

namespace {

struct OnDisk : Scratch {
    const QByteArray plain = Draft::holding(noise(3 << 20));
    const QString input = put("in.pdf", plain);
    const QString output = path("out.pdf");

    Outcome watched(const Protection& protection, const Control& control) const {
        return run({input}, Encrypt{protection}, Destination::file(output), {}, control);
    }

    /// Runs `act` once, when the output is partly written.
    static Control halfway(std::function<void()> act) {
        Control control;
        control.threads = 1;
        control.progress = [act = std::move(act)](qint64 done, qint64 total) mutable {
            if (act && done > total / 2)
                std::exchange(act, nullptr)();
        };
        return control;
    }
};

} // namespace

TEST_CASE_METHOD(OnDisk, "Progress runs from nothing to the output's size") {
    std::vector<qint64> steps;
    Control control;
    control.progress = [&](qint64 done, qint64) { steps.push_back(done); };
    const Outcome outcome = watched(under(EACH_CIPHER.cipher), control);
    CHECK(steps.size() > 10);
    CHECK(steps.front() == 0);
    CHECK(std::is_sorted(steps.begin(), steps.end()));
    CHECK(steps.back() == QFileInfo(output).size());
    CHECK(outcome.outputSize == steps.back());
}

TEST_CASE_METHOD(OnDisk, "An existing output is replaced only on request") {
    put("out.pdf", "earlier");
    CHECK(refusal([&] { encrypt({input, output}, inEnvelope()); }).cause() == Cause::OutputExists);
    CHECK(readFile(output) == "earlier");
    encrypt({input, output, true}, inEnvelope());
    CHECK(opened(readFile(output)) == plain);
    CHECK(listing() == "in.pdf out.pdf");
}

TEST_CASE_METHOD(OnDisk, "An output that appears during the work is not replaced") {
    const Control control = halfway([&] { put("out.pdf", "someone else's"); });
    CHECK(refusal([&] { watched(inEnvelope(), control); }).cause() == Cause::OutputExists);
    CHECK(readFile(output) == "someone else's");
}

TEST_CASE_METHOD(OnDisk, "A cancel leaves the input and the earlier output, and nothing else") {
    put("out.pdf", "earlier");
    std::atomic<bool> cancel = false;
    Control control = halfway([&] { cancel = true; });
    control.cancel = &cancel;
    const Protection protection = under(EACH_CIPHER.cipher);
    CHECK(refusal([&] {
              run({input}, Encrypt{protection}, movingTo(output, true), {}, control);
          }).cause() == Cause::Cancelled);
    CHECK(readFile(input) == plain);
    CHECK(readFile(output) == "earlier");
    CHECK(listing() == "in.pdf out.pdf");
}

TEST_CASE_METHOD(OnDisk, "A bad chunk near the end leaves no plain text behind") {
    QByteArray file = sealed(plain, under(Cipher::Ascon));
    file[file.size() - 20000] = char(~file[file.size() - 20000]);
    put("in.pdf", file);
    CHECK(refusal([&] { decrypt({input, output}, knowing("user")); }).cause() == Cause::Damaged);
    CHECK(refusal([&] { verify(input, knowing("user")); }).cause() == Cause::Damaged);
    CHECK(listing() == "in.pdf");
}

TEST_CASE_METHOD(OnDisk, "An input that changes while it is read gives no output") {
    const qint64 change = GENERATE(-1'000'000, 0, 1);
    // So that a clock which ticks slowly still shows the write.
    {
        QFile file(input);
        REQUIRE(file.open(QIODevice::ReadWrite));
        REQUIRE(file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000),
                                 QFileDevice::FileModificationTime));
    }
    const Control control = halfway([&] {
        QFile file(input);
        REQUIRE(file.open(QIODevice::ReadWrite));
        file.seek(1000);
        file.write("changed");
        file.resize(plain.size() + change);
    });
    const Error error = refusal([&] { watched(inEnvelope(), control); });
    CHECK(error.findings().has(Code::ChangedWhileRead));
    CHECK(listing() == "in.pdf");
}

TEST_CASE_METHOD(OnDisk, "The input is never the output, by any name") {
    QStringList names{input, path("./in.pdf")};
#ifndef Q_OS_WIN
    std::filesystem::create_symlink(input.toStdString(), path("soft.pdf").toStdString());
    std::filesystem::create_hard_link(input.toStdString(), path("hard.pdf").toStdString());
    std::filesystem::create_directory_symlink(path().toStdString(), path("here").toStdString());
    names << path("soft.pdf") << path("hard.pdf") << path("here/in.pdf");
#endif
    for (const QString& name : names) {
        CAPTURE(name);
        CHECK(refusal([&] {
                  encrypt({input, name, true}, inEnvelope());
              })
                  .findings()
                  .has(Code::OutputIsTheInput));
    }
    CHECK(readFile(input) == plain);
}

#ifdef Q_OS_WIN
TEST_CASE("A path on a network share keeps the name of its server") {
    CHECK(absolutePath(R"(\\server\share\may\..\a.pdf)") == "//server/share/a.pdf");
    CHECK(absolutePath(R"(\\?\UNC\server\share\a.pdf)") == "//server/share/a.pdf");
    CHECK(absolutePath(R"(\\?\C:\may\a.pdf)") == "C:/may/a.pdf");
    CHECK(fromSystemPath(systemPath("//server/share/a.pdf")) == "//server/share/a.pdf");
}
#endif

TEST_CASE_METHOD(OnDisk, "What is not a PDF gets a line that names the cause") {
    const auto said = [&](const QString& from, const QString& to) {
        return refusal([&] { encrypt({from, to}, under(Cipher::Ascon)); }).findings().at(0).code;
    };
    CHECK(said(put("a", ""), output) == Code::FileEmpty);
    CHECK(said(put("a", "Dear reader"), output) == Code::NoPdfHeader);
    CHECK(said(path(), output) == Code::InputIsFolder);
    CHECK(said(path("missing"), output) == Code::InputNotOpened);
    CHECK(said(input, path("missing/out.pdf")) == Code::OutputUnwritable);
    CHECK(refusal([&] { decrypt({input, output}, {}); }).cause() == Cause::NotEncrypted);
    CHECK(listing() == "a in.pdf");
}

TEST_CASE_METHOD(OnDisk, "Decrypted output is its owner's alone, even in place of a shared file") {
    using std::filesystem::perms;
    put("in.pdf", sealed(plain, under(Cipher::Aes256)));
    std::filesystem::permissions(put("out.pdf", "earlier").toStdString(), perms::all);
    decrypt({input, output, true}, knowing("user"));
    CHECK(isPrivate(output));
#ifndef Q_OS_WIN
    CHECK(std::filesystem::status(output.toStdString()).permissions() ==
          (perms::owner_read | perms::owner_write));
#endif
}

TEST_CASE_METHOD(OnDisk, "A path of more than 260 characters is like any other") {
    const QString folder = path(QString(150, u'a') + u'/' + QString(150, u'b'));
    REQUIRE(QDir().mkpath(folder));
    const QString deep = folder + "/in.pdf";
    writeFile(deep, plain);
    CHECK(isFolder(folder));
    CHECK(sameFile(deep, folder + "/./in.pdf"));
    CHECK_FALSE(sameFile(deep, input));
    CHECK(run({deep}, Encrypt{inEnvelope()}, movingTo(folder + "/out.pdf")).originalRemoved);
    CHECK(QDir(folder).entryList(QDir::Files | QDir::Hidden) == QStringList{"out.pdf"});
    CHECK(refusal([&] {
              encrypt({input, folder + "/out.pdf"}, inEnvelope());
          }).cause() == Cause::OutputExists);
}

TEST_CASE_METHOD(OnDisk, "The original goes only when the output holds all that it did") {
    const Protection protection = under(EACH_CIPHER.cipher);
    CHECK(run({input}, Encrypt{protection}, movingTo(output)).originalRemoved);
    CHECK(listing() == "out.pdf");
    CHECK(run({output, knowing("user")}, Decrypt(), movingTo(input)).originalRemoved);
    CHECK(listing() == "in.pdf");
    CHECK(readFile(input).contains(noise(3 << 20)));

    put("in.pdf", readFile(sourceFile("tests/cases/wrong-stream-length.pdf")));
    const Outcome outcome = run({input}, Encrypt{protection}, movingTo(output));
    if (cipherInfo(protection.cipher).extended) {
        CHECK(listing() == "out.pdf");
        CHECK(opened(readFile(output)) ==
              readFile(sourceFile("tests/cases/wrong-stream-length.pdf")));
    } else {
        CHECK(codesOf(outcome.findings) == Codes{Code::Repaired, Code::OriginalKept});
        CHECK(listing() == "in.pdf out.pdf");
    }
}

TEST_CASE("Default names, and outputs that would land on another file of the batch") {
    CHECK(defaultOutput("a/b.PDF", Verb::Encrypt) == "a/b.encrypted.pdf");
    CHECK(defaultOutput("a/b.encrypted.pdf", Verb::Decrypt, "c") == "c/b.decrypted.pdf");
    CHECK(defaultOutput("v1.2", Verb::Encrypt) == "v1.2.encrypted.pdf");

    const Scratch folder;
    std::vector<BatchItem> items;
    for (const auto& [input, output] :
         {std::pair{"a", "x"}, {"b", "./x"}, {"c", "a"}, {"d", "y"}}) {
        ListEntry row;
        row.input = folder.put(input, Draft::holding(input));
        row.output = folder.path(output);
        row.userPassword = Password(u"user");
        items.push_back({.input = row.input, .listed = std::make_shared<ListEntry>(row)});
    }
    runBatch(items, {.operation = Encrypt{inEnvelope()}, .destination = {.replace = true}});
    CHECK_FALSE(items[0].error);
    CHECK(items[1].error);
    CHECK(items[2].error);
    CHECK_FALSE(items[3].error);
    CHECK(readFile(folder.path("a")) == Draft::holding("a"));
    CHECK(folder.listing() == "a b c d"); // A list with a bad row is refused whole.
}
