#include "batch_test.h"

#include <QMessageBox>

using namespace guitest;

namespace {

struct Importing : Encrypting {
    Importing() {
        plainPdf("a.pdf");
        plainPdf("b.pdf");
        pickCipher(&tab, "aes-256");
    }

    void importList(const QByteArray& csv) {
        writeFile(path("list.csv"), csv);
        press(&tab, "importList");
        chooseFile(&tab, path("list.csv"));
    }
};

} // namespace

TEST_CASE_METHOD(Importing, "an imported list gives each file its own password") {
    typeTwice(&tab, "password", "typed before");
    importList("Payslips\r\nFile;Password;Output\r\na.pdf;00123;\r\nb.pdf;s3cret;for b.pdf\r\n");
    CHECK_FALSE(part(&tab, "password")->isVisible());
    CHECK(details(&tab, 1).contains("row 4"));
    CHECK_FALSE(details(&tab, 1).contains("s3cret"));

    SECTION("alone") {
        runBatch(tab);
    }
    SECTION("beside a file that takes the typed password") {
        tab.addFiles({plainPdf("c.pdf")});
        CHECK(part(&tab, "password")->isVisible());
        runBatch(tab);
        CHECK(opens("c.encrypted.pdf", "typed before"));
    }
    CHECK(opens("a.encrypted.pdf", "00123"));
    CHECK(opens("for b.pdf", "s3cret"));
    CHECK_FALSE(opens("for b.pdf", "typed before"));
}

TEST_CASE_METHOD(Importing, "a row says so if its password ends in a space") {
    importList("file,password\na.pdf,x\nb.pdf,y \n");
    runBatch(tab);
    CHECK_FALSE(details(&tab, 0).contains("space"));
    CHECK(details(&tab, 1).contains("space"));
    CHECK(opens("b.encrypted.pdf", "y "));
}

TEST_CASE_METHOD(Importing, "a list that cannot be read adds nothing") {
    writeFile(path("list.csv"), "file,password\na.pdf,x\nb.pdf,1.2E+15\n");
    dropFiles(&tab, {path("list.csv")});
    CHECK(shownDialog<QMessageBox>(&tab)->text().contains("Row 3"));
    CHECK(statuses(&tab).isEmpty());
}

TEST_CASE_METHOD(Importing, "one bad row keeps the whole list from being written") {
    SECTION("a missing file") {
        importList("file,password\na.pdf,x\ngone.pdf,y\n");
    }
    SECTION("one output for two rows") {
        importList("file,password,output\na.pdf,x,c.pdf\nb.pdf,y,c.pdf\n");
    }
    SECTION("a password that the cipher, chosen later, cannot hold") {
        importList("file,password\na.pdf,x\nb.pdf,密码\n");
        pickCipher(&tab, "aes-128");
    }
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Ready", "Failed"});
    CHECK(said(&tab, "status").startsWith("Nothing was written"));
    CHECK(contents() == QStringList{"a.pdf", "b.pdf", "list.csv"});
}

TEST_CASE_METHOD(Importing, "a file that is listed twice is removed after its last use") {
    importList("file,password,output\na.pdf,x,one.pdf\na.pdf,y,two.pdf\n");
    press(&tab, "removeOriginals");
    runBatch(tab);
    CHECK(contents() == QStringList{"b.pdf", "list.csv", "one.pdf", "two.pdf"});
    CHECK(opens("two.pdf", "y"));
}
