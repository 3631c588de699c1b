#pragma once

#include <QTableView>
#include <QTimer>

namespace featherlock::gui {

class BatchModel;

/// Shows a batch's rows, each tall enough for all of its details.
class BatchTable : public QTableView {
    Q_OBJECT

public:
    explicit BatchTable(BatchModel* rows, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitVisibleRows();

    QTimer fit_;
};

} // namespace featherlock::gui
