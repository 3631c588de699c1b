#include "chart.h"

#include "common/form_layout.h"

#include <qcustomplot.h>

#include <array>

namespace featherlock::gui {
namespace {

using bench::Table;

/// After Okabe and Ito: they stay apart for readers with colour blindness.
QColor seriesColor(qsizetype index) {
    constexpr std::array<QRgb, 8> colors{0x0072B2, 0x56B4E9, 0xE69F00, 0x009E73,
                                         0xCC79A7, 0xD55E00, 0xC9BC26, 0x8A8A8A};
    return colors.at(std::size_t(index) % colors.size());
}

/// Fills a fresh plot. Groups stand at 0, 1, 2… on the key axis.
class Drawing {
public:
    Drawing(QCustomPlot& plot, const Table& table, const QPalette& palette)
        : plot_(plot), table_(table), groups_(table.groups()), series_(table.series()),
          ink_(palette.color(QPalette::Text)), font_(QApplication::font()),
          lying_(table.chart == Table::Chart::Bars || table.chart == Table::Chart::Stacked),
          keys_(lying_ ? plot.yAxis : plot.xAxis), values_(lying_ ? plot.xAxis : plot.yAxis),
          tops_(groups_.size()) {
        plot_.setBackground(palette.base());
        for (qsizetype index = 0; index < series_.size(); ++index)
            addSeries(index);
        setUpAxes();
        addLegend();
        QFont bold = font_;
        bold.setBold(true);
        plot_.plotLayout()->insertRow(0);
        plot_.plotLayout()->addElement(0, 0, text(table.title, bold));
    }

    void addCaption(const QString& caption) {
        for (const QString& line : caption.split(u'\n', Qt::SkipEmptyParts))
            plot_.plotLayout()->addElement(plot_.plotLayout()->rowCount(), 0, text(line, font_));
    }

private:
    QCPTextElement* text(const QString& words, const QFont& font) {
        auto* element = new QCPTextElement(&plot_, words, font);
        element->setTextColor(ink_);
        element->setMargins({4, 4, 4, 2});
        return element;
    }

    void addSeries(qsizetype index) {
        const bool stacked = table_.chart == Table::Chart::Stacked;
        const bool lines = table_.chart == Table::Chart::Lines;
        const double width = stacked ? 0.7 : 0.8 / double(series_.size());
        const double shift =
            stacked || lines ? 0 : (double(index) - double(series_.size() - 1) / 2) * width;
        QList<double> keys, means, ends, margins;
        for (qsizetype group = 0; group < groups_.size(); ++group) {
            const auto value = table_.find(groups_[group], series_[index]);
            if (!value && !stacked)
                continue;
            const bench::Estimate figure = value.value_or(bench::Estimate());
            const double end = stacked ? tops_[group] += figure.mean : figure.mean;
            keys << double(group) + shift;
            means << figure.mean;
            ends << end;
            margins << figure.margin;
            least_ = std::min(least_, end);
            most_ = std::max(most_, end + figure.margin);
        }
        QCPAbstractPlottable* shape =
            lines ? addLine(keys, means, index) : addBars(keys, means, width, index);
        shape->setName(series_[index]);
        if (std::any_of(margins.begin(), margins.end(), [](double margin) { return margin > 0; }))
            addErrorBars(keys, ends, margins);
    }

    QCPAbstractPlottable* addLine(const QList<double>& keys, const QList<double>& means,
                                  qsizetype index) {
        QCPGraph* graph = plot_.addGraph(keys_, values_);
        graph->setData(keys, means, true);
        graph->setPen(QPen(seriesColor(index), 2));
        graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 6));
        return graph;
    }

    QCPAbstractPlottable* addBars(const QList<double>& keys, const QList<double>& means,
                                  double width, qsizetype index) {
        auto* bars = new QCPBars(keys_, values_);
        bars->setData(keys, means, true);
        bars->setWidth(width * 0.92);
        bars->setPen(Qt::NoPen);
        // Hatched, so that other people's figures cannot pass for measured ones.
        bars->setBrush(
            {seriesColor(index), table_.published ? Qt::Dense3Pattern : Qt::SolidPattern});
        // A logarithmic axis has no zero.
        bars->setBaseValue(table_.logarithmic ? 1e-6 : 0);
        if (table_.chart == Table::Chart::Stacked)
            bars->moveAbove(std::exchange(below_, bars));
        return bars;
    }

