#pragma once

#include "bench/benchmark.h"

#include <QWidget>

class QComboBox;

namespace featherlock::gui {

class HintLabel;

/// The choice of study and, for the PDF study, of document and timing.
class RequestForm : public QWidget {
    Q_OBJECT

public:
    explicit RequestForm(QWidget* parent = nullptr);

    bench::Request request() const;

private:
    void showStudy();
    void chooseDocument(int row);

    QComboBox* study_;
    HintLabel* description_;
    QWidget* pdfOptions_;
    QComboBox* document_;
    QComboBox* timing_;
    int documentRow_ = 0;
};

} // namespace featherlock::gui
