#pragma once

#include "widgets/strip.h"

class QComboBox;
class QSpinBox;

namespace featherlock::gui {

class PageCanvas;
class ViewerActions;

/// The page number, the zoom and the most used commands.
class ViewerToolbar : public Strip {
    Q_OBJECT

public:
    ViewerToolbar(const ViewerActions& actions, PageCanvas& pages, int pageCount, bool encrypted);

    void editPageNumber();

signals:
    void pageChosen(int page);

private:
    void applyZoom(const QString& text);
    void showView();

    PageCanvas& pages_;
    QSpinBox* page_;
    QComboBox* zoom_;
};

} // namespace featherlock::gui
