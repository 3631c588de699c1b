#include "shell.h"
#include "support/draft.h"

#include <QDir>

namespace {

struct PayslipsFile : SpelledObjects {
    /// A page for each text.
    static QByteArray of(const QByteArrayList& texts, int rotation = 0) {
        PayslipsFile file;
        file.add("<</Type/Catalog/Pages 2 0 R>>");
        file.add({});
        const QByteArray font = file.add("<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>");
        QByteArrayList kids;
        for (const QByteArray& text : texts)
            kids << file.add("<</Type/Page/Rotate " + QByteArray::number(rotation) +
                             "/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F " + font +
                             ">>>>/Contents " +
                             file.addStream("BT/F 12 Tf 50 700 Td(" + text + ")Tj ET") + ">>");
        file.objects_[1] = "<</Type/Pages/Count " + QByteArray::number(kids.size()) + "/Kids[" +
                           kids.join(' ') + "]>>";
        return file.asFile({});
    }
};

struct Payroll : Shell {
    Payroll() {
        put("may.pdf", PayslipsFile::of({"Staff number 1041 PAY-A", "Staff number 1042 PAY-B",
                                         "Staff number 1042 PAY-C", "Staff number 1043 PAY-D"}));
        put("staff.csv", "match,password,name,email,Team\n"
                         "1041,first-secret,Ann,ann@example.org,Red\n"
                         "1042,second-secret,../B:en,ben@example.org,Blue\n"
                         "1043,third-secret,Kim,kim@example.org,Red\n");
    }

    Ran send(const QString& line) const { return run("encrypt --cipher aes-256 -o out " + line); }

    QString namesIn(const QString& folder) const {
        return QDir(path(folder)).entryList(QDir::Files | QDir::Hidden, QDir::Name).join(u' ');
    }

    /// The letters of the pages whose text is anywhere in the file, as qpdf finds it.
    QString payIn(const QString& file, const QString& password) const {
        runProgram("qpdf", {"--password=" + password, "--decrypt", "--qdf",
                            "--preserve-unreferenced", file, "seen"});
        const QByteArray seen = ::readFile(path("seen"));
        QFile::remove(path("seen"));
        QString letters;
        for (const char letter : {'A', 'B', 'C', 'D'})
            if (seen.contains(QByteArray("PAY-") + letter))
                letters += QLatin1Char(letter);
        return letters;
    }

    /// A build without the window has no helper, and must say so.
    bool canSplit() const {
        if (HAS_RENDERER)
            return true;
        const Ran ran = send("may.pdf --split --list staff.csv");
        CHECK(ran.status == 1);
        CHECK(ran.errors.contains("featherlock-renderer"));
        return false;
    }
};

} // namespace

TEST_CASE_METHOD(Payroll, "A list's pages column gives each reader only their pages") {
    const QByteArray rows = "file,password,Pages\nmay.pdf,x,1\nmay.pdf,y,2-3\nmay.pdf,z,";
    for (const char* wrong : {"", "5", "3-Feb"}) {
        put("list.csv", rows + wrong);
        CHECK(send("--list list.csv").status == 2);
    }
    put("list.csv", rows + "4");
    CHECK(send("--list list.csv --remove-originals").reports(Code::PagesKeepOriginal));
    CHECK(namesIn("out").isEmpty());
    const Ran ran = send("--list list.csv --json");
    CHECK(ran.lines().at(1)["pages"] == "2-3");
    CHECK(ran.lines().at(1)["row"] == 3);
    CHECK(payIn("out/may_p1.encrypted.pdf", "x") == "A");
    CHECK(payIn("out/may_p2-3.encrypted.pdf", "y") == "BC");
    CHECK(run("verify --list list.csv out").status == 0);
}

TEST_CASE_METHOD(Payroll, "What stops every part of a document is said once") {
    REQUIRE(encrypt("may.pdf --in-place --owner-password-file owner --deny copy").status == 0);
    put("list.csv", "file,password,pages\nmay.pdf,x,1\nmay.pdf,y,2\nmay.pdf,z,3\n");
    const Ran ran = send("--list list.csv --password-file user");
    CHECK(ran.status != 0);
    CHECK(ran.errors.count("may.pdf") == 1);
    CHECK(send("--list list.csv --password-file user --json").lines().size() == 3);
}

