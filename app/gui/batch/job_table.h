#pragma once

#include <QTableView>
#include <QTimer>

namespace featherlock::gui {

class JobModel;

/// Shows a batch's rows, each tall enough for its whole reason.
class JobTable : public QTableView {
    Q_OBJECT

public:
    explicit JobTable(JobModel* jobs, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitVisibleRows();

    QTimer fit_;
};

} // namespace featherlock::gui
