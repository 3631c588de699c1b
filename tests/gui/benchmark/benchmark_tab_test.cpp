#include "bench/benchmark.h"
#include "benchmark/benchmark_tab.h"
#include "benchmark/report_view.h"
#include "benchmark/request_form.h"
#include "gui_test.h"

#include <qcustomplot.h>

using namespace featherlock;
using namespace guitest;

namespace {

struct Bench {
    QTemporaryDir folder;
    gui::BenchmarkTab tab;

    Bench() {
        tab.resize(1024, 540);
        showActive(&tab);
    }
    QString text(const char* label) const { return child<QLabel>(&tab, label)->text(); }
    void useOwn(const QString& path) {
        child<QComboBox>(&tab, "document")->setCurrentText("My own PDF…");
        chooseFile(&tab, path);
    }
    void run() {
        click(child<QPushButton>(&tab, "run"));
        REQUIRE(waitUntil([&] { return !tab.busy(); }));
    }
    QByteArray exported(const char* action, const QString& name) {
        child<QAction>(&tab, action)->trigger();
        chooseFile(&tab, folder.filePath(name));
        return readFile(folder.filePath(name));
    }
};

} // namespace

TEST_CASE_METHOD(Bench, "the Benchmark tab times the user's PDF and exports what it shows") {
    const QString own = folder.filePath("<b>mine.pdf");
    writeFile(own, readFile(sourceFile("resources/sample.pdf")));
    useOwn(own);
    run();
    CHECK(text("summary").contains("AES"));
    CHECK(text("conditions").startsWith("<b>mine.pdf"));
    CHECK(text("conditions").contains(backendName()));
    CHECK(child<QLabel>(&tab, "conditions")->textFormat() == Qt::PlainText);
    CHECK(tab.size() == QSize(1024, 540));

    const QJsonObject json = QJsonDocument::fromJson(exported("exportJson", "a.json")).object();
    CHECK(json["summary"].toString() == text("summary"));
    CHECK(json["tables"].toArray().size() == child<QListWidget>(&tab, "tables")->count());
    CHECK(exported("exportCsv", "a.csv").contains("Xoodyak"));
    const QImage picture = QImage::fromData(exported("exportPng", "a.png"), "PNG");
    CHECK(picture.size() == QSize(1800, 960));
    CHECK_FALSE(picture.allGray());
}

TEST_CASE_METHOD(Bench, "a benchmark can be cancelled, and a bad file gets a reason") {
    click(child<QPushButton>(&tab, "run"));
    REQUIRE(waitUntil([&] { return child<QProgressBar>(&tab, "progress")->value() > 0; }));
    CHECK_FALSE(child<QComboBox>(&tab, "study")->isEnabled());
    click(child<QPushButton>(&tab, "run"));
    CHECK_FALSE(tab.busy());
    CHECK(text("status") == "Cancelled.");
    CHECK(child<QLabel>(&tab, "invitation")->isVisible());

    useOwn(sourceFile("tests/stored/good/ascon.pdf"));
    run();
    CHECK(text("status").contains("already encrypted"));
}

TEST_CASE("each choice of the Benchmark tab reaches the request") {
    gui::RequestForm form;
    CHECK(form.request().study == bench::Study::Pdf);
    CHECK(form.request().sampleMegabytes == std::vector{10});
    CHECK_FALSE(form.request().singleShot);
    child<QComboBox>(&form, "document")->setCurrentIndex(1);
    child<QComboBox>(&form, "timing")->setCurrentIndex(1);
    CHECK(form.request().sampleMegabytes == std::vector{2, 4, 6, 8, 10});
    CHECK(form.request().singleShot);
    child<QComboBox>(&form, "study")->setCurrentText("PIPO");
    CHECK(form.request().study == bench::Study::Pipo);
}

TEST_CASE("every figure of every study is in its chart and its table") {
    bench::Request request;
    request.study = GENERATE(from_range(bench::studies())).study;
    request.runs = bench::Request::leastRuns;
    request.sampleMegabytes = {2};
    const bench::Report report = bench::run(request);
    gui::ReportView view;
    view.setReport(report);

    int row = 0;
    for (const bench::Table& table : report.tables) {
        INFO(table.title.toStdString());
        child<QListWidget>(&view, "tables")->setCurrentRow(row++);
        auto* plot = view.findChild<QCustomPlot*>();
        QList<double> drawn, margins;
        for (int i = 0; i < plot->plottableCount(); ++i) {
            QCPAbstractPlottable* shape = plot->plottable(i);
            if (auto* errors = qobject_cast<QCPErrorBars*>(shape))
                for (const QCPErrorBarsData& error : *errors->data())
                    margins << error.errorPlus;
            else
                for (int point = 0; point < shape->interface1D()->dataCount(); ++point)
                    drawn << shape->interface1D()->dataMainValue(point);
        }
        const QCPAxis* values = plot->plottable(0)->valueAxis();
        CHECK(values->label().startsWith(table.unit));
        for (const bench::Table::Row& figure : table.rows) {
            CHECK(drawn.contains(figure.value.mean));
            CHECK(values->range().contains(figure.value.mean));
            CHECK((figure.value.margin == 0 || margins.contains(figure.value.margin)));
            CHECK(child<QTableWidget>(&view, "figures")
                      ->item(int(table.groups().indexOf(figure.group)),
                             int(table.series().indexOf(figure.series)))
                      ->text() == figure.value.text());
        }
    }
}