TEST_CASE_METHOD(Payroll, "encrypt --pages takes a part, and keeps the original") {
    put("plain", "plain-secret");
    CHECK(run("encrypt may.pdf --pages 2,4 --cipher aes-256 --user-password-file plain").status ==
          0);
    CHECK(payIn("may.encrypted.pdf", "plain-secret") == "BD");
    CHECK(encrypt("may.pdf --pages 1 --in-place").reports(Code::PagesKeepOriginal));
}

TEST_CASE_METHOD(Payroll, "Pages are taken from an altered file only with consent") {
    REQUIRE(encrypt("may.pdf --in-place --cipher aes-256").status == 0);
    runProgram("qpdf", {"--password=user secret", "may.pdf", "saved.pdf"});
    put("list.csv", "file,password,pages\nsaved.pdf,user secret,2-3\n");
    const QString pages = GENERATE("saved.pdf --pages 2-3 --user-password-file user",
                                   "--list list.csv --output-name saved.encrypted");
    const QString line = pages + " --password-file user -o out/";
    CHECK(run("encrypt --cipher aes-256 " + line).status == 4);
    CHECK(namesIn("out").isEmpty());
    REQUIRE(run("encrypt --cipher aes-256 --accept-changes " + line).status == 0);
    CHECK(payIn("out/saved.encrypted.pdf", "user secret") == "BC");
}

TEST_CASE_METHOD(Payroll, "A split that would take its original away adds no password") {
    put("staff.csv", "match,password\n1041,\n1042,\n1043,\n");
    const QString before = documents();
    for (const QString option : {"--in-place", "--remove-originals"})
        CHECK(run("encrypt may.pdf --split --list staff.csv --add-passwords " + option)
                  .reports(Code::PagesKeepOriginal));
    CHECK(documents() == before);
}

TEST_CASE_METHOD(Payroll, "No draft gives away the password of someone who gets nothing") {
    put("pay_1041.pdf", PayslipsFile::of({"PAY-A"}));
    const QString line = "pay_1041.pdf --list staff.csv --drafts mail --subject ";
    CHECK(send(line + "third-secret").reports(Code::MailHoldsPassword));
    CHECK((namesIn("out") + namesIn("mail")).isEmpty());
    CHECK(send(line + "third").status == 0);
}

TEST_CASE_METHOD(Payroll, "A standing list serves a folder, and opens its results") {
    QDir(path({})).mkdir("slips");
    put("slips/pay_1041.pdf", PayslipsFile::of({"PAY-A"}));
    put("slips/pay_1042.pdf", PayslipsFile::of({"PAY-B"}));
    put("slips/pay_10410.pdf", PayslipsFile::of({"PAY-C"}));
    const Ran refused = send("slips --list staff.csv");
    CHECK(refused.status == 2);
    CHECK(refused.reports({Code::FileMatchesNone, {"slips/pay_10410.pdf"}}));
    CHECK(namesIn("out").isEmpty());

    QFile::remove(path("slips/pay_10410.pdf"));
    const Ran ran = send("slips --list staff.csv --output-name {name}-{file} --json");
    CHECK(ran.status == 0);
    CHECK(ran.codes().contains("row-matches-nothing"));
    CHECK(namesIn("out") == "Ann-pay_1041.pdf _._B_en-pay_1042.pdf");
    CHECK(payIn("out/Ann-pay_1041.pdf", "first-secret") == "A");
    CHECK(run("decrypt --list staff.csv out -o back").status == 0);
    CHECK(namesIn("back").count(".decrypted.pdf") == 2);

    put("weak.csv", "match,password\n1041,1041\n1042,other\n");
    CHECK(send("slips --list weak.csv").reports(Code::OutputShowsPassword));
}

