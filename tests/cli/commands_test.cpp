// The command line is a promise: these pin its flags, exit statuses and JSON fields.
#include "shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

TEST_CASE_METHOD(Shell, "The main job, with default names") {
    const QString cipher = GENERATE("ascon", "xoodyak", "ascon-v1.2", "aes-256", "aes-128");
    const QString form = GENERATE("", " --no-envelope");
    CAPTURE(cipher, form);
    REQUIRE(encrypt("in.pdf --cipher " + cipher + form).status == 0);
    CHECK(run("verify in.encrypted.pdf --password-file user").status ==
          (cipher == "aes-128" ? 5 : 0));
    CHECK(run("decrypt in.encrypted.pdf --password-file wrong").status == 3);
    CHECK(run("decrypt in.encrypted.pdf").status == 3);
    CHECK(documents() == "in.encrypted.pdf in.pdf");
    CHECK(run("decrypt in.encrypted.pdf --password-file -", "user secret\r\n").status == 0);
    const QString text = runProgram("pdftotext", {"in.pdf", "-"}).out;
    CHECK(text.size() > 100);
    CHECK(runProgram("pdftotext", {"in.decrypted.pdf", "-"}).out == text);
}

TEST_CASE_METHOD(Shell, "AES output opens in Poppler, MuPDF and qpdf, with either password") {
    const QString cipher = GENERATE("aes-256", "aes-128");
    REQUIRE(encrypt("in.pdf -o out.pdf --owner-password-file owner --deny print,modify --cipher " +
                    cipher)
                .status == 0);
    const auto byMuPdf = [&](const QString& file, const QString& password) {
        return runProgram("mutool", {"draw", "-p", password, "-F", "txt", file});
    };
    const QString poppler = runProgram("pdftotext", {"in.pdf", "-"}).out;
    const QString muPdf = byMuPdf("in.pdf", "").out;
    REQUIRE(muPdf.size() > 100);
    CHECK(runProgram("pdftotext", {"-upw", "user secret", "out.pdf", "-"}).out == poppler);
    CHECK(runProgram("pdftotext", {"-opw", "owner secret", "out.pdf", "-"}).out == poppler);
    CHECK(runProgram("pdftotext", {"out.pdf", "-"}).status != 0);
    CHECK(runProgram("pdfinfo", {"-upw", "user secret", "out.pdf"})
              .out.contains("print:no copy:yes"));
    for (const QString password : {"user secret", "owner secret"}) {
        CHECK(byMuPdf("out.pdf", password).out == muPdf);
        CHECK(runProgram("qpdf", {"--check", "--password=" + password, "out.pdf"}).status == 0);
    }
    CHECK(byMuPdf("out.pdf", "").status != 0);
}

TEST_CASE_METHOD(Shell, "A signature still validates, and other readers see the cover page") {
    put("in.pdf", readFile(sourceFile("tests/cases/signed.pdf")));
    const Ran aes = encrypt("in.pdf --cipher aes-256");
    CHECK(aes.status == 5);
    CHECK(aes.errors.contains("--break-signatures"));
    CHECK(encrypt("in.pdf -o out.pdf --no-envelope --json")
              .codes()
              .contains("envelope-for-signature"));
    CHECK(runProgram("pdftotext", {"out.pdf", "-"}).out.contains("browser reader"));
    REQUIRE(runProgram("qpdf", {"out.pdf", "saved.pdf"}).status == 0);
    CHECK(
        run("verify saved.pdf --password-file user --json").codes().contains("cover-not-verified"));
    REQUIRE(run("decrypt saved.pdf -o back.pdf --password-file user").status == 0);
    CHECK(runProgram("pdfsig", {"-nocert", "back.pdf"}).out.contains("Signature is Valid"));
    CHECK(encrypt("in.pdf --cipher aes-256 --break-signatures").status == 0);
}

TEST_CASE_METHOD(Shell, "A restricted file asks for its owner, or for --ignore-permissions") {
    REQUIRE(encrypt("in.pdf -o out.pdf --owner-password-file owner --deny copy").status == 0);
    CHECK(run("decrypt out.pdf --password-file user").status == 3);
    CHECK(run("decrypt out.pdf --password-file user --ignore-permissions").status == 0);
    CHECK(run("decrypt out.pdf --password-file owner").status == 1);
    CHECK(run("decrypt out.pdf --password-file owner --force").status == 0);
    CHECK(encrypt("out.pdf --password-file owner --cipher aes-256").status == 0);
}