    void addErrorBars(const QList<double>& keys, const QList<double>& ends,
                      const QList<double>& margins) {
        QCPGraph* anchors = plot_.addGraph(keys_, values_);
        anchors->setData(keys, ends, true);
        anchors->setLineStyle(QCPGraph::lsNone);
        anchors->removeFromLegend();
        auto* errors = new QCPErrorBars(keys_, values_);
        errors->setDataPlottable(anchors);
        errors->setData(margins);
        errors->setPen(QPen(ink_));
        errors->setSymbolGap(0);
        errors->setWhiskerWidth(6);
        errors->setLayer("axes");
        errors->removeFromLegend();
    }

    void setUpAxes() {
        QColor faint = ink_;
        faint.setAlpha(45);
        for (QCPAxis* axis : {keys_, values_}) {
            axis->setBasePen(QPen(ink_));
            axis->setTickPen(QPen(ink_));
            axis->setSubTicks(false);
            axis->setTickLabelColor(ink_);
            axis->setTickLabelFont(font_);
            axis->setLabelColor(ink_);
            axis->setLabelFont(font_);
            axis->grid()->setPen(QPen(faint));
        }
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        for (qsizetype group = 0; group < groups_.size(); ++group)
            names->addTick(double(group), groups_[group]);
        keys_->setTicker(names);
        keys_->setTickLength(0);
        keys_->setRange(-0.55, double(groups_.size()) - 0.45);
        keys_->setRangeReversed(lying_);
        keys_->grid()->setVisible(false);
        plot_.axisRect()->setMinimumMargins({15, 15, 25, 15});

        if (table_.logarithmic && least_ > 0) {
            values_->setScaleType(QCPAxis::stLogarithmic);
            values_->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
            values_->setRange(std::pow(10, std::floor(std::log10(least_ * 0.8))), most_ * 1.3);
            values_->setLabel(Chart::tr("%1, logarithmic").arg(table_.unit));
        } else {
            values_->setRange(std::min(least_ * 1.08, 0.0), most_ * 1.08);
            values_->setLabel(table_.unit);
        }
    }

    void addLegend() {
        if (table_.seriesTitle.isEmpty())
            return;
        QCPLegend* legend = plot_.legend;
        legend->setVisible(true);
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setFont(font_);
        legend->setTextColor(ink_);
        legend->setIconSize(18, 10);
        plot_.plotLayout()->setRowStretchFactor(0, 1);
        auto* side = new QCPLayoutGrid;
        plot_.plotLayout()->addElement(0, 1, side);
        plot_.plotLayout()->setColumnStretchFactor(1, 0.001);
        side->setMargins({0, 12, 4, 0});
        side->addElement(0, 0, legend);
        side->addElement(1, 0, new QCPLayoutElement(&plot_));
        side->setRowStretchFactor(0, 0.001);
    }

    QCustomPlot& plot_;
    const Table& table_;
    const QStringList groups_;
    const QStringList series_;
    const QColor ink_;
    const QFont font_;
    const bool lying_;
    QCPAxis* const keys_;
    QCPAxis* const values_;
    QList<double> tops_;
    QCPBars* below_ = nullptr;
    double least_ = std::numeric_limits<double>::max();
    double most_ = 0;
};

} // namespace

Chart::Chart(QWidget* parent) : QWidget(parent) {
    setObjectName("chart");
    setMinimumHeight(fontMetrics().height() * 13);
    flushColumn(this);
}

void Chart::setTable(const Table& table) {
    table_ = table;
    setAccessibleName(tr("Chart: %1").arg(table.title));
    redraw();
}

void Chart::redraw() {
    delete plot_;
    plot_ = new QCustomPlot;
    plot_->setFocusPolicy(Qt::NoFocus);
    const Drawing drawing(*plot_, table_, palette());
    layout()->addWidget(plot_);
}

QImage Chart::picture(const QString& caption) const {
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    QCustomPlot plot;
    Drawing(plot, table_, paper).addCaption(caption);
    return plot.toPixmap(1200, 640, 1.5).toImage();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && plot_)
        redraw();
}

} // namespace featherlock::gui
