#include "formats.h"

#include "text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace featherlock::bench {
namespace {

/// Also guards what follows a separator, since a spreadsheet set to another one splits the cell.
QString csvText(QString text) {
    static const QRegularExpression formulaStart(
        R"((^|[,;\t\r\n])(?=[\s"]*[-=+@\x{ff0d}\x{ff1d}\x{ff0b}\x{ff20}]))",
        QRegularExpression::UseUnicodePropertiesOption);
    return '"' + text.replace(formulaStart, R"(\1')").replace('"', R"("")") + '"';
}

QString aligned(const std::vector<QStringList>& lines) {
    std::vector<qsizetype> widths(std::size_t(lines.front().size()));
    for (const QStringList& cells : lines) {
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] = std::max(widths[i], cells[qsizetype(i)].size());
    }
    QString text;
    for (const QStringList& cells : lines) {
        text += "  " + cells.front().leftJustified(widths.front());
        for (std::size_t i = 1; i < widths.size(); ++i)
            text += cells[qsizetype(i)].rightJustified(widths[i] + 3);
        text += '\n';
    }
    return text;
}

/// The longer list of names runs down the page.
QString tableText(const Table& table) {
    const bool turned = table.series().size() > std::max<qsizetype>(table.groups().size(), 4);
    const QStringList down = turned ? table.series() : table.groups();
    const QStringList across = turned ? table.groups() : table.series();
    std::vector<QStringList> lines;
    if (!table.seriesTitle.isEmpty())
        lines.push_back(QStringList(QString()) + across);
    for (const QString& name : down) {
        QStringList& cells = lines.emplace_back(name);
        for (const QString& other : across) {
            const auto value = turned ? table.find(other, name) : table.find(name, other);
            cells << (value ? value->text() : QString());
        }
    }
    return QStringLiteral("%1 (%2)\n%3\n%4")
        .arg(table.title, table.unit, table.note, aligned(lines));
}

/// So that a file's name cannot steer a terminal.
QString printable(QString text) {
    static const QRegularExpression control(R"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    return text.replace(control, QChar(QChar::ReplacementCharacter));
}

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject rowJson(const Table::Row& row) {
    const Estimate& value = row.value;
    return {{"group", row.group},
            {"series", textOrNull(row.series)},
            {"mean", value.mean},
            {"margin95", value.runs > 1 ? value.margin : QJsonValue()},
            {"median", value.runs > 0 ? value.median : QJsonValue()},
            {"runs", value.runs > 0 ? value.runs : QJsonValue()}};
}

} // namespace

QByteArray toText(const Report& report) {
    QString text = printable(report.conditions()) + '\n' +
                   BenchText::tr("Means with their 95% confidence intervals.") + '\n';
    for (const QString& notice : report.notices)
        text += printable(notice) + '\n';
    for (const Table& table : report.allTables())
        text += '\n' + tableText(table);
    text += '\n' + report.answer.headline.join('\n') + '\n';
    for (const Answer::Point& point : report.answer.points)
        text += '\n' + point.title + '\n' + point.text + '\n';
    return text.toUtf8();
}

QByteArray toJson(const Report& report) {
    QJsonArray tables;
    for (const Table& table : report.allTables()) {
        QJsonArray rows;
        for (const Table::Row& row : table.rows)
            rows << rowJson(row);
        tables << QJsonObject{
            {"id", table.id},     {"title", table.title},         {"unit", table.unit},
            {"note", table.note}, {"published", table.published}, {"rows", rows}};
    }
    QJsonArray points;
    for (const Answer::Point& point : report.answer.points)
        points << QJsonObject{{"title", point.title}, {"text", point.text}};
    const QJsonObject whole{{"study", report.study},
                            {"document", textOrNull(report.document)},
                            {"singleShot", report.singleShot},
                            {"processor", report.processor},
                            {"backend", report.backend},
                            {"opensslVersion", report.openssl},
                            {"threads", report.threads},
                            {"summary", report.answer.headline.join(' ')},
                            {"points", points},
                            {"notices", QJsonArray::fromStringList(report.notices)},
                            {"tables", tables}};
    return QJsonDocument(whole).toJson();
}

QByteArray toCsv(const Report& report) {
    QString text = "study,table,group,series,unit,mean,margin95,median,runs,source,document,"
                   "processor,backend,threads\n";
    for (const Table& table : report.allTables()) {
        const QString source = table.published     ? "published"
                               : report.singleShot ? "single-shot"
                                                   : "measured";
        const QStringList conditions =
            table.published ? QStringList(4, QString())
                            : QStringList{csvText(report.document), csvText(report.processor),
                                          csvText(report.backend), QString::number(report.threads)};
        for (const Table::Row& row : table.rows) {
            QStringList cells{report.study, table.id, csvText(row.group), csvText(row.series),
                              csvText(table.unit)};
            const QJsonObject figures = rowJson(row);
            for (const char* name : {"mean", "margin95", "median", "runs"}) {
                const QJsonValue figure = figures[QLatin1String(name)];
                cells << (figure.isNull() ? QString() : QString::number(figure.toDouble()));
            }
            text += (cells << source << conditions).join(',') + '\n';
        }
    }
    return text.toUtf8();
}

} // namespace featherlock::bench
