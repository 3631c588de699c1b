#include "form.h"

#include "draft.h"
#include "files.h"

#include <QProcess>

namespace {

class FormWriter : public SpelledObjects {
public:
    QByteArray write(const SampleForm& form) {
        objects_.resize(6);
        const QByteArray on = addStream("0 g 3 3 14 14 re f", "/Subtype/Form/BBox[0 0 20 20]");
        const QByteArray off = addStream("0 G .5 .5 19 19 re S", "/Subtype/Form/BBox[0 0 20 20]");
        const auto button = [&](const QByteArray& state) {
            return "/AS/Off/AP<</N<</" + state + ' ' + on + "/Off " + off + ">>>>";
        };
        QByteArray first = box(150, 400, 200, 20, "/Parent 5 0 R");
        const QByteArray again = box(150, 400, 200, 20, "/Parent 5 0 R");
        objects_[4] = "<</FT/Tx/T(name)/TU(Your name)/MaxLen 40/Kids[" + first + again + "]>>";
        QByteArray fields = box(150, 360, 20, 20, "/FT/Btn/T(agree)" + button("Ja#FC"));
        first += fields;
        QByteArray sizes = box(150, 320, 20, 20, "/Parent 6 0 R" + button("S"));
        sizes += box(200, 320, 20, 20, "/Parent 6 0 R" + button("L"));
        objects_[5] = "<</FT/Btn/Ff 49152/T(size)/Kids[" + sizes + "]>>";
        QByteArray rest =
            box(150, 280, 200, 20, "/FT/Ch/Ff 131072/T(town)/Opt[[(os)(Oslo)][(li)(Lima)]]");
        rest += box(150, 200, 200, 60, "/FT/Ch/Ff 2097152/T(fruit)/Opt[(Fig)(Lime)(Pear)]");
        rest += box(150, 120, 200, 60, "/FT/Tx/Ff 4096/T(remarks)");
        rest += box(150, 80, 200, 20, "/FT/Tx/Ff 1/T(fixed)/V(set)");
        rest += box(150, 40, 80, 20, "/FT/Tx/Ff 16777216/MaxLen 4/T(code)");

        const QByteArray fonts =
            "<</Font<</Helv<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
        const QByteArray page = "<</Type/Page/Parent 2 0 R" + form.pageEntries + "/Annots[";
        const QByteArray title = addStream("BT/Helv 20 Tf 50 450 Td(Application)Tj ET");
        objects_[2] = page + first + sizes + rest + "]/Contents " + title + ">>";
        objects_[3] = page + again + "]>>";
        objects_[1] = "<</Type/Pages/Count 2/Kids[3 0 R 4 0 R]/MediaBox[0 0 400 500]/Resources" +
                      fonts + ">>";
        objects_[0] = "<</Type/Catalog/Pages 2 0 R/AcroForm<</DA(/Helv 0 Tf 0 g)/DR" + fonts +
                      "/Fields[5 0 R 6 0 R " + fields + rest + ']' + form.formEntries + ">>>>";
        return asFile({});
    }

private:
    QByteArray box(int x, int y, int width, int height, const QByteArray& entries) {
        const QString rect = QString("[%1 %2 %3 %4]").arg(x).arg(y).arg(x + width).arg(y + height);
        return add("<</Type/Annot/Subtype/Widget/F 4/Rect" + rect.toLatin1() + entries + ">>") +
               ' ';
    }
};

} // namespace

QByteArray SampleForm::bytes() const {
    return FormWriter().write(*this);
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    INFO(program.toStdString());
    REQUIRE(process.waitForFinished(-1));
    INFO(process.readAllStandardError().toStdString());
    REQUIRE(process.exitCode() == 0);
    return QString::fromUtf8(process.readAllStandardOutput());
}
