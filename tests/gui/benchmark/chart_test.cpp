#include "bench/benchmark.h"
#include "bench/studies/pdf_answer.h"
#include "benchmark/chart.h"
#include "benchmark/report_view.h"
#include "gui_test.h"

#include <QProcess>

#include <qcustomplot.h>

using namespace featherlock;
using namespace guitest;

namespace {

bool isGrey(const QColor& color) {
    return color.hsvSaturation() == 0;
}

/// The colour of the bar or line that shows this figure.
QColor colorShowing(const QCustomPlot& plot, const bench::Table::Row& row) {
    for (QCPAbstractPlottable* shape : plot.findChildren<QCPAbstractPlottable*>()) {
        if (shape->name() != row.series && shape->name() != row.group)
            continue;
        const auto* graph = qobject_cast<QCPGraph*>(shape);
        if (qobject_cast<QCPErrorBars*>(shape) || (graph && graph->lineStyle() == QCPGraph::lsNone))
            continue;
        for (int point = 0; point < shape->interface1D()->dataCount(); ++point) {
            if (shape->interface1D()->dataMainValue(point) == row.value.mean)
                return graph ? shape->pen().color() : shape->brush().color();
        }
    }
    return {};
}

/// Whose figure this is, worked out from the words that the user sees. Empty if no cipher's.
QString cipherBehind(const bench::Report& report, const bench::Table& table,
                     const bench::Table::Row& row) {
    if ((table.id == "phases" && row.series != "Cipher") || row.series == "Xoodyak hash")
        return {};
    const QString words = row.group + ' ' + row.series;
    for (const auto& [pattern, cipher] : {std::pair{"v1.2", "Ascon v1.2"},
                                          {"Ascon|ASCON", "Ascon"},
                                          {"GCM", "GCM"},
                                          {"AES.*256", "AES-256"},
                                          {"AES.*192", "AES-192"},
                                          {"AES", "AES-128"}}) {
        if (words.contains(QRegularExpression(pattern)))
            return cipher;
    }
    static const QRegularExpression others(
        "Xoodyak|ChaCha20|(Triple )?DES|RC[24]|Skipjack|Blowfish|PIPO-64/...");
    return others.match(report.study == "ciphers" ? words + table.title : words).captured();
}

void checkDrawn(const gui::ReportView& view, const bench::Table& table) {
    auto* plot = view.findChild<QCustomPlot*>();
    QList<double> margins;
    for (const QCPErrorBars* errors : plot->findChildren<QCPErrorBars*>())
        margins << errors->data()->front().errorPlus;
    const QCPAxis* values = plot->plottable(0)->valueAxis();
    CHECK(values->label().startsWith(table.unit));
    for (const bench::Table::Row& figure : table.rows) {
        CHECK(values->range().contains(figure.value.mean));
        CHECK((figure.value.margin == 0 || margins.contains(figure.value.margin)));
        CHECK(child<QTableWidget>(&view, "figures")
                  ->item(int(table.groups().indexOf(figure.group)),
                         int(table.series().indexOf(figure.series)))
                  ->text() == figure.value.text());
    }
    if (table.id == "growth")
        CHECK(values->range().size() >= 10);
}

bench::Report madeUpReport() {
    const std::array<bench::PdfTimes, 2> times{
        {{Cipher::Aes256, {9.37, 0.2, 20}, {2.11, 0.2, 20}, {25, 1, 5}, {5, 1, 5}},
         {Cipher::Ascon, {6.25, 0.2, 20}, {6.33, 0.2, 20}, {190, 1, 5}, {170, 1, 5}}}};
    bench::Report report;
    report.study = "pdf";
    report.document = "<b>Zoë.pdf";
    report.answer = bench::pdfAnswer(times, "your PDF");
    return report;
}

} // namespace

TEST_CASE("every figure of every study is drawn, each cipher in one colour of its own") {
    QMap<QString, QString> colorOfCipher;
    for (const bench::StudyInfo& study : bench::studies()) {
        bench::Report report = bench::run(
            {.study = study.study, .runs = bench::Request::minRuns, .sampleMegabytes = {1}});
        // Equal figures could not be told apart in the plot.
        for (bench::Table& table : report.tables) {
            for (std::size_t i = 0; i < table.rows.size(); ++i)
                table.rows[i].value.mean += double(i + 1) * 1e-9;
        }
        gui::ReportView view;
        view.setReport(report);
        std::vector tables{report.answer.table};
        tables.insert(tables.end(), report.tables.begin(), report.tables.end());

        int place = 0;
        for (const bench::Table& table : tables) {
            child<QListWidget>(&view, "tables")->setCurrentRow(place++);
            CAPTURE(table.title);
            checkDrawn(view, table);
            for (const bench::Table::Row& row : table.rows) {
                CAPTURE(row.group, row.series);
                const QColor color = colorShowing(*view.findChild<QCustomPlot*>(), row);
                const QString cipher = cipherBehind(report, table, row);
                REQUIRE(color.isValid());
                CHECK(isGrey(color) == cipher.isEmpty());
                if (cipher.isEmpty())
                    continue;
                CHECK(colorOfCipher.value(cipher, color.name()) == color.name());
                CHECK(colorOfCipher.key(color.name(), cipher) == cipher);
                colorOfCipher[cipher] = color.name();
            }
        }
    }
    CHECK(colorOfCipher.size() == 16);
}

TEST_CASE("a chart follows a switch to dark, and keeps its ciphers' colours") {
    gui::Chart chart;
    chart.resize(800, 300);
    chart.setTable(madeUpReport().answer.table);
    const auto orangePixels = [&] {
        const QImage image = chart.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(pixels, pixels + image.sizeInBytes() / 4, qRgb(0xE6, 0x9F, 0));
    };
    const auto inLight = orangePixels();
    CHECK(inLight > 1000);

    QPalette dark;
    dark.setColor(QPalette::Base, Qt::black);
    dark.setColor(QPalette::Text, Qt::white);
    chart.setPalette(dark);
    CHECK(chart.grab().toImage().pixelColor(1, 1) == QColor(Qt::black));
    CHECK(orangePixels() == inLight);
}

#ifndef Q_OS_WIN // Where there are no Poppler tools.

TEST_CASE("a chart's PDF is one page of vectors, whose words Poppler reads") {
    const Scratch folder;
    const QString path = folder.path("chart.pdf");
    gui::ReportView view;
    view.setReport(madeUpReport());
    showActive(&view);
    child<QAction>(&view, "exportPdf")->trigger();
    chooseFile(&view, path);

    const auto poppler = [](const QString& tool, const QStringList& arguments) {
        QProcess process;
        process.start(tool, arguments);
        REQUIRE(process.waitForFinished());
        CHECK(process.exitCode() == 0);
        CHECK(process.readAllStandardError() == QByteArray());
        return QString::fromUtf8(process.readAllStandardOutput());
    };
    const QString pages = poppler("pdftotext", {"-enc", "UTF-8", "-raw", path, "-"});
    CHECK(pages.count('\f') == 1);
    const QString text = pages.normalized(QString::NormalizationForm_KC).simplified();
    CAPTURE(text);
    for (const char* words :
         {"ASCON is fastest at encrypting: 1.5 times as fast as AES-256.",
          "AES-256 is fastest at decrypting: 3.0 times as fast as ASCON.", "Encrypting", "9.37",
          "6.25", "2.11", "6.33", "Slow password hashing is protection", "<b>Zoë.pdf"})
        CHECK(text.contains(words));
    // Only the two lines of the list's heading.
    CHECK(poppler("pdfimages", {"-list", path}).count('\n') == 2);
}

#endif