TEST_CASE_METHOD(Shell, "info --json has these fields") {
    REQUIRE(encrypt("in.pdf -o out.pdf --envelope --cipher xoodyak --owner-password-file owner "
                    "--deny copy")
                .status == 0);
    const auto slot = [](const char* role) {
        return QJsonObject{
            {"type", "password"}, {"role", role}, {"kdfMemoryKib", 8192}, {"kdfPasses", 3}};
    };
    const QJsonObject expected{{"file", "out.pdf"},
                               {"size", readFile(path("out.pdf")).size()},
                               {"pdfVersion", "2.0"},
                               {"damaged", false},
                               {"signed", QJsonValue()},
                               {"encrypted", true},
                               {"handler", "Featherlock"},
                               {"cipher", "xoodyak"},
                               {"revision", 1},
                               {"envelope", true},
                               {"detectsChanges", true},
                               {"needsPassword", true},
                               {"denied", QJsonArray{"copy"}},
                               {"certificates", QJsonArray()},
                               {"keySlots", QJsonArray{slot("user"), slot("owner")}}};
    CHECK(run("info out.pdf --json").out.toUtf8() == QJsonDocument(expected).toJson());
    CHECK(run("info in.pdf").out.simplified().contains("Encrypted: no"));
}

TEST_CASE_METHOD(Shell, "Wrong use exits 2 with one line, and writes nothing") {
    const QString good = "encrypt in.pdf --user-password-file user ";
    for (const QString& line : {QString(),
                                QString("frobnicate"),
                                QString("encrypt"),
                                QString("encrypt in.pdf"),
                                QString("info"),
                                good + "--password secret",
                                good + "--cipher des",
                                good + "--cipher aes-256 --envelope",
                                good + "--deny print",
                                good + "--deny fly",
                                good + "--kdf-memory 7",
                                good + "--kdf-memory lots",
                                good + "--recipient flk1abc",
                                good + "-o - --json",
                                good + "- -o x.pdf",
                                good + "--in-place -o x.pdf",
                                good + "-o - --remove-originals",
                                good + "--encoding windows-1252",
                                good + "--generate-passwords list.csv",
                                good + "--password-encoding klingon",
                                QString("encrypt - --user-password-file -"),
                                QString("encrypt in.pdf --user-password-file in.pdf"),
                                good + "--owner-password-file - --password-file -"}) {
        CAPTURE(line);
        const Ran ran = run(line);
        CHECK(ran.status == 2);
        CHECK(ran.errors.count(u'\n') == 1);
    }
    CHECK(documents() == "in.pdf");
}

TEST_CASE_METHOD(Shell, "Every command has help, and the program a version") {
    for (const QString command :
         {"encrypt", "decrypt", "change", "verify", "info", "keygen", "reader", "bench"}) {
        CHECK(run("--help").out.contains("  " + command));
        CHECK(run(command + " --help").out.startsWith("Usage: featherlock " + command));
    }
    CHECK(run("--version").out.startsWith("featherlock 2."));
}

TEST_CASE_METHOD(Shell, "In a batch the other files go on, and the status shows the failure") {
    put("empty.pdf", "");
    const Ran ran = encrypt("empty.pdf missing.pdf in.pdf -o done");
    CHECK(ran.status == 5);
    CHECK(ran.errors.count(u'\n') == 2);
    CHECK(ran.errors.contains("empty.pdf: "));
    CHECK(ran.errors.contains("missing.pdf: "));
    CHECK(run("verify done/in.encrypted.pdf --password-file user").status == 0);
}

TEST_CASE_METHOD(Shell, "A password file with a stray space, or none at all, is pointed out") {
    const QString cipher = GENERATE("ascon", "aes-256");
    put("spaced", "user secret \n");
    CHECK(encrypt("in.pdf -o a.pdf --owner-password-file spaced")
              .reports(Code::PasswordHasOuterSpace));
    CHECK(encrypt("in.pdf -o b.pdf --cipher " + cipher).errors == "");
    CHECK(run("decrypt b.pdf --password-file spaced").reports(Code::WrongPasswordOuterSpace));
    CHECK(run("decrypt b.pdf --password-file -", "\n").reports(Code::WrongPasswordEmpty));
}

TEST_CASE_METHOD(Shell, "Odd file names work") {
    for (const QString name :
         {"two words", "it's \"so\"", "$HOME 100%1 %s", "-dash", "年度报告", ":colon"}) {
        CAPTURE(name);
        put(name + ".PDF", readFile(path("in.pdf")));
        const Ran ran =
            runProgram(FEATHERLOCK_PROGRAM, {"encrypt", "--cipher=aes-128",
                                             "--user-password-file=user", "--", name + ".PDF"});
        CHECK(ran.status == 0);
        CHECK(ran.out == name + ".PDF -> " + name + ".encrypted.pdf\n");
        CHECK(QFile::exists(path(name + ".encrypted.pdf")));
    }
}

