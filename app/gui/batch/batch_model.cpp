#include "batch_model.h"

#include "common/glyph.h"

#include <featherlock/paths.h>

#include <QLocale>

namespace featherlock::gui {
namespace {

QIcon statusIcon(const BatchRow& file) {
    switch (file.state) {
    case BatchRow::State::Ready:
        break;
    case BatchRow::State::Waiting:
    case BatchRow::State::Working:
        return glyphIcon(Glyph::Waiting);
    case BatchRow::State::Asking:
        return glyphIcon(Glyph::Attention, Tone::Warning);
    case BatchRow::State::Done:
        return file.outcome.notices.isEmpty() && file.warnings.isEmpty()
                   ? glyphIcon(Glyph::Done, Tone::Good)
                   : glyphIcon(Glyph::Attention, Tone::Warning);
    case BatchRow::State::Skipped:
    case BatchRow::State::Cancelled:
        return glyphIcon(Glyph::Skipped);
    case BatchRow::State::Failed:
        return glyphIcon(Glyph::Failed, Tone::Bad);
    }
    return glyphIcon(Glyph::Document);
}

} // namespace

const BatchRow* BatchModel::find(int id) const {
    const auto found =
        std::lower_bound(rows_.begin(), rows_.end(), id,
                         [](const BatchRow& file, int wanted) { return file.id < wanted; });
    return found != rows_.end() && found->id == id ? &*found : nullptr;
}

int BatchModel::count(BatchRow::State state) const {
    return count([state](const BatchRow& file) { return file.state == state; });
}

void BatchModel::append(std::vector<BatchRow> rows) {
    if (rows.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    for (BatchRow& file : rows) {
        file.id = nextId_++;
        rows_.push_back(std::move(file));
    }
    endInsertRows();
}

void BatchModel::change(int id, const std::function<void(BatchRow&)>& edit) {
    if (const BatchRow* file = find(id)) {
        const auto row = static_cast<int>(file - rows_.data());
        edit(rows_[row]);
        emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

void BatchModel::setState(int id, BatchRow::State state, const std::optional<Error>& error) {
    change(id, [&](BatchRow& file) {
        file.state = state;
        file.error = error;
        file.percent = 0;
    });
}

void BatchModel::remove(const std::function<bool(const BatchRow&)>& unwanted) {
    for (int end = rowCount(); end > 0;) {
        int first = end;
        while (first > 0 && unwanted(rows_[first - 1]))
            --first;
        if (first < end) {
            beginRemoveRows({}, first, end - 1);
            rows_.erase(rows_.begin() + first, rows_.begin() + end);
            endRemoveRows();
        }
        end = first - 1;
    }
}

int BatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int BatchModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BatchModel::data(const QModelIndex& index, int role) const {
    const BatchRow& file = rows_.at(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return column == FileColumn     ? shownName(file.input)
               : column == StatusColumn ? status(file)
                                        : details(file);
    if (role == Qt::DecorationRole && column == FileColumn)
        return statusIcon(file);
    if (role == Qt::ToolTipRole) {
        const bool saved = column == DetailsColumn && file.state == BatchRow::State::Done;
        // A tool tip takes anything that looks like markup for markup.
        return "<p style='white-space:pre'>" +
               shownPath(saved ? file.files.output : file.input).toHtmlEscaped();
    }
    return {};
}

QVariant BatchModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"), tr("Status"), tr("Details")}.value(section);
}

QString BatchModel::status(const BatchRow& file) {
    switch (file.state) {
    case BatchRow::State::Ready:
        return tr("Ready");
    case BatchRow::State::Waiting:
    case BatchRow::State::Asking:
        return tr("Waiting");
    case BatchRow::State::Working:
        return tr("%1%").arg(file.percent);
    case BatchRow::State::Done:
        return tr("Done");
    case BatchRow::State::Skipped:
        return tr("Skipped");
    case BatchRow::State::Failed:
        return tr("Failed");
    case BatchRow::State::Cancelled:
        break;
    }
    return tr("Cancelled");
}

QString BatchModel::details(const BatchRow& file) {
    if (file.error)
        return file.error->message();
    if (file.state != BatchRow::State::Done)
        return description(file);
    QStringList lines{tr("Saved as %1").arg(shownName(file.files.output))};
    if (file.outcome.originalRemoved)
        lines << tr("The original was removed.");
    return (lines + file.outcome.notices + file.warnings).join(QChar::LineSeparator);
}

QString BatchModel::description(const BatchRow& file) {
    QStringList facts;
    if (const auto& found = file.inspection) {
        facts << QLocale().formattedDataSize(found->size, 1, QLocale::DataSizeSIFormat);
        if (found->handler != Inspection::Handler::None)
            facts << (found->cipherTitle.isEmpty()
                          ? tr("encrypted")
                          : tr("encrypted with %1").arg(found->cipherTitle));
        if (found->envelope)
            facts << tr("in an envelope");
        if (found->hasSignature)
            facts << tr("signed");
    }
    if (file.listed) {
        facts << tr("password from row %1").arg(file.listed->row);
        if (!file.listed->output.isEmpty())
            facts << tr("to %1").arg(shownPath(file.listed->output));
    }
    return facts.join(", ");
}

} // namespace featherlock::gui
