#include "batch/payroll/drafts_dialog.h"
#include "batch/payroll/remembered_list.h"
#include "shell/idle_watch.h"
#include "shell/language_choice.h"
#include "shell/recent_files.h"
#include "viewer_fixture.h"
#include "widgets/appearance.h"
#include "widgets/file_chooser.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

using namespace featherlock;
using namespace guitest;

TEST_CASE_METHOD(ViewerFixture, "version 2.0.0's settings still load") {
    QSettings().sync();
    QDir().mkpath(QFileInfo(QSettings().fileName()).path());
    writeFile(QSettings().fileName(), readFile(sourceFile("tests/stored/settings-2.0.conf")));
    QSettings().sync();
    CHECK(gui::chosenLanguage() == "de");
    CHECK(gui::chosenColours() == gui::Colours::Dark);
    CHECK(gui::IdleWatch::minutes() == 15);
    CHECK(gui::RecentFiles::pageOf("/srv/Büro/order.pdf") == 2);

    const gui::RememberedList list = gui::RememberedList::load();
    CHECK(list.path == "/srv/Büro/staff.xlsx");
    CHECK(list.label == "Personal-Nr.");
    CHECK(list.format.encoding == "windows-1252");
    CHECK(list.format.sheet == "März");
    ListFormat headings;
    headings.mapColumns("file=,match=Nummer,password=Kennwort,owner-password=Büro,output=Ausgabe,"
                        "pages=Seiten,email=Adresse");
    CHECK(list.format.headings == headings.headings);

    BatchItem done{path("a.pdf")};
    done.state = BatchItem::State::Done;
    const auto* drafts = new gui::DraftsDialog({done}, {}, {}, &window);
    CHECK(child<QLineEdit>(drafts, "subject")->text() == "Abrechnung für {name}");
    CHECK(child<QPlainTextEdit>(drafts, "text")->toPlainText() ==
          "Guten Tag, {name}!\n\n{how-to-open}");

    for (const auto& [choice, folder] : {std::pair(gui::Choice::SentPdf, "/usr/lib"),
                                         std::pair(gui::Choice::DraftsFolder, "/usr/share")}) {
        gui::choosePaths(&window, choice, [](const QStringList&) {});
        auto* dialog = shownDialog<QFileDialog>(&window);
        CHECK(dialog->directory().path() == folder);
        dialog->close();
    }
}