TEST_CASE_METHOD(Shell, "A file goes to a recipient's key") {
    const QString key = run("keygen -o my.key --passphrase-file owner").out.trimmed();
    CHECK(run("keygen --show my.key").out.trimmed() == key);
    CHECK(run("keygen -o my.key").status == 1);
    REQUIRE(run("encrypt in.pdf --envelope -o out.pdf --recipient " + key).status == 0);
    CHECK(run("verify out.pdf --identity my.key").status == 3);
    CHECK(run("verify out.pdf --identity my.key --passphrase-file wrong").status == 3);
    CHECK(run("decrypt out.pdf -o back.pdf --identity my.key --passphrase-file owner").status == 0);
    CHECK(readFile(path("back.pdf")) == readFile(path("in.pdf")));
}

TEST_CASE_METHOD(Shell, "A list gives each file its password, and is checked whole first") {
    const QByteArray rows =
        "File;User password;Output\r\nin.pdf;007;a.pdf\r\nin.pdf;=1+1;b.pdf\r\n";
    put("list.csv", rows + "missing.pdf;x;c.pdf\r\n");
    CHECK(run("encrypt --list list.csv --kdf-memory 8").reports({Code::InRow, {"4"}}));
    CHECK(documents() == "in.pdf list.csv");
    put("list.csv", rows + "in.pdf;spaced ;c.pdf\r\n");
    const Ran ran = run("encrypt --list list.csv --kdf-memory 8 --json");
    CHECK(ran.status == 0);
    CHECK(ran.codes() == QStringList{"password-has-outer-space"});
    CHECK(ran.reports({Code::InRow, {"4"}}));
    CHECK(run("verify a.pdf --password-file -", "007").status == 0);
    CHECK(run("verify a.pdf --password-file -", "7").status == 3);
    CHECK(run("verify b.pdf --password-file -", "=1+1").status == 0);
}

TEST_CASE_METHOD(Shell, "AES-256 shows a change, unless it goes without the MAC") {
    const auto detects = [&] {
        return run("info --json a.pdf").out.remove(' ').contains("\"detectsChanges\":true");
    };
    REQUIRE(encrypt("in.pdf -o a.pdf --cipher aes-256 --no-mac").status == 0);
    CHECK_FALSE(detects());
    CHECK(run("verify a.pdf --password-file user").status == 5);
    REQUIRE(run("change a.pdf --password-file user --drop owner-password --mac").status == 0);
    CHECK(detects());
    CHECK(run("verify a.pdf --password-file user").status == 0);
    CHECK(run("verify a.pdf --password-file wrong").status == 3);

    put("a.pdf", readFile(path("a.pdf")).replace(0, 8, "%PDF-1.7"));
    CHECK(run("verify a.pdf --password-file user").status == 4);
    const Ran refused = run("decrypt a.pdf --password-file user");
    CHECK(refused.status == 4);
    CHECK(refused.errors.contains("--accept-changes"));
    CHECK(documents() == "a.pdf in.pdf");
    const Ran accepted = run("decrypt a.pdf --password-file user --accept-changes --json");
    CHECK(accepted.status == 0);
    CHECK(accepted.codes() == QStringList{"mac-mismatch"});
    CHECK(encrypt("in.pdf --cipher ascon --no-mac").status == 2);
}

TEST_CASE_METHOD(Shell, "A password encoding opens what another program wrote in a code page") {
    put("in.pdf", readFile(sourceFile("tests/faults/password-cp1251.pdf")));
    const Ran refused = run("decrypt in.pdf --password-file -", "ромашка");
    CHECK(refused.status == 3);
    CHECK(refused.errors.contains("--password-encoding"));
    CHECK(run("decrypt in.pdf --password-file - --password-encoding windows-1251", "ромашка")
              .status == 0);
}

TEST_CASE_METHOD(Shell, "A cover note shows in other readers") {
    REQUIRE(encrypt("in.pdf -o out.pdf --envelope --cover-note \"Ring Zoë first\"").status == 0);
    CHECK(runProgram("pdftotext", {"out.pdf", "-"}).out.contains("Ring Zoë first"));
}

TEST_CASE_METHOD(Shell, "reader --embed warns, and its page opens like the document") {
    if (run("reader -o plain.html").status != 0) {
        WARN("This build has no browser reader.");
        return;
    }
    REQUIRE(encrypt("in.pdf -o out.pdf --envelope").status == 0);
    CHECK(run("reader --embed in.pdf").status == 5);
    CHECK(run("reader --embed out.pdf -o page.html").errors.contains("steal the password"));
    CHECK(
        run("verify page.html --password-file user --json").codes().contains("page-not-verified"));
    REQUIRE(run("decrypt page.html -o back.pdf --password-file user").status == 0);
    CHECK(readFile(path("back.pdf")) == readFile(path("in.pdf")));
}