TEST_CASE_METHOD(Payroll, "An encrypted payroll is split, with a draft for each person") {
    if (!canSplit())
        return;
    REQUIRE(encrypt("may.pdf --in-place").status == 0);
    const Ran ran = run("encrypt may.pdf --split --list staff.csv --cipher aes-256 -o out --json "
                        "--password-file - --drafts mail --subject {team}-{name}",
                        ::readFile(path("user")));
    INFO(ran.errors.toStdString());
    REQUIRE(ran.status == 0);
    CHECK(payIn("out/may_1041.encrypted.pdf", "first-secret") == "A");
    CHECK(payIn("out/may_1042.encrypted.pdf", "second-secret") == "BC");
    CHECK(payIn("out/may_1043.encrypted.pdf", "third-secret") == "D");
    CHECK(ran.lines().at(2)["match"] == "1043");
    const QByteArray draft = ::readFile(path(ran.lines().at(2)["draft"].toString()));
    CHECK(draft.contains("kim@example.org"));
    CHECK(draft.contains("Red-Kim"));
    CHECK(draft.contains("may_1043.encrypted.pdf"));
    CHECK(run("verify --list staff.csv out").status == 0);
    CHECK(send("may.pdf --split --list staff.csv --remove-originals").status == 2);
}

TEST_CASE_METHOD(Payroll, "A label's value is found in the next cell, however the page lies") {
    if (!canSplit())
        return;
    const auto cells = [](const QByteArray& number, const QByteArray& street) -> QByteArray {
        return "Number)Tj 0 -20 Td(" + street + " Main Street)Tj 250 20 Td(" + number;
    };
    for (const int rotation : {0, 90, 180, 270}) {
        CAPTURE(rotation);
        put("may.pdf", PayslipsFile::of({cells("1042", "1041"), cells("1041", "1043")}, rotation));
        const Ran ran =
            send("may.pdf --split --list staff.csv --match-after Number --force --json");
        REQUIRE(ran.status == 0);
        CHECK(ran.lines().at(1)["match"] == "1041");
        CHECK(ran.lines().at(1)["pages"] == "2");
    }
}

TEST_CASE_METHOD(Payroll, "Next month, a new person and one who has left are both noticed") {
    if (!canSplit())
        return;
    REQUIRE(send("may.pdf --split --list staff.csv --drafts mail").status == 0);
    const QString before = namesIn("out");
    put("june.pdf", PayslipsFile::of({"Staff number 1041 PAY-A", "More PAY-B",
                                      "Staff number 1042 PAY-C", "Staff number 1044 PAY-D"}));
    const QString june = "june.pdf --split --list staff.csv ";
    CHECK(send(june).reports({Code::PageFollows, {"2", "1041"}}));
    const QString following = june + "--accept-following-pages ";
    CHECK(send(following).reports({Code::PageOfUnlisted, {"4", "1044"}}));
    put("staff.csv", ::readFile(path("staff.csv")) + "1044,,Lee,lee@example.org,Red\n");
    CHECK(send(following).reports({Code::MatchLacksPassword, {"1044"}}));
    CHECK(send(following + "--add-passwords --drafts mail --force")
              .reports({Code::OtherDraftsInFolder, 1, {"mail", "kim@example.org.eml"}}));
    CHECK(namesIn("out") == before);

    const Ran ran = send(following + "--json");
    CHECK(ran.status == 0);
    CHECK(ran.reports({Code::RowMatchesNothing, {"1043"}}));
    CHECK(ran.codes().contains("other-results-beside"));
    CHECK(payIn("out/june_1041.encrypted.pdf", "first-secret") == "AB");
    const QString saved =
        ::readFile(path("staff.passwords.csv")).split('\n').at(1).split(',').at(1);
    CHECK(payIn("out/june_1044.encrypted.pdf", saved) == "D");
}

TEST_CASE_METHOD(Payroll, "What is wrong with a draft stops the run before anything is written") {
    const QByteArray head = "file,password,email,note\nmay.pdf,s3cret-word,";
    put("list.csv", head + "\"a@example.org, b@example.org\",\n");
    CHECK(send("--list list.csv --drafts mail").status == 2);
    put("list.csv", head + "a@example.org,s3cret-word\n");
    for (const char* subject : {"{nmae}", "{password}", "{note}"})
        CHECK(send(QString("--list list.csv --drafts mail --subject ") + subject).status == 2);
    put("list.csv", "file,password\nmay.pdf,x\n");
    CHECK(send("--list list.csv --drafts mail").reports(Code::ListLacksEmail));
    CHECK((namesIn("out") + namesIn("mail")).isEmpty());
}
